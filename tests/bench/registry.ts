// One site of many real providers, built alone and in shards.
import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { load } from 'js-yaml';
import { readSources } from '../../src/input/read-sources.ts';
import { toolsDir } from '../judges/tools.ts';
import type { Bench } from './bench.ts';
import { type Measurement, show, showSize, showStages, sizeOf } from './measure.ts';
import { searchTransfers } from './page-weights.ts';

const config = join(import.meta.dirname, 'registry.yaml');
const shards = ['1', '2', '3', '4'];

/** The folder in which provdoc keeps these packages, so that no build has to fetch one. */
async function downloaded(sources: string[]): Promise<string> {
  const workDir = join(toolsDir, 'registry');
  const requests = sources.map((source) => ({ source, relativeTo: import.meta.dirname }));
  const silent = { warn: () => undefined, progress: () => undefined };
  const inputs = { sources: requests, providers: [], workDir };
  const { problems } = await readSources(inputs, silent, () => []);
  if (problems.length > 0) throw new Error(`Not downloaded: ${JSON.stringify(problems)}`);
  return join(workDir, 'downloads');
}

/** It takes minutes, so it runs once. Each shard starts without a cache, as on its own machine. */
export async function registry(bench: Bench): Promise<void> {
  const { sources } = load(readFileSync(config, 'utf8')) as { sources: string[] };
  const downloads = await downloaded(sources);
  function project(name: string): string {
    const cwd = bench.fresh(name);
    copyFileSync(config, join(cwd, 'provdoc.yaml'));
    cpSync(downloads, join(cwd, '.provdoc/downloads'), { recursive: true });
    return cwd;
  }

  const cwd = project('registry');
  const site = join(cwd, 'dist');
  const cold = await bench.provdoc(cwd, 'build');
  const label = `${sources.length} providers`;
  bench.row(`${label}, cold`, show(cold));
  console.log(`  ${showStages(cold)}`);
  bench.row(`${label}, size`, showSize(sizeOf(site)));
  const again = await bench.provdoc(cwd, 'build');
  bench.compare(`${label}, nothing changed`, again, 'cold', cold);
  await searchTransfers(bench, label, site, 'aws/latest/resources/s3/Bucket/');

  const parts = bench.fresh('shards');
  const built: Measurement[] = [];
  for (const shard of shards) {
    const args = ['--shard', `${shard}/${shards.length}`, '--out', join(parts, shard)];
    const result = await bench.provdoc(project('shard'), 'build', ...args);
    console.log(`  shard ${shard}: ${show(result)} (${showStages(result)})`);
    built.push(result);
  }
  const merge = await bench.provdoc(parts, 'merge', ...shards, '--out', 'merged');
  // It fails if they differ.
  await execa`diff --recursive --brief ${site} ${join(parts, 'merged')}`;
  console.log(`  merge: ${show(merge)}, with the same bytes as one build`);
  const seconds = Math.max(...built.map((it) => it.seconds)) + merge.seconds;
  const megabytes = Math.max(...[...built, merge].map((it) => it.megabytes));
  bench.compare(`${label}, slowest shard and merge`, { seconds, megabytes }, 'one build', cold);
}
