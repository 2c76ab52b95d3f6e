import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { compareSources } from '../../../src/build/compare-sources.ts';
import { openLibrary } from '../../../src/build/look-up/library.ts';
import { readInput, readSource, readSources } from '../../../src/input/read-sources.ts';
import { cachePath } from '../../../src/input/sources/cache.ts';
import type { SourceContext } from '../../../src/input/sources/source.ts';
import type { Problem } from '../../../src/model/problem.ts';
import { tgz } from './archives.ts';
import { project } from './project.ts';
import { setEnvironment } from './server.ts';

const silent = { progress: () => undefined, warn: () => undefined };

/** Logs each `init`, and answers with one resource that is named after the major version. */
const standIn = `#!${process.execPath}
const fs = require('node:fs');
const [program, chdir, command] = process.argv.slice(1);
const isTofu = program.endsWith('tofu') || process.env.IS_TOFU;
if (chdir === 'version') {
  console.log((isTofu ? 'OpenTofu v' : 'Terraform v') + (process.env.VERSION || '1.16.0') + '\\non linux');
  process.exit();
}
const log = require('node:path').resolve('calls');
process.chdir(chdir.slice('-chdir='.length));
const { terraform } = JSON.parse(fs.readFileSync('main.tf.json', 'utf8'));
const [{ source, version }] = Object.values(terraform.required_providers);
if (command === 'init') {
  const lock = fs.existsSync('.terraform.lock.hcl') && fs.readFileSync('.terraform.lock.hcl', 'utf8');
  const { TF_DATA_DIR: data, TF_CLI_CONFIG_FILE: settings } = process.env;
  const call = { program: program.split('/').pop(), source, version, lock, data, settings };
  fs.appendFileSync(log, JSON.stringify(call) + '\\n');
  console.log('Warning: Provider development overrides are in effect\\n - acme/draft in /bin');
  if (source.endsWith('/gone') || process.env.OFFLINE) {
    console.error('A log line.\\n\\nError: Failed to query\\n\\nIt was\\nnot found.\\n');
    process.exit(1);
  }
} else {
  const type = source.split('/').pop() + '_v' + version[0];
  const schema = { resource_schemas: { [type]: { version: 0, block: {} } } };
  if (source.endsWith('/rich') && !isTofu) {
    for (const key of ['action', 'list_resource', 'state_store']) schema[key + '_schemas'] = { rich: { block: {} } };
    schema.resource_identity_schemas = { [type]: { version: 0, attributes: { id: { type: 'string' } } } };
  }
  console.log(JSON.stringify({ format_version: '1.0', provider_schemas: { [source]: schema } }));
}`;

function projectWith(files: Record<string, string | Buffer> = {}, programs = ['tofu']) {
  const cwd = project({ ...files, ...Object.fromEntries(programs.map((it) => [it, standIn])) });
  for (const name of programs) chmodSync(join(cwd, name), 0o755);
  setEnvironment({
    PATH: cwd,
    TF_DATA_DIR: 'mine',
    VERSION: '',
    OFFLINE: '',
    IS_TOFU: '',
    TF_CLI_CONFIG_FILE: 'my.tfrc',
  });
  const log = join(cwd, 'calls');
  return {
    cwd,
    read: async (source: string) =>
      (await readSource(source, silent, { cwd })).map((it) => `${it.provider} ${it.version}`),
    calls: () =>
      (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []).map(
        (line) => JSON.parse(line) as Record<string, unknown>,
      ),
  };
}

function lock(address: string, version: string, hash = 'h1:a//b='): string {
  return `provider "${address}" {\n  version = "${version}"\n  hashes = [\n    "${hash}",\n  ]\n}\n`;
}

describe('a terraform: source', () => {
  it("runs once, with the user's settings but not their data folder", async () => {
    const { read, calls } = projectWith();
    expect(await read('terraform:acme/box@1.2.0')).toEqual(['box 1.2.0']);
    setEnvironment({ PATH: '' });
    expect(await read('terraform:Acme/box@v1.2.0')).toEqual(['box 1.2.0']);
    expect(calls()).toEqual([
      { program: 'tofu', source: 'acme/box', version: '1.2.0', lock: false, settings: 'my.tfrc' },
    ]);
  });

  it.each([
    ['acme/box', ['terraform'], 'terraform'],
    ['acme/box', ['terraform', 'tofu'], 'tofu'],
    ['registry.terraform.io/acme/box', ['terraform', 'tofu'], 'terraform'],
    ['example.com:8443/acme/box', ['tofu'], 'tofu'],
  ])('for %s with %j runs %s', async (source, programs, program) => {
    const { read, calls } = projectWith({}, programs);
    await read(`terraform:${source}@1.0.0-rc.1`);
    expect(calls()).toMatchObject([{ program, source }]);
  });

  it.each([
    'acme/box',
    'box@1.0.0',
    'acme/box@1.0',
    'acme/box@>=1.0.0',
    'acme/box@1.0.0\n',
    'acme/${box}@1.0.0',
    'acme/box"@1.0.0',
    '../acme/box@1.0.0',
    '-acme/box@1.0.0',
    'https://user:secret@example.com/acme/box@1.0.0',
  ])('refuses %j', async (spelling) => {
    const { read, calls } = projectWith();
    await expect(read(`terraform:${spelling}`)).rejects.toThrow(
      /^(?!.*secret).*must name a provider and its exact version/s,
    );
    expect(calls()).toEqual([]);
  });

  it.each([
    ['acme/box', [], 'tofu or terraform is needed'],
    ['acme/gone', ['tofu'], 'tofu says: Failed to query. It was not found.'],
    ['registry.opentofu.org/acme/draft', ['tofu'], 'would run a development build'],
  ])('for %s with %j says "%s"', async (address, programs, message) => {
    const { read } = projectWith({}, programs);
    await expect(read(`terraform:${address}@1.0.0`)).rejects.toThrow(message);
  });
});

describe('a lock file', () => {
  const name = '.terraform.lock.hcl';
  const two = lock('example.com/acme/box', '1.2.0') + lock('example.com/acme/bag', '2.0.0');

  it('gives what it pins, checked against its own hashes', async () => {
    const text = `# Not /* a block.\n${two}/*\n${lock('example.com/acme/old', '1.0.0')}*/`;
    const { cwd, read, calls } = projectWith({ [name]: text });
    expect(await read(name)).toEqual(['box 1.2.0', 'bag 2.0.0']);
    expect(calls()).toContainEqual(
      expect.objectContaining({ source: 'example.com/acme/box', version: '1.2.0', lock: text }),
    );
    writeFileSync(join(cwd, name), text.replace('h1:a//b=', 'h1:a//c='));
    await read(name);
    expect(calls().slice(2)).toMatchObject([{ source: 'example.com/acme/box' }]);
  });

  it.each(['infra', 'infra.tgz'])('runs nothing when it lies in %s', async (source) => {
    const files = { [`infra/${name}`]: two, 'infra.tgz': tgz({ [name]: two }) };
    const { read, calls } = projectWith(files);
    await expect(read(source)).rejects.toThrow(/schema/);
    expect(calls()).toEqual([]);
  });

  it('keeps providers of one name apart', async () => {
    const text = ['a', 'b'].map((it) => lock(`registry.terraform.io/${it}/box`, '1.0.0')).join('');
    expect(await projectWith({ [name]: text }).read(name)).toEqual(['a-box 1.0.0', 'b-box 1.0.0']);
  });

  it('gives only the provider that the configuration lists it under', async () => {
    const { cwd } = projectWith({ [name]: two });
    const sources = ['bag', 'bin'].map((provider) => ({ source: name, relativeTo: cwd, provider }));
    const inputs = { sources, providers: [], workDir: join(cwd, '.provdoc') };
    expect(await readSources(inputs, silent, (it) => readInput(it, silent.warn))).toMatchObject({
      releases: [{ provider: 'bag', version: '2.0.0' }],
      problems: [{ message: 'This source pins no provider "bin".' }],
    });
  });

  it.each([
    ['', 'This lock file pins no provider.'],
    [two + lock('example.com/acme/bin', '~> 1.0'), 'line 13: This provider needs'],
    [lock('${file}', '1.0.0'), 'line 1: This provider needs'],
  ])('is refused before anything runs (%#)', async (text, message) => {
    const { read, calls } = projectWith({ [name]: text });
    await expect(read(name)).rejects.toThrow(`${name}: ${message}`);
    expect(calls()).toEqual([]);
  });

  it('is compared with another for each provider', async () => {
    const { cwd } = projectWith({ 'old.lock.hcl': two, [name]: two.replace('1.2.0', '3.0.0') });
    const { comparisons } = await compareSources('old.lock.hcl', name, silent, { cwd });
    expect(comparisons).toMatchObject([
      { provider: 'box', from: '1.2.0', to: '3.0.0', changes: { length: 2 } },
      { provider: 'bag', from: '2.0.0', to: '2.0.0', changes: [] },
    ]);
  });
});

describe('the program that makes a schema', () => {
  const source = 'terraform:acme/rich@1.0.0';
  async function read(cwd: string) {
    const warnings: string[] = [];
    const warn = ({ isNote, message }: Problem) => void (isNote ?? warnings.push(message));
    const [release] = await readSource(source, { ...silent, warn }, { cwd });
    return {
      symbols: release?.model.symbols.length,
      gap: release?.model.known?.limit,
      warnings,
    };
  }
  const lacks =
    "This schema comes from OpenTofu 1.16.0, which may not report a provider's resource identities, actions, list resources or state stores.";

  it('has a cache of its own, and the fullest serves when there is no program', async () => {
    const { cwd, calls } = projectWith({}, ['tofu', 'terraform']);
    expect(await read(cwd)).toEqual({ symbols: 2, gap: lacks, warnings: [] });
    rmSync(join(cwd, 'tofu'));
    expect(await read(cwd)).toEqual({ symbols: 5, warnings: [] });
    setEnvironment({ IS_TOFU: '1' });
    expect(await read(cwd)).toEqual({ symbols: 2, gap: lacks, warnings: [lacks] });
    setEnvironment({ PATH: '' });
    expect(await read(cwd)).toEqual({ symbols: 5, warnings: [] });
    expect(calls()).toMatchObject([{ program: 'tofu' }, { program: 'terraform' }]);
  });

  it('runs again in another version, and falls back on the cache when offline', async () => {
    const { cwd, calls } = projectWith({}, ['terraform']);
    await read(cwd);
    setEnvironment({ VERSION: '1.17.0', OFFLINE: '1' });
    expect(await read(cwd)).toEqual({
      symbols: 5,
      warnings: [expect.stringContaining('A cached schema is used')],
    });
    expect(calls()).toHaveLength(2);
  });

  it('is noticed by a look-up', async () => {
    const { cwd, calls } = projectWith({}, ['tofu', 'terraform']);
    await openLibrary({ sources: [source] }, silent, cwd);
    rmSync(join(cwd, 'tofu'));
    await openLibrary({ sources: [source] }, silent, cwd);
    expect(calls()).toMatchObject([{ program: 'tofu' }, { program: 'terraform' }]);
  });

  it('is unknown for an older cache, which still serves', async () => {
    const { cwd } = projectWith({}, []);
    const cacheDir = join(cwd, '.provdoc/downloads');
    mkdirSync(cacheDir, { recursive: true });
    writeFileSync(
      cachePath(['terraform', 'acme/rich', '1.0.0'], { cacheDir } as SourceContext),
      '{ "format_version": "1.0", "provider_schemas": { "acme/rich": {} } }',
    );
    expect((await read(cwd)).gap).toContain('an unknown program');
  });

  const [full, part] = ['registry.terraform.io/acme/rich', 'registry.opentofu.org/acme/rich'];
  const resources = { rich_v1: { version: 0, block: {} } };
  const files = {
    'full.lock.hcl': lock(full, '1.0.0'),
    'part.lock.hcl': lock(part, '1.0.0'),
    'part.json': JSON.stringify({
      format_version: '1.0',
      provider_schemas: { [part]: { resource_schemas: resources } },
    }),
  };

  it.each([
    [`terraform:${full}@1.0.0`, source, ['rich in NEW']],
    ['full.lock.hcl', 'part.lock.hcl', ['rich in NEW']],
    ['part.lock.hcl', 'full.lock.hcl', ['rich in OLD']],
    ['full.lock.hcl', 'part.json', ['rich in NEW']],
    ['part.lock.hcl', source, undefined],
  ])('makes no change from %s to %s', async (before, after, places) => {
    const { cwd } = projectWith(files, ['tofu', 'terraform']);
    const { comparisons, unread } = await compareSources(before, after, silent, { cwd });
    expect(comparisons).toMatchObject([{ changes: [] }]);
    expect(unread?.map(({ place }) => place)).toEqual(places);
  });
});
