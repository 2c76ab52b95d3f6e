import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { readSource } from '../../src/input/read-sources.ts';
import { condaPrefix, toolsDir } from '../judges/tools.ts';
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
