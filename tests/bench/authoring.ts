// What an author waits for: `dev`, and a rebuild after a small edit.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { corpusDir } from '../support/corpus.ts';
import { startDev } from '../support/provdoc.ts';
import { installedSdk } from './against-typedoc.ts';
import type { Bench } from './bench.ts';
import { median } from './measure.ts';

interface Subject {
  source: () => string | Promise<string>;
  /** The file to edit, below the source, and a part of a description in it. */
  edit: [file: string, words: string];
  /** Where those words show. */
  page: string;
}

const subjects = {
  consul: {
    source: () => join(corpusDir, 'pulumi/consul/3.15.1'),
    edit: ['schema.json', 'A high-level resource for creating a Service'],
    page: 'consul/latest/resources/Service/',
  },
  databricks: {
    source: () => join(corpusDir, 'pulumi/databricks/1.73.0'),
    edit: ['schema.json', 'Cluster name, which doesn’t have to be unique'],
    page: 'databricks/latest/resources/Cluster/',
  },
  'prometheus-operator': {
    source: () => join(corpusDir, 'crd/prometheus-operator/0.93.0'),
    edit: ['monitoring.coreos.com_servicemonitors.yaml', 'The `ServiceMonitor` custom resource'],
    page: 'prometheus-operator/latest/resources/monitoring.coreos.com/v1/ServiceMonitor/',
  },
  aws: {
    source: () => installedSdk('aws'),
    edit: ['s3/bucket.d.ts', 'Provides a S3 bucket resource'],
    page: 'aws/latest/resources/s3/Bucket/',
  },
} satisfies Record<string, Subject>;

/** A copy of the source, and a function that saves another edit in it and gives the new words. */
async function editable(bench: Bench, { source, edit: [name, words] }: Subject) {
  const dir = bench.fresh('source');
  cpSync(await source(), dir, { recursive: true });
  const original = readFileSync(join(dir, name), 'utf8');
  if (!original.includes(words)) throw new Error(`${name} does not say "${words}".`);
  let edits = 0;
  const save = () => {
    const mark = `Edit number ${++edits}.`;
    writeFileSync(join(dir, name), original.replace(words, `${mark} ${words}`));
    return mark;
  };
  return { dir, save };
}

export async function rebuildSpeed(bench: Bench): Promise<void> {
  for (const name of ['databricks', 'prometheus-operator'] as const) {
    const { dir, save } = await editable(bench, subjects[name]);
    const [cold, again] = await bench.inTurn(
      () => bench.provdoc(bench.fresh('rebuild'), 'build', dir),
      () => (save(), bench.provdoc(join(bench.dir, 'rebuild'), 'build', dir)),
    );
    bench.compare(`Rebuild of ${name} after one edit`, again, 'cold', cold);
  }
}

export async function devSpeed(bench: Bench, name: 'consul' | 'aws'): Promise<void> {
  const { page } = subjects[name];
  const { dir, save } = await editable(bench, subjects[name]);
  const [cold] = await bench.inTurn(() => bench.provdoc(bench.fresh('dev'), 'build', dir));
  const times = { 'start to first page': [], 'saved description': [], 'saved guide': [] } as Record<
    string,
    number[]
  >;
  for (let run = 0; run < bench.runs; run++) {
    const cwd = bench.fresh('dev');
    const saveGuide = (words: string) => (
      writeFileSync(join(cwd, 'guides/guide.md'), `# Guide\n\n${words}\n`),
      words
    );
    mkdirSync(join(cwd, 'guides'));
    saveGuide('First words.');
    writeFileSync(join(cwd, 'provdoc.yaml'), JSON.stringify({ sources: [dir], guides: 'guides' }));
    let start = performance.now();
    const { url, stop } = await startDev(cwd);
    const untilShown = async (row: string, path: string, words: string) => {
      while (!(await (await fetch(url + path)).text()).includes(words)) {
        if (performance.now() - start > 120_000) throw new Error(`${path} never said "${words}".`);
        await setTimeout(10);
      }
      times[row].push((performance.now() - start) / 1000);
      start = performance.now();
    };
    try {
      await untilShown('start to first page', page, '<h1');
      await untilShown('saved description', page, save());
      await untilShown('saved guide', 'guides/guide/', saveGuide('Other words.'));
    } finally {
      await stop();
    }
  }
  for (const [row, seconds] of Object.entries(times))
    bench.compare(`dev on ${name}, ${row}`, { seconds: median(seconds) }, 'cold', cold);
}
