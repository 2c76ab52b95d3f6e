import {
  appendFileSync,
  chmodSync,
  existsSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import which from 'which';
import { writeFiles } from '../../../src/build/folders.ts';
import { openLibrary } from '../../../src/build/look-up/library.ts';
import { commitAs, readConfigured } from './configured.ts';
import { project } from './project.ts';
import { setEnvironment } from './server.ts';

const tofu = `#!/bin/sh
[ "$1" = version ] && echo 'OpenTofu v1.11.5' && exit
read -r wanted < "\${1#-chdir=}/main.tf.json"
if [ "$2" = init ]; then
  echo init >> "$CALLS"
  echo "$REPORT"
  case $wanted in *"$LACKS"*) printf 'Error: Failed\\n\\n%s\\n' "$REASON" >&2; exit 1; esac
else
  source=\${wanted#*'"source":'}
  echo '{"format_version":"1.0","provider_schemas":{'\${source%%[,\\}]*}':{"resource_schemas":{"shop_real":{"block":{}}}}}}'
fi`;

const go = `#!/bin/sh
[ "$1" = list ] && echo "$PWD/main.go" && exit
echo build >> "$CALLS"
read -r code < main.go
[ "$code" != broken ] || { echo './main.go:1:1: expected package' >&2; exit 1; }`;

function providerWith(entry: string, tags: string[], programs: Record<string, string>) {
  const cwd = project({
    'provdoc.yaml': `providers: { shop: { versions: [{ ${entry} }] } }`,
    'main.go': 'package main',
    'go.mod': 'module example.com/terraform-provider-shop',
    'docs/resources/told.md':
      '# shop_told (Resource)\n\n## Schema\n\n### Required\n\n- `a` (String) A.',
  });
  commitAs(cwd, tags);
  const bin = project(programs);
  for (const name of Object.keys(programs)) chmodSync(join(bin, name), 0o755);
  symlinkSync(which.sync('git'), join(bin, 'git'));
  const log = join(bin, 'calls');
  setEnvironment({
    PATH: bin,
    CALLS: log,
    REPORT: '',
    LACKS: 'nothing',
    REASON: 'No such release.',
  });
  async function read() {
    rmSync(log, { force: true });
    const result = await readConfigured(cwd);
    const calls = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').length : 0;
    return { ...result, calls };
  }
  return { cwd, read };
}

const [real, told] = ['provider.shop shop_real', 'provider.shop shop_told'];
const fromRegistry = 'git: ., schema: "terraform:acme/shop"';
const sixTags = ['v1.0.0', 'v2.0.0', 'v3.0.0', 'v4.0.0', 'v5.0.0', 'v6.0.0'];

it('reads a tag that the registry lacks from its docs, and tries only that one again', async () => {
  const { read } = providerWith(fromRegistry, ['v1.0.0', 'v2.0.0'], { tofu });
  setEnvironment({ LACKS: '2.0.0' });
  expect(await read()).toMatchObject({
    tokens: [real, told],
    warnings: expect.arrayContaining([expect.stringMatching(/for 2.0.0: .*No such/)]) as unknown,
  });
  setEnvironment({ LACKS: 'nothing' });
  expect(await read()).toMatchObject({ tokens: [real, real], calls: 1 });
});

it.each([
  ['a missing program', {}, {}, 0],
  ['a registry that is out of reach', { tofu }, { LACKS: 'shop', REASON: 'could not connect' }, 4],
  ['a development build', { tofu }, { REPORT: ' - acme/shop in /bin' }, 4],
])('warns once of %s, and stops trying', async (_, programs, environment, calls) => {
  const { read } = providerWith(fromRegistry, sixTags, programs);
  setEnvironment(environment);
  expect(await read()).toMatchObject({
    tokens: sixTags.map(() => told),
    warnings: [expect.stringContaining('6 releases between 1.0.0 and 6.0.0')],
    calls,
  });
});

it('is read by look-ups until the schema has been had, and then no more', async () => {
  const entry = 'source: ., version: 1.0.0, schema: "terraform:acme/shop"';
  const { cwd } = providerWith(entry, [], { tofu });
  async function reads(LACKS: string) {
    setEnvironment({ LACKS });
    const steps: string[] = [];
    await openLibrary({}, { progress: (step) => steps.push(step), warn: () => undefined }, cwd);
    return steps.length > 0;
  }
  expect([await reads('shop'), await reads('nothing'), await reads('nothing')]).toEqual([
    true,
    true,
    false,
  ]);
});

it.each<[string, (lib: string) => Record<string, string>]>([
  ['replaces one', (lib) => ({ 'go.mod': `module shop\nreplace example.com/lib => "${lib}"` })],
  ['is in its workspace', (lib) => ({ 'go.work': `use (\n\t.\n\t\`${lib}\` // Ours\n)` })],
  [
    'a module of its workspace names',
    (lib) => ({ 'go.work': 'use part', 'part/go.mod': `replace lib v1.0.0 => "../${lib}"` }),
  ],
])('has look-ups read a checkout again for its code, or a module that %s', async (_, filesFor) => {
  const { cwd } = providerWith('source: ., schema: build', [], { tofu, go });
  const lib = project({ 'go.mod': 'module example.com/lib', 'lib.go': 'package lib' });
  writeFiles(cwd, Object.entries(filesFor(relative(cwd, lib))));
  async function readsAfter(edited?: string) {
    if (edited) appendFileSync(edited, '\n// Edited');
    const steps: string[] = [];
    await openLibrary({}, { progress: (step) => steps.push(step), warn: () => undefined }, cwd);
    return steps.length > 0;
  }
  expect([await readsAfter(), await readsAfter()]).toEqual([true, false]);
  expect(await readsAfter(join(cwd, 'main.go'))).toBe(true);
  expect([await readsAfter(join(lib, 'lib.go')), await readsAfter()]).toEqual([true, false]);
});

it('compiles a checkout again only when its code changes', async () => {
  const { cwd, read } = providerWith('source: ., schema: build', [], { tofu, go });
  expect(await read()).toMatchObject({ tokens: [real], calls: 1 });
  expect(await read()).toMatchObject({ tokens: [real], calls: 0 });
  writeFileSync(join(cwd, 'main.go'), 'broken');
  expect(await read()).toMatchObject({
    tokens: [told],
    warnings: [expect.stringContaining('main.go:1:1')],
  });
});

it("compiles a tag's own code", async () => {
  const { cwd, read } = providerWith('git: ., schema: build', ['v1.0.0'], { tofu, go });
  writeFileSync(join(cwd, 'main.go'), 'broken');
  expect(await read()).toMatchObject({ tokens: [real], calls: 1 });
  expect(await read()).toMatchObject({ tokens: [real], calls: 0 });
});

it('compiles a checkout that has no docs', async () => {
  const { cwd, read } = providerWith('source: ., schema: build', [], { tofu, go });
  rmSync(join(cwd, 'docs'), { recursive: true });
  expect(await read()).toMatchObject({ tokens: [real], problems: [] });
});

it('refuses an address with a version', async () => {
  const { read } = providerWith('git: ., schema: "terraform:acme/shop@1.0.0"', [], {});
  await expect(read()).rejects.toThrow('neither "build" nor');
});
