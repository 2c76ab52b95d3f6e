import { createRequire } from 'node:module';
import { packageDir } from '../build/compile/program.js';

export const { version } = createRequire(packageDir)('./package.json') as { version: string };
