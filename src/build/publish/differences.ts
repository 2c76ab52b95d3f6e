import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { startOf } from '../../input/sources/files.ts';
import { unlessRefused } from '../../input/sources/refusals.ts';
import { InputError } from '../../model/problem.ts';

type Content = string | Uint8Array;

/** A file names its provider where its path does not. */
export type Files = Iterable<[path: string, content: Content, provider?: string]>;

/** A file that a folder should hold otherwise than it does. */
export type Difference =
  | { file: string; state: 'stale' | 'missing'; content: Content }
  | { file: string; state: 'left over' };

/** `present` are the files in `dir` that provdoc answers for. */
export function findDifferences(dir: string, present: string[], wanted: Files): Difference[] {
  const unmatched = new Set(present);
  const differences: Difference[] = [];
  for (const [file, content] of wanted) {
    if (!unmatched.delete(file)) differences.push({ file, state: 'missing', content });
    else if (!holds(path.join(dir, file), content))
      differences.push({ file, state: 'stale', content });
  }
  for (const file of unmatched) differences.push({ file, state: 'left over' });
  return differences;
}

function holds(file: string, content: Content): boolean {
  // Latin-1 gives each byte a character, so it suits images too.
  return (
    withoutCrlf(readFileSync(file, 'latin1')) ===
    withoutCrlf(Buffer.from(content).toString('latin1'))
  );
}

/** Git may check text out with CRLF. */
export function withoutCrlf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

export interface Entry {
  /** From the top of the listing, with `/`. */
  file: string;
  /** `other` is a symbolic link, a special file or a folder that was not or cannot be entered. */
  kind: 'file' | 'folder' | 'other';
}

/** All that lies below `dir`, which need not exist. Symbolic links are not followed. */
export function listEntries(dir: string, enters: (folder: string) => boolean): Entry[] {
  const stats = statSync(dir, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) {
    const hint = 'Give --out a folder.';
    throw new InputError({ file: dir, message: 'The output is a file, not a folder.', hint });
  }
  const below = (prefix: string): Entry[] =>
    readdirSync(path.join(dir, prefix), { withFileTypes: true }).flatMap((entry): Entry[] => {
      const file = prefix + entry.name;
      const inside = entry.isDirectory() && enters(file) && unlessRefused(() => below(`${file}/`));
      return inside
        ? [{ file, kind: 'folder' }, ...inside]
        : [{ file, kind: entry.isFile() ? 'file' : 'other' }];
    });
  return below('');
}

/** Enough to tell who wrote a file. One that provdoc may not read is not its own. */
export function startIfAllowed(file: string): string {
  return unlessRefused(() => startOf(file)) ?? '';
}

/** `a/`, `a/b/` and `a/b/c.md`. */
export function stepsTo(file: string): string[] {
  return [...file.matchAll(/[^/]+\/?/g)].map((step) => file.slice(0, step.index + step[0].length));
}
