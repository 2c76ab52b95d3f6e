import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../../model/problem.ts';
import type { Cache } from '../cache/index.ts';
import { filesBelow } from '../package-files.ts';
import { digestOf } from '../cache/work-files.ts';
import { unlessRefused } from './differences.ts';

interface Published {
  siteKey: string;
  fingerprint: string;
  warnings: Problem[];
}

/** The record only saves time, so no build fails for it. */
export function recordPublished(
  cache: Cache,
  outDir: string,
  siteKey: string,
  warnings: Problem[],
): void {
  unlessRefused(() => {
    const published: Published = { siteKey, warnings, fingerprint: fingerprint(outDir) };
    cache.set(keyOf(cache, outDir), published);
  });
}

/** The warnings of the build that made the folder, if it holds this very site, untouched. */
export function findPublished(
  cache: Cache,
  outDir: string,
  siteKey: string,
): Problem[] | undefined {
  const published = cache.get(keyOf(cache, outDir)) as Published | undefined;
  const isCurrent =
    published?.siteKey === siteKey &&
    published.fingerprint === unlessRefused(() => fingerprint(outDir));
  return isCurrent ? published.warnings : undefined;
}

function keyOf(cache: Cache, outDir: string): string {
  return cache.keyOf(['published', outDir]);
}

function fingerprint(dir: string): string {
  const stamps = filesBelow(dir).map((file) => {
    const stats = statSync(join(dir, file), { throwIfNoEntry: false });
    return [file, stats?.size, stats?.ctimeMs];
  });
  return digestOf(JSON.stringify(stamps));
}
