import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusDir } from '../support/corpus.ts';
import type { Bench } from './bench.ts';

const consul = join(corpusDir, 'pulumi/consul/3.15.1/schema.json');

/** Ten copies of every resource, function and type, each in a module of its own. */
function tenfold(schema: string): object {
  const copies = Array.from({ length: 10 }, (_, at) =>
    JSON.parse(schema.replaceAll('consul:index/', `consul:copy${at}/`)),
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
  const large = join(bench.fresh('large'), 'schema.json');
  writeFileSync(large, JSON.stringify(tenfold(readFileSync(consul, 'utf8'))));
  const [single, wide] = await bench.inTurn(
    () => cold(consul),
    () => cold(large),
  );
  bench.compare('Ten times the resources', wide, 'consul', single);
}
