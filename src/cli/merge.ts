import { resolve } from 'node:path';
import { mergeShards } from '../build/publish/merge.ts';
import { displayPath } from '../input/sources/files.ts';
import { countOf } from '../model/text.ts';
import { whereTheSiteIs } from './run.ts';
import { quietly } from './terminal-reporter.ts';
import { printResult } from './terminal.ts';

export async function merge(shards: string[], flags: { out: string }): Promise<void> {
  const outDir = resolve(flags.out);
  const dirs = shards.map((dir) => resolve(dir));
  const count = await quietly({}, ({ warn }) => mergeShards(dirs, outDir, warn));
  printResult(`Merged ${countOf(count, 'shard')}.`, whereTheSiteIs(displayPath(outDir)));
}
