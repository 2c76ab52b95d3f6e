import { describe, expect, it } from 'vitest';
import { loadModel } from '../../../src/build/cache/models.ts';
import { loadCatalog } from '../../../src/build/plan/catalog.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import type { Problem } from '../../../src/model/problem.ts';
import { project, schema } from '../sources/project.ts';

async function load(files: Record<string, string>, sources: string[] = []) {
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => warnings.push(problem);
  const settings = resolveSettings({ sources }, warn, project(files));
  const { providers } = await loadCatalog(settings, { progress: () => undefined, warn });
  const releases = providers.flatMap((provider) => provider.releases);
  const names = releases.map(({ provider, version }) => `${provider}@${version}`);
  return { providers, releases, names, warnings };
}

const versioned = schema('own', { version: 'v3.0.0' });

describe('the catalog', () => {
  it.each<[string, Record<string, string>, string[]]>([
    ['nothing', { 'schemas/a.json': schema('own') }, ['own@unversioned']],
    ['the schema', { 'schemas/a.json': versioned }, ['own@3.0.0']],
    ['folders', { 'schemas/p/v2.0/a.json': versioned }, ['p@2.0']],
    ['the schema in a "latest" folder', { 'schemas/p/latest/a.json': versioned }, ['p@3.0.0']],
    [
      'the configuration, and counts the release once',
      {
        'schemas/p/2.0/a.json': versioned,
        'schemas/p/2.0/package.json': '{"name": "stray"}',
        'provdoc.yaml':
          'providers: {q: {versions: [{source: schemas/p/2.0/a.json, version: 1.10}]}}',
      },
      ['q@1.10'],
    ],
    [
      'loose schemas, past stray files',
      {
        'schemas/p/1.0/a.json': versioned,
        'schemas/p/notes.json': '{"a": 1}',
        'schemas/p/examples/values.yaml': 'a: 1',
        'schemas/b.json': schema('b'),
        'schemas/c.json': schema('constructor'),
      },
      ['b@unversioned', 'constructor@unversioned', 'p@1.0'],
    ],
  ])('takes names and versions from %s', async (_, files, names) => {
    expect(await load(files)).toMatchObject({ names, warnings: [] });
  });

  it('orders releases, and settles the version in each model', async () => {
    const labels = ['nested', '1.9.0', '1.10.0', '2.0.0-rc.1'];
    const files = Object.fromEntries(
      labels.map((label) => [`schemas/p/${label}/a.json`, versioned]),
    );
    const { providers, releases } = await load(files);
    const models = releases.map(loadModel);
    expect(releases.map(({ version }) => version)).toEqual(labels);
    expect(models.map(({ version }) => version)).toEqual([undefined, ...labels.slice(1)]);
    expect(providers[0]?.latest.version).toBe('1.10.0');
  });

  it('titles a provider by configuration, display name or name', async () => {
    const { providers, warnings } = await load({
      'schemas/a.json': schema('a', { displayName: 'Ignored' }),
      'schemas/b.json': schema('b', { displayName: 'Bee' }),
      'schemas/c.json': schema('consul'),
      'provdoc.yaml': 'providers: {a: {title: First}, consol: {title: Typo}}',
    });
    expect(providers.map(({ title }) => title)).toEqual(['First', 'Bee', 'consul']);
    expect(warnings).toMatchObject([{ hint: 'Did you mean "consul"?' }]);
  });

  it('counts a source that is named twice once', async () => {
    expect((await load({ 'p/a.json': versioned }, ['p', 'p/a.json'])).names).toEqual(['own@3.0.0']);
  });

  it.each([[['p/a.json', 'p/b.json']], [['p']]])(
    'names both sides of a clash in %j',
    async (sources) => {
      const files = {
        'p/a.json': schema('own'),
        'p/b.json': schema('own', { description: 'Other' }),
      };
      await expect(load(files, sources)).rejects.toThrow(/b\.json: .*a\.json .*differ/);
    },
  );

  it('reports every bad source at once', async () => {
    const files = {
      'cut.json': versioned.slice(0, -2),
      'other.json': '{"a": 1}',
      'ok.json': versioned,
    };
    await expect(load(files, ['gone.json', ...Object.keys(files)])).rejects.toMatchObject({
      problems: ['gone', 'cut', 'other'].map((name) => ({
        file: expect.stringContaining(`${name}.json`),
      })),
    });
  });

  it('does not take a broken loose schema for a stray file', async () => {
    const files = {
      'schemas/p/1.0/a.json': versioned,
      'schemas/schema.json': versioned.slice(0, -2),
    };
    await expect(load(files)).rejects.toThrow(/schema\.json: line 1/);
  });

  it('says what to do when there is no source', async () => {
    await expect(load({})).rejects.toThrow('There is no schema to build from.');
  });
});
