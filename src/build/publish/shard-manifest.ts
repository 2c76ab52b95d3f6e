import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../model/problem.ts';
import { SHARD_MANIFEST } from '../../input/sources/site-marker.ts';
import { displayPath } from '../../input/sources/files.ts';
import { filesBelow } from '../folders.ts';
import { digestOf } from '../cache/work-files.ts';
import { listEntries } from './differences.ts';

const manifestSchema = z.object({
  index: z.int(),
  count: z.int().max(9999),
  base: z.string(),
  /** The same in all shards of one build. */
  siteKey: z.string(),
  files: z.array(z.tuple([z.string(), z.string()])),
});

type Identity = Omit<z.infer<typeof manifestSchema>, 'files'>;

export function writeShardManifest(dir: string, identity: Identity): void {
  const files = filesBelow(dir).map((file) => [file, digestOf(readFileSync(join(dir, file)))]);
  writeFileSync(join(dir, SHARD_MANIFEST), JSON.stringify({ ...identity, files }));
}

/** Refuses a shard that has lost a file, or part of one, on its way here. */
export function readShard(dir: string): Identity & { dir: string; files: string[] } {
  const { files, ...identity } = readManifest(dir);
  const present = new Set(
    listEntries(dir, () => true).flatMap(({ file, kind }) => (kind === 'file' ? file : [])),
  );
  const [damaged] =
    files.find(
      ([file, digest]) => !present.has(file) || digestOf(readFileSync(join(dir, file))) !== digest,
    ) ?? [];
  if (damaged !== undefined) {
    throw new InputError({
      file: displayPath(dir),
      message: `This shard is not as it was built: ${damaged} is missing or changed.`,
      hint: 'Copy or build the shard again.',
    });
  }
  return { ...identity, dir, files: files.map(([file]) => file) };
}

function readManifest(dir: string): z.infer<typeof manifestSchema> {
  try {
    return manifestSchema.parse(JSON.parse(readFileSync(join(dir, SHARD_MANIFEST), 'utf8')));
  } catch (cause) {
    const message = 'This is not the output of provdoc build --shard.';
    const hint = `If it was uploaded, keep its hidden files: ${SHARD_MANIFEST} says which shard it is.`;
    throw new InputError({ file: displayPath(dir), message, hint }, { cause });
  }
}
