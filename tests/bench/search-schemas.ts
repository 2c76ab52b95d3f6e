// Reads the raw schemas by itself, so that the benchmark does not inherit a reader's mistakes.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { loadAll } from 'js-yaml';
import { corpusDir } from '../support/corpus.ts';

export const sources = {
  consul: 'pulumi/consul/3.15.1',
  cpln: 'pulumi/cpln/0.0.89',
  databricks: 'pulumi/databricks/1.73.0',
  'external-secrets': 'crd/external-secrets/2.9.0',
};

export interface RawSymbol {
  provider: string;
  name: string;
  /** A Pulumi token, or an API version and kind. */
  token: string;
  isFunction: boolean;
  page: string;
  description: string;
  properties: { path: string[]; description: string }[];
}

interface Shape {
  description?: string;
  $ref?: string;
  items?: Shape;
  additionalProperties?: Shape | boolean;
  properties?: Record<string, Shape>;
  inputProperties?: Record<string, Shape>;
  inputs?: Shape;
  outputs?: Shape;
}

interface Definition {
  kind?: string;
  spec: {
    group: string;
    names: { kind: string };
    versions: { name: string; schema: { openAPIV3Schema: Shape } }[];
  };
}

export function readSymbols(): RawSymbol[] {
  return Object.entries(sources).flatMap(([provider, folder]) => {
    const read = (file: string) => readFileSync(path.join(corpusDir, folder, file), 'utf8');
    return folder.startsWith('crd')
      ? readKinds(provider, read('bundle.yaml'))
      : readPulumi(provider, read('schema.json'));
  });
}

function readPulumi(provider: string, text: string): RawSymbol[] {
  const schema = JSON.parse(text) as Record<
    'resources' | 'functions' | 'types',
    Record<string, Shape>
  >;
  return (['resources', 'functions'] as const).flatMap((folder) =>
    Object.entries(schema[folder])
      .filter(([token]) => token.startsWith(`${provider}:`))
      .map(([token, shape]) => {
        const name = token.slice(token.lastIndexOf(':') + 1);
        const properties = {
          ...(shape.outputs ?? shape).properties,
          ...(shape.inputs?.properties ?? shape.inputProperties),
        };
        return {
          provider,
          name,
          token,
          isFunction: folder === 'functions',
          page: `/${provider}/latest/${folder}/${name}/`,
          description: shape.description ?? '',
          properties: flatten({ properties }, schema.types, []),
        };
      }),
  );
}

function readKinds(provider: string, text: string): RawSymbol[] {
  return (loadAll(text) as (Definition | null)[])
    .flatMap((each) => (each?.kind === 'CustomResourceDefinition' ? each.spec : []))
    .flatMap(({ group, names, versions }) =>
      versions.map(({ name: version, schema }) => ({
        provider,
        name: names.kind,
        token: `${group}/${version} ${names.kind}`,
        isFunction: false,
        page: `/${provider}/latest/resources/${group}/${version}/${names.kind}/`,
        description: schema.openAPIV3Schema.description ?? '',
        properties: flatten(schema.openAPIV3Schema, {}, []).filter(
          ({ path: [first = ''] }) => !/^(?:apiVersion|kind|metadata)$/.test(first),
        ),
      })),
    );
}

const deepest = 7;

function flatten(
  shape: Shape,
  types: Record<string, Shape>,
  above: string[],
): RawSymbol['properties'] {
  const named = types[decodeURIComponent(shape.$ref?.replace('#/types/', '') ?? '')];
  const inner = named ?? shape.items ?? shape.additionalProperties;
  if (typeof inner === 'object') return flatten(inner, types, above);
  if (above.length === deepest) return [];
  return Object.entries(shape.properties ?? {}).flatMap(([name, property]) => [
    { path: [...above, name], description: property.description ?? '' },
    ...flatten(property, types, [...above, name]),
  ]);
}
