import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { devNull } from 'node:os';
import { isAbsolute, relative, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../model/problem.ts';
import { checkSize } from './limits.ts';

export function readText(path: string, label = displayPath(path)): string {
  const stats = statSync(path);
  // A device, such as /dev/zero, may have no end.
  if ((stats.isCharacterDevice() || stats.isBlockDevice()) && path !== devNull)
    throw new InputError({ file: label, message: 'This is a device, not a file.' });
  checkSize('file', stats.size, label);
  return decodeText(readFileSync(path));
}

/** As a browser does it: UTF-8, unless a byte order mark says UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function firstBytes(path: string, count: number): Buffer {
  const start = Buffer.allocUnsafe(count);
  const file = openSync(path, 'r');
  try {
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

/** Enough of a file's text to tell what it is. */
export function startOf(path: string, length = 32_768): string {
  return decodeText(firstBytes(path, length));
}

/** Whether a folder is skipped. Of files, hidden ones included, the readers are the judges. */
export function isIgnoredName(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules' || name === '__MACOSX';
}

/** The names along a path that was written on any system. */
export function segmentsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** A path as messages show it: relative when it is inside the working directory. */
export function displayPath(path: string): string {
  return isWithin(process.cwd(), path) ? relative(process.cwd(), path) || '.' : path;
}
