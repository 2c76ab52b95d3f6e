import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Command } from 'commander';
import { execa } from 'execa';
import { loadAll } from 'js-yaml';
import { globSync } from 'tinyglobby';
import type { ExplainedField, Explanation } from '../../../src/api.d.ts';
import type { Example } from '../../../src/examples/example.ts';
import { explain } from '../../../src/index.ts';
import { installers } from '../../../src/languages/helm/installers.ts';
import { condaPrefix, toolsDir } from '../tools.ts';
import { tofuWith } from '../uses/terraform.ts';
import { symbolsIn } from './examples.ts';
import { fail, judgePairs, type Pair, reportRefusals, reportRows } from './verdicts.ts';

const bin = join(await condaPrefix(toolsDir, ['helm-docs=1.14.2', 'kubernetes-helm=4.2.0']), 'bin');
const rowsAsJson = `{{ range .Values }}
{{ dict "name" .Key "description" (or .Description .AutoDescription) | toJson }}{{ end }}`;

await judgePairs(
  new Command('npm run verify:charts --').description(
    'Have helm-docs and Helm judge the values, examples and upgrades of charts.',
  ),
  ['docs/samples/lockbox-agent/1.0.0', 'docs/samples/lockbox-agent/2.0.0'],
  async (pair) => {
    for (const chart of [pair.before, pair.after]) refuseRemoteSchemas(chart);
    const [{ symbol, examples }] = await symbolsIn(pair.after, 'values', 'yaml');
    await judgeKeys(pair);
    await judgeExamples(pair, examples);
    for (const { program } of examples.slice(-1)) await judgeInstallers(pair, program);
    return judgeUpgrade(pair, symbol.chart?.name ?? '');
  },
);

function refuseRemoteSchemas(chart: string): void {
  for (const file of globSync('**/values.schema.json', { cwd: chart, absolute: true }))
    if (/"\$ref"\s*:\s*"https?:/.test(readFileSync(file, 'utf8')))
      throw new Error(`Helm would download what ${file} refers to.`);
}

async function judgeKeys({ after, scratchDir }: Pair): Promise<void> {
  const cwd = join(scratchDir, 'helm-docs');
  for (const name of ['Chart.yaml', 'values.yaml']) cpSync(join(after, name), join(cwd, name));
  writeFileSync(join(cwd, 'README.md.gotmpl'), rowsAsJson);
  const { stdout } = await execa(join(bin, 'helm-docs'), ['--dry-run'], { cwd, lines: true });
  const { lists } = await explain('values', { sources: [after], recursive: true, cwd: scratchDir });
  const rows = stdout
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line) as { name: string; description: string });
  reportRows(
    'helm-docs',
    rows.map((row) => ({ ...row, field: fieldAt(lists, stepsOf(row.name)) })),
  );
}

/** helm-docs writes `hosts[0].name` and `labels."example.com/team"`. */
function stepsOf(key: string): string[] {
  return [...key.matchAll(/"([^"]*)"|\[\d+\]|([^.[]+)/g)].flatMap(
    ([, quoted, plain]: (string | undefined)[]) => quoted ?? plain ?? [],
  );
}

/** The key's own row or, for an entry of a list or map, the row whose default shows it. */
function fieldAt(lists: Explanation['lists'], steps: string[]): ExplainedField | undefined {
  const [name, ...rest] = steps;
  const field = lists.flatMap(({ fields }) => fields).find((it) => it.wireName === name);
  if (!field || rest.length === 0) return field;
  const shown = field.facts.find(({ label }) => label === 'Default')?.values.join('') ?? '';
  const isInDefault = rest.every((step) => shown.includes(step));
  return fieldAt(field.lists ?? [], rest) ?? (isInDefault ? field : undefined);
}

/** Why Helm refuses the values, if it does. It asks the templates only once the schema agrees. */
async function template(chart: string, values: string) {
  const args = ['template', 'judged', chart, '--values', values, '--kube-version', '1.33.0'];
  const { failed, stderr } = await execa(join(bin, 'helm'), args, { reject: false });
  if (!failed) return undefined;
  const isOfTemplates = /\/templates\//.test(stderr) && !stderr.includes('specifications of the');
  return { isOfTemplates, message: stderr };
}

async function judgeExamples(pair: Pair, examples: { size: string; code: string }[]) {
  let [accepted, ofTemplates] = [0, 0];
  for (const { size, code } of examples) {
    const file = join(pair.scratchDir, `${size}.yaml`);
    writeFileSync(file, code);
    const refusal = await template(pair.after, file);
    if (!refusal) accepted++;
    else if (refusal.isOfTemplates) {
      ofTemplates++;
      console.log(`  A template refuses the ${size} example: ${refusal.message.split('\n')[0]}`);
    } else fail(`Helm refuses the ${size} example: ${refusal.message}`);
  }
  if (examples.length === 0) fail('Not checked: there is no example.');
  console.log(
    `  Examples: ${accepted} of ${examples.length} accepted, ${ofTemplates} refused by templates alone`,
  );
}

interface Manifest {
  spec: { values?: unknown; source?: { helm: { valuesObject?: unknown } } };
}

/** Flux and Argo CD must get the values that Helm has judged. */
async function judgeInstallers({ scratchDir }: Pair, example: Example): Promise<void> {
  const [values] = loadAll(installers.helm.write(example).code);
  for (const { title, write } of [installers.flux, installers.argocd]) {
    const { spec } = loadAll(write(example).code).at(-1) as Manifest;
    if (!isDeepStrictEqual(spec.values ?? spec.source?.helm.valuesObject, values))
      fail(`The example for ${title} has other values than the one for Helm.`);
  }
  const dir = mkdtempSync(join(scratchDir, 'terraform-'));
  writeFileSync(join(dir, 'main.tf'), installers.terraform.write(example).code);
  const tofu = await tofuWith(['helm=3.1.2'], dir);
  const { failed, stderr } = await tofu('validate', '-no-color');
  if (failed) fail(`tofu refuses the helm_release: ${stderr}`);
}

async function judgeUpgrade(pair: Pair, name: string): Promise<number> {
  const written = globSync(['values.yaml', 'ci/*.{yaml,yml}'], { cwd: pair.before });
  const refusals = [];
  let [ofTemplates, neverValid] = [0, 0];
  for (const path of written) {
    // Outside the chart, where a user would keep it.
    const file = join(pair.scratchDir, name, `values-${basename(path)}`);
    cpSync(join(pair.before, path), file);
    const refusal = await template(pair.after, file);
    if (!refusal) continue;
    // Getting past the old schema is enough for the new schema's refusal to be new.
    const earlier = await template(pair.before, file);
    if (earlier && (!earlier.isOfTemplates || refusal.isOfTemplates)) neverValid++;
    else if (refusal.isOfTemplates) ofTemplates++;
    else refusals.push(...reasonsIn(refusal.message).map((reason) => ({ file, reason })));
  }
  console.log(
    `  Values files: ${written.length}, of which both releases refuse ${neverValid}, and the new templates alone ${ofTemplates}`,
  );
  await reportRefusals(pair, refusals);
  return refusals.length;
}

/** One for each place, and for each key of a list of unknown keys. */
function reasonsIn(message: string): string[] {
  const places = message.match(/(?<=^- )at '.*/gm) ?? [message];
  return places.flatMap((line) => {
    const [, place, keys] = /^(.*) additional properties (.*) not allowed$/.exec(line) ?? [];
    return keys ? keys.split(', ').map((key) => `${place} ${key} is not allowed`) : line;
  });
}
