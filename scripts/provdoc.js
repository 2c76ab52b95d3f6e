#!/usr/bin/env node
import console from 'node:console';
import module from 'node:module';
import { compiledUrl } from '../src/build/compile/compiled.js';

// The system may refuse something before the command can say so.
process.on('uncaughtException', (error) => {
  if (process.listenerCount('uncaughtException') > 1) return;
  const isRefusal = /out of memory|too many open files|no space left/i.test(String(error));
  console.error('error: provdoc could not start:', isRefusal ? error.message : error);
  process.exit(isRefusal ? 2 : 3);
});

// Since Node 22, a later run need not parse the code again.
module.enableCompileCache?.();
await import(await compiledUrl('cli'));
