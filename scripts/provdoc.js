#!/usr/bin/env node
// The package ships as TypeScript, which Astro needs anyway, so no install has a compile step.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('../src/cli/main.ts');
