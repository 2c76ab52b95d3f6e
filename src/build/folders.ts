import { lstatSync, mkdirSync, readdirSync, rmSync, unlinkSync, writeFileSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import path from 'node:path';
import { displayPath } from '../input/sources/files.ts';
import { refusalOf, unlessRefused } from '../input/sources/refusals.ts';
import type { Warn } from '../model/problem.ts';

/** The files below a folder, sorted, relative to it and with `/` between segments. */
export function filesBelow(dir: string): string[] {
  const below = (prefix: string): string[] =>
    readdirSync(path.join(dir, prefix), { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory()) return below(`${prefix}${entry.name}/`);
      return entry.isFile() ? prefix + entry.name : [];
    });
  return below('').sort();
}

export function writeFiles(
  dir: string,
  files: Iterable<[path: string, content: string | Uint8Array, ...unknown[]]>,
): void {
  for (const [file, content] of files) {
    mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    writeFileSync(path.join(dir, file), content);
  }
}

/** Deletes as much of a folder as the system allows. What is left fails no build. */
export function clearAway(dir: string, warn?: Warn): void {
  try {
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    for (const name of namesIn(dir)) clearAway(path.join(dir, name));
    warn?.({
      file: displayPath(dir),
      message: `This leftover could not be deleted. ${refusal.message}`,
      hint: 'Nothing needs it. Delete it yourself, which may take the rights of its owner.',
    });
  }
}

/**
 * For a whole site. Deleting a folder waits for the disk, so all are deleted at once, which Node's
 * `rm` does with more CPU. What cannot be deleted is left for `clearAway`.
 */
export async function emptyQuickly(dir: string): Promise<void> {
  async function deleteBelow(folder: string): Promise<void> {
    const entries = readdirSync(folder, { withFileTypes: true }).map(async (entry) => {
      const file = folder + path.sep + entry.name;
      if (entry.isDirectory()) await deleteBelow(file).then(() => rmdir(file));
      else unlinkSync(file);
    });
    await Promise.allSettled(entries);
  }
  if (namesIn(dir).length > 0) await deleteBelow(dir);
}

/** None, when it is no folder or cannot be read. */
export function namesIn(dir: string): string[] {
  return unlessRefused(() => (lstatSync(dir).isDirectory() ? readdirSync(dir) : [])) ?? [];
}
