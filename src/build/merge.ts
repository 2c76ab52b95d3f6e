import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../diagnostics/problem.ts';
import { SITE_MARKER } from '../site-folder/marker-name.ts';
import { displayPath } from '../sources/files.ts';
import { publishFolder } from './publish.ts';

const shardMarker = z.object({
  base: z.string(),
  shard: z.object({ index: z.int(), count: z.int().max(9999), siteKey: z.string() }),
});

/** Each file of a site is whole in one shard, so merging is copying. All paths are absolute. */
export async function mergeShards(dirs: string[], outDir: string): Promise<void> {
  const shards = dirs.map((dir) => ({ dir, ...readShardMarker(dir) }));
  const [first] = shards;
  if (!first) throw new InputError({ message: 'There are no shards to merge.' });

  const stranger = shards.find(
    ({ shard }) => shard.siteKey !== first.shard.siteKey || shard.count !== first.shard.count,
  );
  if (stranger) {
    throw new InputError({
      file: displayPath(stranger.dir),
      message: `This shard and ${displayPath(first.dir)} are of different builds.`,
      hint: 'Build every shard with the same provdoc, sources, options and number of shards.',
    });
  }
  const { count } = first.shard;
  const indexes = Array.from({ length: count }, (_, at) => at + 1);
  const missing = indexes.filter((index) => !shards.some(({ shard }) => shard.index === index));
  if (missing.length > 0) {
    throw new InputError({
      message: `Of ${count} shards, these are missing: ${missing.join(', ')}.`,
      hint: 'Name the output folder of every shard.',
    });
  }

  const target = { outDir, inputPaths: dirs, workDir: process.cwd(), marker: { base: first.base } };
  await publishFolder(target, (siteDir) => {
    for (const dir of dirs) cpSync(dir, siteDir, { recursive: true, dereference: true });
    return Promise.resolve(true);
  });
}

function readShardMarker(dir: string): z.infer<typeof shardMarker> {
  try {
    return shardMarker.parse(JSON.parse(readFileSync(join(dir, SITE_MARKER), 'utf8')));
  } catch (cause) {
    const message = 'This is not the output of provdoc build --shard.';
    const hint = `If it was uploaded, keep its hidden files: ${SITE_MARKER} says which shard it is.`;
    throw new InputError({ file: displayPath(dir), message, hint }, { cause });
  }
}
