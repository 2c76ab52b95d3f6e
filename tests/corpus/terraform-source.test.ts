import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { readSource } from '../../src/input/read-sources.ts';
import { condaPrefix, toolsDir } from '../judges/tools.ts';
import { commitAs, readConfigured } from '../unit/sources/configured.ts';
import { project } from '../unit/sources/project.ts';
import { setEnvironment } from '../unit/sources/server.ts';

const silent = { progress: () => undefined, warn: () => undefined };
const host = 'registry.terraform.io';
const versions = { random: '3.9.0', tls: '4.3.0' };

/** A project whose CLI configuration names conda-forge's providers as its only mirror. */
async function projectWithMirror() {
  const providers = Object.entries(versions).map(
    ([name, it]) => `terraform-provider-${name}=${it}`,
  );
  const prefix = await condaPrefix(toolsDir, [...providers, 'opentofu=1.11.5']);
  const mirror = JSON.stringify(join(prefix, 'plugins'));
  const required = Object.keys(versions).map(
    (name) => `    ${name} = { source = "${host}/hashicorp/${name}" }\n`,
  );
  const cwd = project({
    'mirror.tfrc': `provider_installation {\n  filesystem_mirror { path = ${mirror} }\n}`,
    'main.tf': `terraform {\n  required_providers {\n${required.join('')}  }\n}`,
  });
  setEnvironment({
    // Nothing else, so that a terraform on this machine does not take tofu's place.
    PATH: join(prefix, 'bin'),
    TF_CLI_CONFIG_FILE: join(cwd, 'mirror.tfrc'),
  });
  return {
    cwd,
    tofu: join(prefix, 'bin', 'tofu'),
    read: (source: string) => readSource(source, silent, { cwd }),
  };
}

it("reads a provider from the user's mirror, and says when it lacks a version", async () => {
  const { read } = await projectWithMirror();
  const [release] = await read(`terraform:${host}/hashicorp/random@3.9.0`);
  expect(release).toMatchObject({ provider: 'random', version: '3.9.0' });
  expect(release?.model.symbols.map(({ token }) => token)).toContain('random_pet');
  await expect(read(`terraform:${host}/hashicorp/random@0.0.1`)).rejects.toThrow(
    'no available releases match',
  );
});

it('reads what a lock file pins, and refuses a binary with another hash', async () => {
  const { cwd, tofu, read } = await projectWithMirror();
  await execa(tofu, ['init'], { cwd });
  setEnvironment({ TF_CLI_ARGS_init: '-upgrade -lockfile=readonly' });
  const path = join(cwd, '.terraform.lock.hcl');
  const text = readFileSync(path, 'utf8');
  const releases = await read(path);
  expect(Object.fromEntries(releases.map((it) => [it.provider, it.version]))).toEqual(versions);
  expect(readFileSync(path, 'utf8')).toBe(text);

  writeFileSync(path, text.replace(/h1:.{8}/, 'h1:AAAAAAAA'));
  await expect(read(path)).rejects.toThrow(/hashicorp\/random.*checksums/);
});

/** git and Go, behind the tofu of the mirror. */
async function projectWithTools(files: Record<string, string>): Promise<string> {
  const { PATH = '' } = process.env;
  const { tofu } = await projectWithMirror();
  setEnvironment({ PATH: [dirname(tofu), PATH].join(delimiter) });
  return project(files);
}

const pageOf = (type: string) => `# ${type} (Resource)\n\nTold by the docs.\n`;

it("joins each tag's docs with its schema, where the mirror has one", async () => {
  const cwd = await projectWithTools({
    'provdoc.yaml': `providers: { random: { versions: [{ git: ., schema: "terraform:${host}/hashicorp/random" }] } }`,
    'main.go': '',
    'docs/resources/pet.md': pageOf('random_pet'),
  });
  commitAs(cwd, ['v0.0.1', 'v3.9.0']);
  const { tokens, releases, warnings } = await readConfigured(cwd);
  expect(tokens).toEqual(['provider.random random_pet', expect.stringContaining('random_uuid')]);
  expect(JSON.stringify(releases[1])).toContain('Told by the docs.');
  expect(warnings).toContainEqual(expect.stringMatching(/for 0\.0\.1: .*no available releases/));
});

it(
  'compiles a tag and the checkout, and leaves the checkout as it is',
  { timeout: 300_000 },
  async () => {
    const cwd = await projectWithTools({
      'provdoc.yaml':
        'providers: { tiny: { versions: [{ git: ., schema: build }, { source: ., version: main, schema: build }] } }',
      'docs/resources/box.md': pageOf('tiny_box'),
    });
    cpSync(join(import.meta.dirname, 'tiny-provider'), cwd, { recursive: true });
    commitAs(cwd, ['v1.0.0']);
    const main = join(cwd, 'main.go');
    writeFileSync(main, readFileSync(main, 'utf8').replace('"size"', '"width"'));
    const { releases, warnings } = await readConfigured(cwd);
    expect(warnings).toEqual([]);
    expect(releases.map((it) => JSON.stringify(it))).toEqual([
      expect.stringContaining('"size"'),
      expect.stringContaining('"width"'),
    ]);
    expect(JSON.stringify(releases[0])).toContain('Told by the docs.');
    const status = await execa('git', ['status', '--short', '--', ':!.provdoc'], { cwd });
    expect(status.stdout).toBe(' M main.go');
  },
);
