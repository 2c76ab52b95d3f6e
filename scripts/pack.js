// Compiles `lib/` for a tarball, or removes it again: left in a clone, it would hide every edit.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { compilers } from '../src/build/compile/index.js';

const lib = join(import.meta.dirname, '..', 'lib');
rmSync(lib, { recursive: true, force: true });
if (process.argv[2] === 'before')
  await Promise.all(Object.values(compilers).map((compile) => compile(lib)));
