import { describe, expect, it } from 'vitest';
import { pinned as pinnedAndAsked } from './pinned.ts';

const json = JSON.stringify;

async function pinned(runtime: string, files: Record<string, string>) {
  const { sources, warnings } = await pinnedAndAsked(runtime, files);
  return { sources, warnings };
}

describe('a Node project', () => {
  const needsCore = { '@pulumi/pulumi': '^3' };
  const dependencies = { '@pulumi/box': '^1', '@acme/bag': '^2', ...needsCore, other: '*' };
  const installed = {
    'node_modules/@pulumi/box': { version: '1.2.0' },
    'node_modules/@acme/bag': { version: '2.0.0', dependencies: needsCore },
    'node_modules/@pulumi/indirect': { version: '9.0.0' },
  };
  const importer = {
    dependencies: {
      '@pulumi/box': { version: '1.2.0(typescript@5.0.0)' },
      '@acme/bag': { version: '2.0.0' },
    },
  };
  const snapshots = { '@acme/bag@2.0.0': { dependencies: needsCore } };

  it.each([
    ['app/package-lock.json', json({ packages: { '': {}, ...installed } })],
    [
      'package-lock.json',
      json({
        packages: {
          app: {},
          ...installed,
          'node_modules/@pulumi/box': { version: '0.1.0' },
          'app/node_modules/@pulumi/box': { version: '1.2.0' },
        },
      }),
    ],
    [
      'app/npm-shrinkwrap.json',
      json({
        dependencies: {
          '@pulumi/box': { version: '1.2.0' },
          '@acme/bag': { version: '2.0.0', requires: needsCore },
        },
      }),
    ],
    ['app/pnpm-lock.yaml', json({ importers: { '.': importer }, snapshots })],
    ['pnpm-lock.yaml', json({ importers: { '.': {}, app: importer }, snapshots })],
    [
      'app/yarn.lock',
      '"@pulumi/box@^0":\n  version "0.1.0"\n\n"@pulumi/box@*", "@pulumi/box@^1":\n  version "1.2.0"\n\n' +
        '"@acme/bag@^2":\n  version "2.0.0"\n  dependencies:\n    "@pulumi/pulumi" "^3"\n',
    ],
    [
      'yarn.lock',
      '"@pulumi/box@npm:*, @pulumi/box@npm:^1":\n  version: 1.2.0\n\n' +
        '"@acme/bag@npm:^2":\n  version: 2.0.0\n  dependencies:\n    "@pulumi/pulumi": "npm:^3"\n',
    ],
  ])('takes its direct providers from %s', async (path, text) => {
    const files = { 'app/package.json': json({ dependencies }), [path]: text };
    expect(await pinned('nodejs', files)).toEqual({
      sources: ['npm:@pulumi/box@1.2.0', 'npm:@acme/bag@2.0.0'],
      warnings: [],
    });
  });

  it('follows an alias, drops a library and warns of a local SDK', async () => {
    const dependencies = {
      old: 'npm:@pulumi/box@1.2.0',
      'pulumi-helpers': '3.0.0',
      '@pulumi/own': 'file:sdks/own',
    };
    expect(await pinned('{ name: nodejs }', { 'package.json': json({ dependencies }) })).toEqual({
      sources: ['npm:@pulumi/box@1.2.0'],
      warnings: [expect.stringContaining('@pulumi/own: This package is left out')],
    });
  });

  it("does not take a version from another project's lock file", async () => {
    const files = {
      'app/package.json': json({ dependencies }),
      'package-lock.json': json({ packages: { '': {}, ...installed } }),
    };
    await expect(pinned('nodejs', files)).rejects.toThrow(
      'package.json: @pulumi/box: This package is not pinned',
    );
  });
});

describe('a Python project', () => {
  const pyproject = '[project]\nname = "app"\ndependencies = ["Pulumi_Box>=1", "acme-bag", "six"]';
  const entry = (name: string, version: string, rest = 'source = { registry = "index" }') =>
    `[[package]]\nname = "${name}"\nversion = "${version}"\n${rest}\n`;
  const uvLock =
    entry('app', '0.1.0', 'source = { virtual = "app" }') +
    entry('pulumi-box', '1.2.0') +
    entry('pulumi-indirect', '9.0.0') +
    entry('acme-bag', '2.0.0', 'dependencies = [{ name = "pulumi" }]');

  it.each<Record<string, string>>([
    { 'app/pyproject.toml': pyproject, 'app/uv.lock': uvLock },
    { 'app/pyproject.toml': pyproject, 'uv.lock': uvLock },
    {
      'app/pyproject.toml': '[tool.poetry.dependencies]\npulumi-box = "^1"\nacme-bag = "*"',
      'app/poetry.lock':
        entry('pulumi-box', '1.2.0', '') +
        entry('acme-bag', '2.0.0', '[package.dependencies]\npulumi = ">=3"'),
    },
  ])('takes its direct providers from a lock file (%#)', async (files) => {
    const { sources } = await pinned('python', files);
    expect(sources).toEqual(['pypi:pulumi-box==1.2.0', 'pypi:acme-bag==2.0.0']);
  });

  it.each([
    'pulumi>=3\r\nPulumi_Box[extra] == 1.2.0 ; python_version > "3" # Why.\r\nsix\r\n',
    '# Old Mac.\rsix\rpulumi-box==1.2.0\r',
    '-r ../base.txt\n-r requirements.txt\n# pulumi-old==1.0.0',
    'pulumi-box==1.2.0 \\\n    --hash=sha256:00\n    # via -r requirements.in\n' +
      'pulumi-indirect==9.0.0\n    # via\n    #   pulumi-box\n',
  ])('reads the requirements %j', async (text) => {
    const files = { 'app/requirements.txt': text, 'base.txt': 'pulumi-box==1.2.0' };
    expect((await pinned('python', files)).sources).toEqual(['pypi:pulumi-box==1.2.0']);
  });

  it.each<[Record<string, string>, string]>([
    [{ 'app/requirements.txt': 'pulumi-box>=1,<2' }, 'pulumi-box: This package is not pinned'],
    [{ 'app/requirements.txt': 'pulumi-box==1.*' }, 'pulumi-box: This package is not pinned'],
    [{ 'app/requirements.txt': 'pulumi==3.0.0' }, 'This project pins no Pulumi provider.'],
    [
      { 'app/pyproject.toml': pyproject, 'app/uv.lock': uvLock + entry('pulumi-box', '1.3.0') },
      'pulumi-box: This package is not pinned',
    ],
    [{ 'app/pyproject.toml': 'a = ' }, 'pyproject.toml: line 1, column 5: This is not valid TOML.'],
  ])('refuses to guess (%#)', async (files, message) => {
    await expect(pinned('python', files)).rejects.toThrow(message);
  });
});

it('names the runtimes that it reads', async () => {
  await expect(pinned('go', {})).rejects.toThrow('only from Node.js and Python projects');
});

it.each([
  ['app/schema.json', '{}'],
  ['app/package.json', json({ pulumi: { resource: true } })],
  ['app/box/pulumi-plugin.json', '{}'],
])('reads a folder with a Pulumi.yaml and %s for what it holds', async (path, text) => {
  expect((await pinned('go', { [path]: text })).sources).toEqual([expect.stringContaining(path)]);
});
