import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sample } from './judge.ts';

/** Writes each sample to a file of its own, and gives the samples' ids by file. */
export function writeSamples(dir: string, samples: Sample[], ending: string): Map<string, string> {
  return new Map(
    samples.map(({ id, code }) => {
      const file = join(dir, id + ending);
      writeFileSync(file, `${code}\n`);
      return [file, id];
    }),
  );
}

/** Replaces the first match by as many other letters, so that no formatter minds the change. */
export function misspell({ code }: Sample, name: RegExp): string {
  return code.replace(name, (match) => 'z'.repeat(match.length));
}
