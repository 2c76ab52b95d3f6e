import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { InputError } from '../../model/problem.ts';
import { KEPT_NAMES } from './output-folder.ts';

export type Files = Iterable<[path: string, content: string]>;

/** A file that a folder should hold otherwise than it does. */
export type Difference =
  | { file: string; state: 'stale' | 'missing'; content: string }
  | { file: string; state: 'left over' };

/** `present` are the files in `dir` that provdoc answers for. */
export function findDifferences(dir: string, present: string[], wanted: Files): Difference[] {
  const unmatched = new Set(present);
  const differences: Difference[] = [];
  for (const [file, content] of wanted) {
    if (!unmatched.delete(file)) differences.push({ file, state: 'missing', content });
    else if (withLf(readFileSync(path.join(dir, file), 'utf8')) !== withLf(content))
      differences.push({ file, state: 'stale', content });
  }
  for (const file of unmatched) differences.push({ file, state: 'left over' });
  return differences;
}

/** Git may check text out with CRLF. */
function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** What `publishFolder` would change. Some checkouts lack its marker, which is no page. */
export function compareWholeFolder(dir: string, wanted: Files): Difference[] {
  const isPage = (file: string) => ![...KEPT_NAMES, SITE_MARKER].includes(file);
  const present = listEntries(dir, isPage).filter(
    ({ file, kind }) => kind !== 'folder' && isPage(file),
  );
  return findDifferences(
    dir,
    present.map(({ file }) => file),
    wanted,
  );
}

export interface Entry {
  /** From the top of the listing, with `/`. */
  file: string;
  /** `other` is a symbolic link, a special file or a folder that was not entered. */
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
      return entry.isDirectory() && enters(file)
        ? [{ file, kind: 'folder' }, ...below(`${file}/`)]
        : [{ file, kind: entry.isFile() ? 'file' : 'other' }];
    });
  return below('');
}
