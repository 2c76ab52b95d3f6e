import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusDir } from '../support/corpus.ts';
import type { Bench } from './bench.ts';
import { ratio, show } from './measure.ts';

const consul = readFileSync(join(corpusDir, 'pulumi/consul/3.15.1/schema.json'), 'utf8');

function writeRelease(dir: string, version: string, schema: object): string {
  mkdirSync(join(dir, version));
  writeFileSync(join(dir, version, 'schema.json'), JSON.stringify(schema));
  return join(dir, version);
}

/** Release `n` gives each of the first `n` resources another input. */
function writeReleases(dir: string, from: number, to: number): string {
  for (let minor = from; minor <= to; minor++) {
    const schema = JSON.parse(consul);
    for (const resource of Object.values(schema.resources).slice(0, minor)) {
      resource.inputProperties = { ...resource.inputProperties, extra: { type: 'string' } };
    }
    writeRelease(dir, `1.${minor}.0`, schema);
  }
  return dir;
}

/** Ten copies of every resource, function and type, each in a module of its own. */
function tenfold(): object {
  const copies = Array.from({ length: 10 }, (_, at) =>
    JSON.parse(consul.replaceAll('consul:index/', `consul:copy${at}/`)),
  );
  const merged = (key: string) => Object.assign({}, ...copies.map((copy) => copy[key]));
  return {
    ...copies[0],
    resources: merged('resources'),
    functions: merged('functions'),
    types: merged('types'),
  };
}

export async function growth(bench: Bench): Promise<void> {
  const cold = (source: string) => bench.provdoc(bench.fresh('growth'), 'build', source);
  const one = writeReleases(bench.fresh('one'), 11, 11);
  const large = writeRelease(bench.fresh('large'), '1.0.0', tenfold());
  const many = join(bench.dir, 'many');
  const [single, wide, ten, added, thirty] = await bench.inTurn(
    () => cold(one),
    () => cold(large),
    () => cold(writeReleases(bench.fresh('many'), 1, 10)),
    () => bench.provdoc(join(bench.dir, 'growth'), 'build', writeReleases(many, 11, 11)),
    () => cold(writeReleases(bench.fresh('many'), 1, 30)),
  );
  console.log(`consul 3.15.1: ${show(single)}`);
  console.log(`  ten times the resources ${show(wide)}: ${ratio(wide.seconds, single.seconds)}`);
  console.log(`  ten releases ${show(ten)}: ${ratio(ten.seconds, single.seconds)}`);
  console.log(`  thirty releases ${show(thirty)}: ${ratio(thirty.seconds, single.seconds)}`);
  console.log(`  adding one to ten ${show(added)}: ${ratio(added.seconds, single.seconds)}`);
}
