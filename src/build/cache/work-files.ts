import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { digestOf } from '../compile/program.js';

export { digestOf };

/** How exactly a file's time tells when it was last used. */
export const renewedMilliseconds = 24 * 60 * 60 * 1000;

/** Writes a value as JSON to a file that is named after its content. */
export function storeJson(folder: string, value: unknown): { file: string; digest: string } {
  return storeText(folder, JSON.stringify(value));
}

export function storeText(folder: string, json: string): { file: string; digest: string } {
  const bytes = Buffer.from(json);
  const digest = digestOf(bytes);
  const file = join(folder, `${digest}.json`);
  if (!(markUsed(file) && bytes.equals(readFileSync(file)))) writeWhole(file, bytes);
  return { file, digest };
}

/** Whether a file of `storeJson` still holds what it is named after. */
export function isIntact(file: string): boolean {
  return markUsed(file) && digestOf(readFileSync(file)) === basename(file, '.json');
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
 * For a file that needs no draft, as nothing reads it unchecked. False, when it is there already
 * or cannot be written.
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

export function writeFiles(
  dir: string,
  files: Iterable<[path: string, content: string | Uint8Array]>,
): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}
