import type { ExampleSize } from '../../../src/examples/example.ts';
import { exampleOf } from '../../../src/examples/index.ts';
import { dataOf } from '../../../src/examples/tree.ts';
import type { Release } from '../../../src/model/release.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { pulumiRelease, sourceFile } from '../../support/releases.ts';

export const text = { type: 'string' };

function exampleIn(release: Release | undefined, size: ExampleSize) {
  const symbol = release?.symbols.find(({ name }) => name === 'Widget');
  if (!release || !symbol) throw new Error('The schema has no Widget.');
  const example = exampleOf(release, symbol, size);
  return { ...example, data: dataOf(example.fields) };
}

export function pulumiExample(size: ExampleSize, resource: object, types: object = {}) {
  return exampleIn(pulumiRelease({ resources: { 'demo:index:Widget': resource }, types }), size);
}

/** A release with one kind, whose optional `spec` has this schema. */
export function kindWith(spec: object): Release {
  const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', ...spec } } };
  const definition = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'widgets.example.com' },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  };
  const files = [sourceFile('crd.json', JSON.stringify(definition))];
  return readReleases(files, () => undefined)[0];
}

export function manifestOf(size: ExampleSize, spec: object) {
  return exampleIn(kindWith(spec), size);
}

/** What a required field of a kind gets. */
export function valueOf(name: string, schema: object): unknown {
  const { spec } = manifestOf('minimal', { required: [name], properties: { [name]: schema } }).data;
  return new Map(Object.entries(spec ?? {})).get(name);
}
