import { copyFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, type Warn } from '../../model/problem.ts';
import { displayPath } from '../../input/sources/files.ts';
import { warnOfLargeSite } from './host-limits.ts';
import { publishFolder } from './index.ts';
import { readShard } from './shard-manifest.ts';

/**
 * Each file of a site is whole in one shard, so merging is copying. All paths are absolute.
 * Returns the number of shards.
 */
export async function mergeShards(dirs: string[], outDir: string, warn: Warn): Promise<number> {
  const shards = dirs.map(readShard);
  const [first] = shards;
  if (!first) throw new InputError({ message: 'There are no shards to merge.' });

  const { siteKey, count, base } = first;
  const stranger = shards.find((shard) => shard.siteKey !== siteKey || shard.count !== count);
  if (stranger) {
    throw new InputError({
      file: displayPath(stranger.dir),
      message: `This shard and ${displayPath(first.dir)} are of different builds.`,
      hint: 'Build every shard with the same provdoc, sources, options and number of shards.',
    });
  }
  const indexes = Array.from({ length: count }, (_, at) => at + 1);
  const missing = indexes.filter((index) => !shards.some((shard) => shard.index === index));
  if (missing.length > 0) {
    throw new InputError({
      message: `Of ${count} shards, these are missing: ${missing.join(', ')}.`,
      hint: 'Name the output folder of every shard.',
    });
  }

  const target = { outDir, inputPaths: dirs, workDir: process.cwd(), marker: { base }, warn };
  await publishFolder(target, (siteDir) => {
    // Each shard may be within a host's limit, and the whole not.
    let bytes = 0;
    for (const { dir, files } of shards) {
      for (const file of files) {
        const copy = join(siteDir, file);
        mkdirSync(dirname(copy), { recursive: true });
        copyFileSync(join(dir, file), copy);
        bytes += statSync(copy).size;
      }
    }
    warnOfLargeSite(bytes, warn);
    return Promise.resolve(true);
  });
  return count;
}
