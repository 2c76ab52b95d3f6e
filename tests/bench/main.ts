import { rmSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { corpusDir } from '../support/corpus.ts';
import { command } from '../support/provdoc.ts';
import { againstTypedoc } from './against-typedoc.ts';
import { devSpeed, rebuildSpeed } from './authoring.ts';
import { Bench, compile } from './bench.ts';
import { chartSpeed, diffSpeed, generateSpeed, startSpeed } from './commands.ts';
import { growth } from './growth.ts';
import { lookUpSpeed } from './look-up.ts';
import { lighthouseScores, pageWeights, searchTransfers } from './page-weights.ts';
import { registry } from './registry.ts';
import { manyReleases } from './releases.ts';
import { usedInSpeed, validateSpeed } from './used-in.ts';

const parts: Record<string, (bench: Bench) => Promise<void>> = {
  releases: (bench) => manyReleases(bench, options.repository, options.against ?? '06a59906'),
  databricks: async (bench) =>
    void pageWeights('databricks', await againstTypedoc(bench, 'databricks')),
  aws: async (bench) => {
    const site = await againstTypedoc(bench, 'aws');
    const pages = pageWeights('aws', site);
    await searchTransfers(bench, 'aws', site, pages[0]);
    await lighthouseScores(site, pages);
  },
  prometheus: async (bench) => {
    const cwd = bench.fresh('prometheus');
    await bench.provdoc(cwd, 'build', join(corpusDir, 'crd/prometheus-operator/0.93.0'));
    pageWeights('prometheus-operator', join(cwd, 'dist'));
  },
  growth,
  diff: (bench) => diffSpeed(bench, options.against ?? '0ba8687'),
  'dev-consul': (bench) => devSpeed(bench, 'consul'),
  'dev-aws': (bench) => devSpeed(bench, 'aws'),
  rebuild: rebuildSpeed,
  generate: generateSpeed,
  chart: (bench) => chartSpeed(bench, resolve(options.chart)),
  start: startSpeed,
  'look-up': lookUpSpeed,
  'used-in': usedInSpeed,
  validate: validateSpeed,
  registry,
};

const options = new Command('npm run bench --')
  .addOption(
    new Option('--only <parts...>').choices(Object.keys(parts)).default(Object.keys(parts)),
  )
  .option('--runs <count>', 'how many runs each median is taken of', Number, 3)
  .option('--against <commit>', 'the earlier provdoc that `diff` and `releases` compare with')
  .option(
    '--repository <url or path>',
    'the Pulumi provider of `releases`',
    'https://github.com/pulumi/pulumi-digitalocean',
  )
  .option('--chart <folder>', 'what `chart` documents', join(corpusDir, 'helm/kafka/32.0.0'))
  .option('--keep', 'leave the sites and caches in place')
  .parse()
  .opts<{
    only: string[];
    runs: number;
    against?: string;
    repository: string;
    chart: string;
    keep?: true;
  }>();

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, ${memory}, Node ${process.version}`,
);
await compile(command);
const bench = new Bench(options.runs);
try {
  for (const part of options.only) await parts[part](bench);
} finally {
  console.log(`\n${bench.summary()}`);
  if (options.keep) console.log(`\nThe sites are in ${bench.dir}.`);
  else rmSync(bench.dir, { recursive: true, force: true });
}
