#!/usr/bin/env node
import console from 'node:console';
import { compiledFile, loadBundle } from '../src/build/compile/load.js';

// The system may refuse something before the command can say so.
process.on('uncaughtException', (error) => {
  if (process.listenerCount('uncaughtException') > 1) return;
  const isRefusal = /out of memory|too many open files|no space left/i.test(String(error));
  console.error('error: provdoc could not start:', isRefusal ? error.message : error);
  process.exit(isRefusal ? 2 : 3);
});

// Each command runs its own share of the code.
const command = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'help';
await loadBundle(await compiledFile('code'), command).cli();
