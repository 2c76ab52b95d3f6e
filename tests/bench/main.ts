import { rmSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { corpusDir } from '../support/corpus.ts';
import { againstTypedoc } from './against-typedoc.ts';
import { devSpeed, rebuildSpeed } from './authoring.ts';
import { Bench } from './bench.ts';
import { chartSpeed, diffSpeed, generateSpeed, startSpeed } from './commands.ts';
import { growth } from './growth.ts';
import { lookUpSpeed } from './look-up.ts';
import { pageWeights } from './page-weights.ts';
import { usedInSpeed, validateSpeed } from './used-in.ts';

const parts: Record<string, (bench: Bench) => Promise<void>> = {
  databricks: async (bench) => pageWeights('databricks', await againstTypedoc(bench, 'databricks')),
  aws: async (bench) => pageWeights('aws', await againstTypedoc(bench, 'aws'), 'bucket versioning'),
  prometheus: async (bench) => {
    const cwd = bench.fresh('prometheus');
    await bench.provdoc(cwd, 'build', join(corpusDir, 'crd/prometheus-operator/0.93.0'));
    await pageWeights('prometheus-operator', join(cwd, 'dist'));
  },
  growth,
  diff: (bench) => diffSpeed(bench, options.against),
  'dev-consul': (bench) => devSpeed(bench, 'consul'),
  'dev-aws': (bench) => devSpeed(bench, 'aws'),
  rebuild: rebuildSpeed,
  generate: generateSpeed,
  chart: (bench) => chartSpeed(bench, resolve(options.chart)),
  start: startSpeed,
  'look-up': lookUpSpeed,
  'used-in': usedInSpeed,
  validate: validateSpeed,
};

const options = new Command('npm run bench --')
  .addOption(
    new Option('--only <parts...>').choices(Object.keys(parts)).default(Object.keys(parts)),
  )
  .option('--runs <count>', 'how many runs each median is taken of', Number, 3)
  .option('--against <commit>', 'the earlier provdoc that `diff` is compared with', '0ba8687')
  .option('--chart <folder>', 'what `chart` documents', join(corpusDir, 'helm/kafka/32.0.0'))
  .parse()
  .opts<{ only: string[]; runs: number; against: string; chart: string }>();

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, ${memory}, Node ${process.version}`,
);
const bench = new Bench(options.runs);
try {
  for (const part of options.only) await parts[part](bench);
} finally {
  rmSync(bench.dir, { recursive: true, force: true });
}
