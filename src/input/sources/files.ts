import { createReadStream, readFileSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { InputError, type Problem } from '../../model/problem.ts';
import { upperFirst } from '../../model/text.ts';
import { checkSize } from './limits.ts';

export function readText(path: string, label = displayPath(path)): string {
  checkSize('file', statSync(path).size, label);
  return new TextDecoder().decode(readFileSync(path));
}

export function firstBytes(path: string, count: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: count - 1 }));
}

export function workDirOf(cwd: string): string {
  return resolve(cwd, '.provdoc');
}

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** A path as messages show it: relative when it is inside the working directory. */
export function displayPath(path: string): string {
  return isWithin(process.cwd(), path) ? relative(process.cwd(), path) || '.' : path;
}

const permissionHint = 'Check its permissions and those of the folders above it.';

const systemHints = new Map([
  ['EACCES', permissionHint],
  ['EPERM', permissionHint],
  ['EROFS', 'Run provdoc in a folder that it can write to.'],
  ['ENOENT', 'Check the path.'],
  ['EISDIR', 'Name a file here, not a folder.'],
  ['ENOTDIR', 'A part of this path is a file, where a folder is needed.'],
  ['EEXIST', 'A file is in the way. Move it, or name another path.'],
]);

/** The renderer, esbuild and Pagefind are other processes, of whose errors only the words arrive. */
const fullDisk = /no space left on device|disk quota exceeded|EFBIG: file too large/i;

const fullDiskProblem: Problem = {
  message: 'The disk is full.',
  hint: 'Free some space for the output and the .provdoc folder, which can be deleted at any time.',
};

/** The problems behind bad input or a refusal by the system. Any other error is a bug: it is thrown. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  if (error instanceof Error && fullDisk.test(error.message)) return [fullDiskProblem];
  if (!isSystemError(error)) throw error;
  const [, cause = error.message] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  return [
    {
      file: error.path && displayPath(error.path),
      message: `${upperFirst(cause)} (${error.code}).`,
      hint: systemHints.get(error.code ?? ''),
    },
  ];
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error && 'code' in error;
}
