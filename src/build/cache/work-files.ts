import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { digestOf } from '../compile/program.js';

export { digestOf };

/** A file that is in use has its time set anew this often, which keeps it from the sweep. */
export const renewedMilliseconds = 24 * 60 * 60 * 1000;

/** Writes a file that is named after its content, unless it is there. */
export function storeFile(folder: string, bytes: Uint8Array, extension = '') {
  const digest = digestOf(bytes);
  const file = join(folder, digest + extension);
  if (!(markUsed(file) && readFileSync(file).equals(bytes))) writeWhole(file, bytes);
  return { file, digest };
}

export function storeJson(folder: string, value: unknown) {
  return storeFile(folder, Buffer.from(JSON.stringify(value)), '.json');
}

/** The bytes of a file that is named after its content. Nothing, when it is gone or damaged. */
export function readIntact(file: string): Buffer | undefined {
  const bytes = markUsed(file) ? readFileSync(file) : undefined;
  return bytes && digestOf(bytes) === basename(file, '.json') ? bytes : undefined;
}

export function isIntact(file: string): boolean {
  return readIntact(file) !== undefined;
}

/** A work file does not hold what it is named after. */
export class DamageError extends Error {}

/** Whether it says that a work file is damaged or gone. Reading the sources again restores those. */
export function isLoss(error: unknown, workDir: string): boolean {
  const { code, path } = error as NodeJS.ErrnoException;
  return error instanceof DamageError || (code === 'ENOENT' && !!path?.startsWith(workDir + sep));
}

/** Keeps a file from the sweep. False, when it is gone. */
export function markUsed(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats && Date.now() - stats.mtimeMs > renewedMilliseconds)
    utimesSync(file, new Date(), new Date());
  return stats !== undefined;
}

/**
 * Quicker than `writeWhole`, for a file whose readers notice if it is partial. False, when it is
 * there already or cannot be written.
 */
export function writeNew(file: string, content: Uint8Array): boolean {
  try {
    writeFileSync(file, content, { flag: 'wx' });
    return true;
  } catch {
    return false;
  }
}

/** Another build may be reading the same file, so it appears whole or not at all. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${randomUUID()}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, file);
}
