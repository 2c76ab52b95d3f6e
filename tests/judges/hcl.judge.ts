import { mkdirSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { corpusDir } from '../support/corpus.ts';
import type { Batch, Judge, Sample, Target } from './judge.ts';
import { condaPrefix, installed } from './tools.ts';

const providerVersions = { random: '3.9.0', tls: '4.3.0', time: '0.14.0', helm: '3.1.2' };

/** Manifests are only checked for syntax and layout, as their provider would need a cluster. */
type Sdk = 'provider' | 'none';

function provider(name: keyof typeof providerVersions): Target<Sdk> {
  const source = join(corpusDir, 'terraform', name, providerVersions[name]);
  return { name, source, sdk: 'provider' };
}

function manifests(name: string, version: string): Target<Sdk> {
  return { name, source: join(corpusDir, 'crd', name, version), sdk: 'none' };
}

export const judge: Judge<Sdk> = {
  name: 'hcl',
  language: 'hcl',
  tool: 'tofu validate and tofu fmt; manifests by tofu fmt only',
  targets: [
    provider('random'),
    provider('tls'),
    { ...provider('time'), quick: true },
    provider('helm'),
    manifests('external-secrets', '2.9.0'),
    manifests('gateway-api', '1.6.1'),
    manifests('config-connector', '1.155.1'),
    manifests('prometheus-operator', '0.93.0'),
  ],
  spoil,
  run,
};

function spoil({ symbol, code }: Sample): string {
  if (symbol.kind === 'function') return code.replace(`${symbol.token}(`, '$&1, 2, 3, ');
  if (symbol.kubernetes) return code.replace('manifest = {', 'manifest = {{');
  return code.replace(/\n?\}$/, '\n  no_such_input = 1\n}');
}

async function run(batch: Batch<Sdk>): Promise<Map<string, string>> {
  const { target, samples, toolsDir, scratchDir } = batch;
  const providers = Object.entries(providerVersions).map(
    ([name, version]) => `terraform-provider-${name}=${version}`,
  );
  const prefix = await condaPrefix(toolsDir, ['opentofu=1.11.5', ...providers]);
  // conda-forge files them under Terraform's registry, and OpenTofu looks under its own.
  const mirror = await installed(toolsDir, `tofu-mirror-${providers.join('-')}`, async (dir) => {
    const from = join(prefix, 'plugins', 'registry.terraform.io');
    await cp(from, join(dir, 'registry.opentofu.org'), { recursive: true });
  });
  const settings = join(scratchDir, 'empty.tfrc');
  writeFileSync(settings, '');
  const tofu: Tofu = (...args) =>
    execa(join(prefix, 'bin', 'tofu'), args, {
      cwd: scratchDir,
      env: { TF_CLI_CONFIG_FILE: settings },
      reject: false,
    });

  for (const { id, code } of samples) {
    mkdirSync(join(scratchDir, id));
    writeFileSync(join(scratchDir, id, 'main.tf'), `${code}\n`);
  }
  const failures =
    target.sdk === 'provider' ? await validate(tofu, batch, mirror) : new Map<string, string>();

  const format = await tofu('fmt', '-check', '-recursive', '-no-color');
  const complaints = [...`${format.stdout}\n${format.stderr}`.matchAll(/(\w+)\/main\.tf/g)];
  if (format.failed && complaints.length === 0) throw new Error(format.message);
  for (const [, id = ''] of complaints) {
    // A provider's spoiled example has to be caught by its schema, and not by its layout.
    if (failures.has(id) || (id === 'spoiled' && target.sdk === 'provider')) continue;
    failures.set(id, 'tofu fmt does not leave it as it is.');
  }
  return failures;
}

type Tofu = (
  ...args: string[]
) => Promise<{ failed: boolean; message?: string; stdout: string; stderr: string }>;

interface Validation {
  valid: boolean;
  diagnostics: {
    severity: string;
    summary: string;
    detail: string;
    range?: { filename: string };
  }[];
}

/** Each sample is a module. An error can hide others, so the rest go again until all are valid. */
async function validate(tofu: Tofu, { samples, scratchDir }: Batch<Sdk>, mirror: string) {
  const failures = new Map<string, string>();
  const callRemaining = () => {
    const calls = samples
      .filter(({ id }) => !failures.has(id))
      .map(({ id, code }) => {
        const names = [...code.matchAll(/^variable "(\w+)" \{\n +type += (\w+)/gm)];
        const values = names.map(([, name, type]) => [name, `\${var.${type}}`] as const);
        return [id, { source: `./${id}`, ...Object.fromEntries(values) }] as const;
      });
    const variable = { string: {}, number: {}, bool: {} };
    const root = { variable, module: Object.fromEntries(calls) };
    writeFileSync(join(scratchDir, 'root.tf.json'), JSON.stringify(root));
  };

  callRemaining();
  const init = await tofu('init', '-backend=false', '-no-color', `-plugin-dir=${mirror}`);
  if (init.failed) throw new Error(init.message);
  for (;;) {
    const { stdout } = await tofu('validate', '-json');
    const { valid, diagnostics } = JSON.parse(stdout) as Validation;
    if (valid) return failures;
    const known = failures.size;
    for (const { severity, summary, detail, range } of diagnostics) {
      const [, id] = /^(\w+)\/main\.tf$/.exec(range?.filename ?? '') ?? [];
      if (severity === 'error' && id) failures.set(id, `${summary}: ${detail}`);
    }
    if (failures.size === known) throw new Error(`No example is to blame:\n${stdout}`);
    callRemaining();
  }
}
