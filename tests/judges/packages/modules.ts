import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { Command } from 'commander';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { explain } from '../../../src/index.ts';
import { condaPrefix, toolsDir } from '../tools.ts';
import type { Diagnostic } from '../uses/terraform.ts';
import { symbolsIn } from './examples.ts';
import {
  type Call,
  callIn,
  callsInExamples,
  callsRemoteModule,
  codeOf,
  interfaceOf,
} from './module-code.ts';
import { fail, judgePairs, type Pair, reportRefusals, reportRows, type Row } from './verdicts.ts';

type Located = Diagnostic & { snippet?: { code: string } };

const tofu = join(await condaPrefix(toolsDir, ['opentofu']), 'bin', 'tofu');
const command = new Command('npm run verify:modules --')
  .description("Have the READMEs' tables and tofu judge the pages, calls and upgrades of modules.")
  .option('--providers <folder>', 'a mirror of providers, to count what only they demand');

await judgePairs(
  command,
  ['docs/samples/lockbox-team/1.0.0', 'docs/samples/lockbox-team/2.0.0'],
  async (pair) => {
    const modules = await symbolsIn(pair.after, 'module', 'hcl');
    const pathOf = (token: string) => (token.startsWith('modules/') ? token : '');
    const tokens = new Map(modules.map(({ symbol: { token } }) => [pathOf(token), token]));
    await judgeTables(pair, tokens);
    const calls = modules.flatMap(({ symbol: { token }, examples }) =>
      examples.map(({ size, code }) => callIn(code, `${size}-${basename(token)}`, pathOf(token))),
    );
    await judgeExamples(pair, calls);
    return judgeUpgrade(pair);
  },
);

async function judgeTables({ after, scratchDir }: Pair, tokens: Map<string, string>) {
  const rows: Row[] = [];
  for (const readme of globSync(['README.md', 'modules/*/README.md'], { cwd: after })) {
    const path = dirname(readme).replace(/^\.$/, '');
    const token = tokens.get(path);
    const options = { sources: [after], cwd: scratchDir, recursive: true };
    const lists = token ? (await explain(token, options)).lists : [];
    const table = readFileSync(join(after, readme), 'utf8').matchAll(
      /^\| <a name="(input|output)_([^"]+)">.*?\|(.*?)(?<!\\)\|/gm,
    );
    for (const [, side, escaped, cell] of table) {
      const name = escaped.replaceAll('\\', '');
      const field = lists
        .filter(({ title }) => /output/i.test(title) === (side === 'output'))
        .flatMap(({ fields }) => fields)
        .find(({ wireName }) => wireName === name);
      const description = cell.replace(/<\/?pre>|^\s*n\/a\s*$/g, ' ').trim();
      rows.push({ name: `${side} ${join(path, name)}`, description, field });
    }
  }
  reportRows('terraform-docs', rows);
}

/** A root module with a file for each call of `./module`. */
function rootWith(calls: Call[], scratchDir: string): string {
  const dir = mkdtempSync(join(scratchDir, 'root-'));
  writeFileSync(join(dir, 'any.tf'), 'variable "any" {}');
  for (const call of calls)
    writeFileSync(join(dir, `${call.label}.tf`), codeOf(call, `./${join('module', call.path)}`));
  return dir;
}

async function errorsIn(cwd: string): Promise<Located[]> {
  const { stdout } = await execa(tofu, ['validate', '-json'], { cwd, reject: false });
  const { diagnostics } = JSON.parse(stdout) as { diagnostics: Located[] };
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** Why the variables and outputs refuse each call. An error can hide others, so the rest go again. */
async function refusalsOf(module: string, calls: Call[], scratchDir: string) {
  const refusals = new Map<Call, string[]>();
  const dir = rootWith(calls, scratchDir);
  const refuse = (call: Call, reason: string) => {
    refusals.set(call, [...(refusals.get(call) ?? []), reason]);
    rmSync(join(dir, `${call.label}.tf`), { force: true });
  };
  for (const path of new Set(calls.map((call) => call.path))) {
    mkdirSync(join(dir, 'module', path), { recursive: true });
    writeFileSync(join(dir, 'module', path, 'main.tf'), interfaceOf(join(module, path)));
  }
  for (const call of calls)
    if (!existsSync(join(module, call.path))) refuse(call, `There is no ${call.path}.`);
  // What `tofu get` would write, if no call had a fault.
  const Modules = calls.map(({ label, path }) => {
    const Dir = join('module', path);
    return { Key: label, Source: `./${Dir}`, Dir };
  });
  mkdirSync(join(dir, '.terraform/modules'), { recursive: true });
  writeFileSync(join(dir, '.terraform/modules/modules.json'), JSON.stringify({ Modules }));

  for (let errors; (errors = await errorsIn(dir)).length > 0;)
    for (const { summary, detail, range, snippet } of errors) {
      const call = calls.find(
        ({ label }) => range?.filename === `${label}.tf` || detail.includes(`module.${label}.var.`),
      );
      if (!call) throw new Error(`No call is to blame: ${summary}: ${detail}`);
      refuse(call, `${summary}: ${detail} ${snippet?.code.split('\n')[0] ?? ''}`);
    }
  return refusals;
}

async function judgeExamples({ after, scratchDir }: Pair, calls: Call[]): Promise<void> {
  const refusals = await refusalsOf(after, calls, scratchDir);
  for (const [{ label }, reasons] of refusals) fail(`tofu refuses ${label}: ${reasons.join(' ')}`);
  if (calls.length === 0) fail('Not checked: there is no example.');
  const accepted = calls.filter((call) => !refusals.has(call));
  console.log(`  Examples: the variables accept ${accepted.length} of ${calls.length}`);

  const { providers } = command.opts<{ providers?: string }>();
  if (!providers) {
    console.log('  What resources demand is not counted without --providers.');
    return;
  }
  if (accepted.some(({ path }) => callsRemoteModule(join(after, path)))) {
    fail('Not checked with providers: tofu would download a module.');
    return;
  }
  const cwd = rootWith(accepted, scratchDir);
  symlinkSync(after, join(cwd, 'module'));
  const init = ['init', '-no-color', '-backend=false', `-plugin-dir=${resolve(providers)}`];
  const { failed, stderr } = await execa(tofu, init, { cwd, reject: false });
  if (failed) {
    fail(`Not checked with providers: ${stderr}`);
    return;
  }
  const errors = await errorsIn(cwd);
  for (const { summary, range } of errors)
    console.log(`  A resource demands more: ${range?.filename}:${range?.start.line}: ${summary}`);
  console.log(`  With resources and providers: ${errors.length} errors`);
}

async function judgeUpgrade(pair: Pair): Promise<number> {
  const { before, after, scratchDir } = pair;
  const calls = callsInExamples(before);
  const neverValid = await refusalsOf(before, calls, scratchDir);
  const valid = calls.filter((call) => !neverValid.has(call));
  const refusals = [...(await refusalsOf(after, valid, scratchDir))].flatMap(([call, reasons]) => {
    const file = join(mkdtempSync(join(scratchDir, 'call-')), `${call.label}.tf`);
    writeFileSync(file, codeOf(call, relative(dirname(file), join(before, call.path))));
    return reasons.map((reason) => ({ file, reason }));
  });
  console.log(`  Calls: ${calls.length}, of which the old release refuses ${neverValid.size}`);
  await reportRefusals(pair, refusals);
  return refusals.length;
}
