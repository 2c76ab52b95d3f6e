// The output folder is the cache of generated Markdown: `.provdoc/` keeps only each file's digest.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unlessRefused } from '../../input/sources/refusals.ts';
import type { Problem } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import { isImagePath } from '../../writers/markdown/paths.ts';
import { type Cache, recording } from '../cache/index.ts';
import { digestOf } from '../cache/work-files.ts';
import { type Files, withoutCrlf } from './differences.ts';
import { withoutMark } from './page-mark.ts';

export interface Means {
  /** The output folder. */
  dir: string;
  cache: Cache;
  reporter: Reporter;
}

interface Run {
  digests: [file: string, digest: string][];
  warnings: Problem[];
}

/** Makes the files, unless `dir` still holds all that an earlier run made of the same `inputs`. */
export function* unlessWritten(
  inputs: unknown,
  { dir, cache, reporter }: Means,
  make: (reporter: Reporter) => Files,
): Files {
  const key = cache.keyOf(inputs);
  const earlier = cache.get(key) as Run | undefined;
  const held = earlier && readBack(dir, earlier);
  if (held) {
    for (const warning of earlier.warnings) reporter.warn(warning);
    yield* held;
    return;
  }
  const recorder = recording(reporter);
  const run: Run = { digests: [], warnings: recorder.warnings };
  for (const [file, content] of make(recorder)) {
    run.digests.push([file, digestOf(content)]);
    yield [file, content];
  }
  cache.set(key, run);
}

function readBack(dir: string, { digests }: Run): Files | undefined {
  const files = new Map<string, string | Buffer>();
  for (const [file, digest] of digests) {
    const path = join(dir, file);
    const bytes = unlessRefused(() => statSync(path).isFile() && readFileSync(path));
    if (!bytes) return undefined;
    const content = isImagePath(file) ? bytes : withoutMark(withoutCrlf(bytes.toString()));
    if (digestOf(content) !== digest) return undefined;
    files.set(file, content);
  }
  return files;
}
