import { statSync } from 'node:fs';
import type { SourceFile } from '../../model/source-file.ts';
import { digestOf } from './work-files.ts';

/** File systems round times, FAT to this, so a younger file could be saved again unnoticed. */
const coarsestMilliseconds = 2000;

/** Gives a function that digests a file, and opens it again only if it may have been written since. */
export function fileDigester(): (file: SourceFile) => string {
  const known = new Map<string, { state: string; digest: string }>();
  return (file) => {
    if (!file.bytes || !file.location) return digestOf(file.bytes?.() ?? file.text());
    const now = Date.now();
    const { ino, size, mtimeMs, ctimeMs } = statSync(file.location);
    const state = `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
    const last = known.get(file.location);
    if (last?.state === state) return last.digest;
    const digest = digestOf(file.bytes());
    if (now - Math.max(mtimeMs, ctimeMs) > coarsestMilliseconds)
      known.set(file.location, { state, digest });
    return digest;
  };
}
