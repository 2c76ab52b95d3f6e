import { type Stats, statSync } from 'node:fs';
import type { SourceFile } from '../../model/source-file.ts';
import { digestOf } from './work-files.ts';

/** File systems round times, FAT to this, so a younger file could be saved again unnoticed. */
const coarsestMilliseconds = 2000;

/** Changes whenever the file is written, as no program can set `ctimeMs` back. */
export function stateOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** Gives a function that digests a file, and opens it again only if it may have been written since. */
export function fileDigester(): (file: SourceFile) => string {
  const known = new Map<string, { state: string; digest: string }>();
  return (file) => {
    if (!file.bytes || !file.location) return digestOf(file.bytes?.() ?? file.text());
    const now = Date.now();
    const stats = statSync(file.location);
    const state = stateOf(stats);
    const last = known.get(file.location);
    if (last?.state === state) return last.digest;
    const digest = digestOf(file.bytes());
    if (now - Math.max(stats.mtimeMs, stats.ctimeMs) > coarsestMilliseconds)
      known.set(file.location, { state, digest });
    return digest;
  };
}
