// Reads the raw schemas by itself, so that the benchmark does not inherit a reader's mistakes.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { loadAll } from 'js-yaml';
import { corpusDir } from '../support/corpus.ts';

export const sources = {
  command: 'pulumi/command/1.2.1',
  consul: 'pulumi/consul/3.15.1',
  cpln: 'pulumi/cpln/0.0.89',
  databricks: 'pulumi/databricks/1.73.0',
  eks: 'pulumi/eks/4.3.0',
  random: 'pulumi/random/4.18.4',
  'external-secrets': 'crd/external-secrets/2.9.0',
  'gateway-api': 'crd/gateway-api/1.6.1',
  'prometheus-operator': 'crd/prometheus-operator/0.93.0',
  tls: 'terraform/tls/4.3.0',
  vault: 'terraform/vault/5.9.0',
};

export type Ecosystem = 'pulumi' | 'bridged' | 'crd' | 'terraform';

export interface RawSymbol {
  provider: string;
  ecosystem: Ecosystem;
  name: string;
  /** A Pulumi token, or an API version and kind. */
  token: string;
  /** Or a data source. */
  isFunction: boolean;
  page: string;
  description: string;
  deprecation?: string;
  properties: { path: string[]; description: string; deprecation?: string }[];
}

interface Shape {
  description?: string;
  deprecationMessage?: string;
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

interface Block {
  description?: string;
  attributes?: Record<string, { description?: string; nested_type?: Block }>;
  block_types?: Record<string, { block: Block }>;
}

const terraformFolders = { resource_schemas: 'resources', data_source_schemas: 'data-sources' };

export function readSymbols(): RawSymbol[] {
  return Object.entries(sources).flatMap(([provider, folder]) => {
    const read = (file: string) => readFileSync(path.join(corpusDir, folder, file), 'utf8');
    if (folder.startsWith('pulumi')) return readPulumi(provider, read('schema.json'));
    if (folder.startsWith('terraform')) return readTerraform(provider, read('schema.json'));
    const files = readdirSync(path.join(corpusDir, folder)).sort();
    return files.flatMap((file) => readKinds(provider, read(file)));
  });
}

function readPulumi(provider: string, text: string): RawSymbol[] {
  const schema = JSON.parse(text) as Record<
    'resources' | 'functions' | 'types',
    Record<string, Shape>
  >;
  const ecosystem = text.includes('"tfbridge20"') ? 'bridged' : 'pulumi';
  return (['resources', 'functions'] as const).flatMap((folder) =>
    Object.entries(schema[folder])
      .filter(([token]) => token.startsWith(`${provider}:`) && !/:[^:]*\/[^:]*$/.test(token))
      .map(([token, shape]) => {
        const [, module = '', name = ''] = token.split(':');
        const within = module.replace(/\/.*|$/, '/').replace(/^index\//, '');
        const properties = {
          ...(shape.outputs ?? shape).properties,
          ...(shape.inputs?.properties ?? shape.inputProperties),
        };
        return {
          provider,
          ecosystem,
          name,
          token,
          isFunction: folder === 'functions',
          page: `/${provider}/latest/${folder}/${within}${name}/`,
          description: shape.description ?? '',
          deprecation: shape.deprecationMessage,
          properties: flatten({ properties }, schema.types ?? {}, []),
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
        ecosystem: 'crd' as const,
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

function readTerraform(provider: string, text: string): RawSymbol[] {
  const { provider_schemas: schemas } = JSON.parse(text) as {
    provider_schemas: Record<string, Record<string, Record<string, { block: Block }>>>;
  };
  const shapeOf = ({ description, attributes = {}, block_types: blocks = {} }: Block): Shape => ({
    description,
    properties: Object.fromEntries([
      ...Object.entries(attributes).map(([name, { description, nested_type: nested }]) => [
        name,
        shapeOf({ ...nested, description }),
      ]),
      ...Object.entries(blocks).map(([name, { block }]) => [name, shapeOf(block)]),
    ]),
  });
  return Object.entries(terraformFolders).flatMap(([key, folder]) =>
    Object.entries(Object.values(schemas)[0]?.[key] ?? {}).map(([name, { block }]) => ({
      provider,
      ecosystem: 'terraform' as const,
      name,
      token: name,
      isFunction: folder !== 'resources',
      page: `/${provider}/latest/${folder}/${name}/`,
      description: block.description ?? '',
      properties: flatten(shapeOf(block), {}, []),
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
    {
      path: [...above, name],
      description: property.description ?? '',
      deprecation: property.deprecationMessage,
    },
    ...flatten(property, types, [...above, name]),
  ]);
}
