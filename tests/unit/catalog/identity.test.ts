import { describe, expect, it } from 'vitest';
import { loadModel } from '../../../src/build/cache/models.ts';
import { loadCatalog } from '../../../src/build/plan/catalog.ts';
import { readSource } from '../../../src/input/read-sources.ts';
import { type Flags, resolveSettings } from '../../../src/input/config/settings.ts';
import type { Problem } from '../../../src/model/problem.ts';
import { tgz } from '../sources/archives.ts';
import { project, schema } from '../sources/project.ts';

const progress = () => undefined;

async function load(files: Record<string, string>, flags: Flags = {}) {
  const warnings: string[] = [];
  const warn = ({ message }: Problem) => warnings.push(message);
  const settings = resolveSettings(flags, warn, project(files));
  const { providers } = await loadCatalog(settings, { progress, warn });
  const releases = providers.flatMap((provider) => provider.releases);
  return {
    names: releases.map(({ provider, version }) => `${provider}@${version}`),
    models: releases.map((release) => JSON.stringify(loadModel(release))),
    warnings,
  };
}

function terraform(names: string[], description = ''): string {
  const providers = names.map((name) => [
    name,
    { resource_schemas: { [`${name}_thing`]: { block: { description } } } },
  ]);
  return JSON.stringify({ format_version: '1.0', provider_schemas: Object.fromEntries(providers) });
}

const crd = (kind: string) => `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ${kind.toLowerCase()}s.acme.example.com}
spec:
  group: acme.example.com
  scope: Namespaced
  names: {kind: ${kind}, plural: ${kind.toLowerCase()}s}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`;

describe('names and versions', () => {
  const pair = terraform(['aws', 'null']);

  it.each<[string, Record<string, string>, string[], string[]]>([
    [
      'CRDs by the folder above their version',
      { 'op/1.0/v1/a.yaml': crd('A'), 'op/1.0/v1beta1/b.yaml': crd('B') },
      ['op/1.0'],
      ['op@1.0'],
    ],
    ['a schema by itself', { 'p/1.0/a.json': schema('own') }, ['p/1.0'], ['own@1.0']],
    [
      'a second provider by its host',
      {
        'schemas/aws/4.0/a.json': pair,
        'schemas/aws/old/a.json': terraform(['aws', 'null'], 'Old'),
      },
      [],
      ['aws@old', 'aws@4.0', 'null@with-aws-4.0', 'null@with-aws-old'],
    ],
    [
      'a host whose name is part of its folder',
      { 'terraform-provider-aws/4.0/a.json': pair },
      ['terraform-provider-aws/4.0/a.json'],
      ['aws@4.0', 'null@with-aws-4.0'],
    ],
    ['providers without a host', { 'stack/1.0/a.json': pair }, ['stack'], ['aws@1.0', 'null@1.0']],
    [
      'a second provider by the lock file',
      {
        'aws/4.0/a.json': terraform(['example.com/acme/aws', 'example.com/acme/null']),
        'aws/4.0/.terraform.lock.hcl':
          'provider "example.com/acme/null" {\n  version = "3.1.1"\n}\n',
      },
      ['aws'],
      ['aws@4.0', 'null@3.1.1'],
    ],
  ])('settles %s', async (_, files, sources, names) => {
    expect(await load(files, { sources })).toMatchObject({ names });
  });

  it('keeps ecosystems apart', async () => {
    const files = { 'schemas/p/1.0/a.json': schema('p'), 'schemas/p/2.0/a.json': terraform(['p']) };
    expect(await load(files)).toMatchObject({
      names: ['p-pulumi@1.0', 'p-terraform@2.0'],
      warnings: [expect.stringContaining('different ecosystems')],
    });
  });
});

describe('an examples folder', () => {
  const files = {
    'schemas/p/1.0/a.json': terraform(['p']),
    'schemas/p/1.0/examples/resources/p_thing/resource.tf': 'resource "p_thing" "own" {}',
    'named/resources/p_thing/resource.tf': 'resource "p_thing" "named" {}',
    'named/crd.yaml': crd('A'),
    'pulumi.json': schema('own'),
  };

  it.each<[string, Flags]>([
    ['', { examples: 'named' }],
    ['providers: {p: {examples: named}}', {}],
    ['providers: {p: {examples: gone, versions: [{source: schemas/p/1.0, examples: named}]}}', {}],
    ['providers: {p: {examples: gone}}', { examples: 'named' }],
  ])('is named by %j and %j', async (config, flags) => {
    expect(await load({ ...files, 'provdoc.yaml': config }, flags)).toEqual({
      names: ['p@1.0'],
      models: [expect.stringContaining('\\"named\\" {}')],
      warnings: [],
    });
  });

  it('must exist', async () => {
    await expect(load(files, { examples: 'gone' })).rejects.toThrow('No such examples folder');
  });

  it('is reported when it goes with a Pulumi schema', async () => {
    const flags = { sources: ['pulumi.json'], examples: 'named' };
    expect((await load(files, flags)).warnings).toEqual([expect.stringContaining('not used')]);
  });
});

describe('reading one source', () => {
  const reporter = { progress, warn: () => undefined };

  it('gives its models, with their versions', async () => {
    const cwd = project({ 'a.tgz': tgz({ 'v1.0/schema.json': schema('own') }) });
    expect(await readSource('a.tgz', reporter, { cwd })).toMatchObject([
      { provider: 'own', version: '1.0', model: { name: 'own', version: '1.0' } },
    ]);
  });

  it('throws its problems', async () => {
    await expect(readSource('gone', reporter, { cwd: project({}) })).rejects.toThrow(
      'No such file',
    );
  });
});
