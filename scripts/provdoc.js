#!/usr/bin/env node
// The package ships as TypeScript, which Astro needs anyway, so no install has a compile step.
import console from 'node:console';
import { register } from 'tsx/esm/api';

// The loader needs WebAssembly, which fails under `ulimit -v`, before the command can say so.
process.on('uncaughtException', (error) => {
  if (process.listenerCount('uncaughtException') > 1) return;
  const isRefusal = /out of memory|too many open files/i.test(String(error));
  console.error('error: provdoc could not start:', isRefusal ? error.message : error);
  process.exit(isRefusal ? 2 : 3);
});

register({ tsconfig: false });
await import('../src/cli/main.ts');
