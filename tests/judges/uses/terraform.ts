import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { execa } from 'execa';
import { groupBy } from '../../../src/model/maps.ts';
import { condaPrefix, toolsDir } from '../tools.ts';
import { filesIn, type Refusal, type Upgrade, type Verdicts } from './upgrade.ts';

interface Module {
  id: string;
  files: string[];
  code: string;
}

export interface Diagnostic {
  severity: string;
  summary: string;
  detail: string;
  range?: { filename: string; start: { line: number } };
}

/** The words of the plugin SDKs' validators. Every other error counts against provdoc. */
export const beyondSchema =
  /^(?:expected |Invalid Attribute (?:Value|Combination)|Invalid combination|Conflicting config)|: (?:one of|all of) `/;

/** Has `tofu validate` check each folder and example of the samples, with the older provider and the newer. */
export async function judgeModules(upgrade: Upgrade, scratchDir: string): Promise<Verdicts> {
  const [name] = upgrade.before.split('=');
  const written = filesIn(upgrade.samples, /\.tf(?:\.json)?$/);
  const modules = [
    ...groupBy([...written, ...examplesIn(upgrade.samples, scratchDir)], dirname).values(),
  ]
    .map((files, at) => ({
      id: `m${at}`,
      files,
      code: files.map((file) => readFileSync(file, 'utf8')).join('\n'),
    }))
    .filter(({ code }) => needsOnly(name, code));
  const before = await validate(upgrade.before, modules, scratchDir);
  const valid = modules.filter(({ id }) => !before.refusals.has(id));
  const after = await validate(upgrade.after, valid, scratchDir);
  return {
    sources: [before.schema, after.schema],
    accepted: valid.map(({ id, files }) => ({ files, refusals: after.refusals.get(id) ?? [] })),
  };
}

/** Makes a module of each block of HCL in the docs. */
function examplesIn(folder: string, scratchDir: string): string[] {
  const dir = mkdtempSync(join(scratchDir, 'examples-'));
  return filesIn(folder, /\.(?:md|markdown)$/).flatMap((page) => {
    const blocks = readFileSync(page, 'utf8').matchAll(/^```(?:hcl|terraform|tf)\n([^]*?)^```/gm);
    return [...blocks].map(([, code], at) => {
      const file = join(dir, `${relative(folder, page)}-${at + 1}`, 'main.tf');
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, code);
      return file;
    });
  });
}

/** Other providers and modules would have to be downloaded. */
function needsOnly(provider: string, code: string): boolean {
  const used = code.matchAll(
    /^\s*(?:resource|data|ephemeral|provider|module|backend)\s+"?([a-z\d]+)[^\n=]*\{|^\s*source\s*=\s*"[\w-]+\/(\w+)"/gm,
  );
  return [...used].every(
    ([, type, source]: (string | undefined)[]) => (type ?? source) === provider,
  );
}

/** An error can hide others, so the remaining modules go again until all are valid. */
export async function validate(release: string, modules: Module[], scratchDir: string) {
  const [name] = release.split('=');
  const dir = mkdtempSync(join(scratchDir, 'modules-'));
  const tofu = await tofuWith([release], dir);
  const call = (called: Module[]) => {
    const calls = called.map(({ id, code }) => {
      const names = [...code.matchAll(/^variable "?([\w-]+)/gm)].map(([, it]) => [
        it,
        '${var.any}',
      ]);
      return [id, { source: `./${id}`, ...Object.fromEntries(names) }] as [string, object];
    });
    const terraform = { required_providers: { [name]: { source: `hashicorp/${name}` } } };
    const module = calls.length > 0 ? Object.fromEntries(calls) : undefined;
    const root = { terraform, variable: { any: {} }, module };
    writeFileSync(join(dir, 'root.tf.json'), JSON.stringify(root));
  };

  const schema = await exportSchema(release, scratchDir);

  for (const { id, files } of modules)
    for (const file of files) {
      mkdirSync(join(dir, id), { recursive: true });
      // The override knows the provider by one address.
      const code = readFileSync(file, 'utf8').replace(/(source\s*=\s*")[\w-]+\//g, '$1hashicorp/');
      writeFileSync(join(dir, id, basename(file)), code);
    }
  // What `tofu get` would write, if no module had a fault of syntax.
  const installed = modules.map(({ id }) => ({ Key: id, Source: `./${id}`, Dir: id }));
  mkdirSync(join(dir, '.terraform/modules'), { recursive: true });
  writeFileSync(
    join(dir, '.terraform/modules/modules.json'),
    JSON.stringify({ Modules: installed }),
  );

  const refusals = new Map<string, Refusal[]>();
  for (;;) {
    call(modules.filter(({ id }) => !refusals.has(id)));
    const { stdout } = await tofu('validate', '-json');
    const { valid, diagnostics } = JSON.parse(stdout) as {
      valid: boolean;
      diagnostics: Diagnostic[];
    };
    if (valid) return { schema, refusals };
    const known = refusals.size;
    for (const { severity, summary, detail, range } of diagnostics) {
      const named = range ? dirname(range.filename) : /module\.(m\d+)/.exec(summary + detail)?.[1];
      const module = modules.find(({ id }) => id === named);
      if (severity !== 'error' || !module) continue;
      const file = module.files.find((it) => basename(it) === basename(range?.filename ?? ''));
      const reason = `${summary}: ${detail}`;
      const refusal = {
        file: file ?? module.files[0],
        reason,
        isBeyondSchema: beyondSchema.test(reason),
      };
      refusals.set(module.id, [...(refusals.get(module.id) ?? []), refusal]);
    }
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    if (refusals.size === known)
      throw new Error(`No module is to blame: ${JSON.stringify(errors)}`);
  }
}

export async function exportSchema(release: string, scratchDir: string): Promise<string> {
  const [name, version] = release.split('=');
  const dir = join(mkdtempSync(join(scratchDir, 'schema-')), name, version);
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, 'main.tf'), `provider "${name}" {}`);
  const tofu = await tofuWith([release], dir);
  const { failed, message, stdout } = await tofu('providers', 'schema', '-json');
  if (failed) throw new Error(message);
  const schema = join(dir, 'schema.json');
  writeFileSync(schema, stdout);
  return schema;
}

/** An override needs no `tofu init`, and sets aside the version constraints of the samples. */
export async function tofuWith(releases: string[], dir: string) {
  const tofu = join(await condaPrefix(toolsDir, ['opentofu']), 'bin', 'tofu');
  let overrides = '';
  for (const release of releases) {
    const prefix = await condaPrefix(toolsDir, [`terraform-provider-${release}`, '--no-deps']);
    const [binary] = filesIn(prefix, /^terraform-provider-\w+_v/);
    overrides += `"hashicorp/${release.split('=')[0]}" = ${JSON.stringify(dirname(binary))}\n`;
  }
  const settings = join(dir, 'settings.tfrc');
  writeFileSync(settings, `provider_installation {\ndev_overrides {\n${overrides}}\n}\n`);
  return (...args: string[]) =>
    execa(tofu, args, { cwd: dir, env: { TF_CLI_CONFIG_FILE: settings }, reject: false });
}
