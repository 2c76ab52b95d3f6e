import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { load, loadAll } from 'js-yaml';
import { type Kubectl, serverPackages, withApiServer } from '../api-server.ts';
import { condaPrefix, toolsDir } from '../tools.ts';
import { filesIn, type Upgrade, type Verdicts } from './upgrade.ts';

export interface Manifest {
  apiVersion?: string;
  kind?: string;
  metadata?: { name?: string; namespace?: string; annotations?: Record<string, string> };
  spec?: { group?: string };
}

export const yamlNames = /\.ya?ml$/;

/** Has kube-apiserver validate each sample, first with the older CRDs and then with the newer. */
export async function judgeManifests(upgrades: Upgrade[], scratchDir: string): Promise<Verdicts[]> {
  const binDir = join(await condaPrefix(toolsDir, serverPackages), 'bin');
  return withApiServer(binDir, scratchDir, async (kubectl) => {
    const verdicts: Verdicts[] = [];
    for (const upgrade of upgrades)
      verdicts.push(await judge(upgrade, mkdtempSync(join(scratchDir, 'samples-')), kubectl));
    return verdicts;
  });
}

async function judge(upgrade: Upgrade, dir: string, kubectl: Kubectl): Promise<Verdicts> {
  const [olds, news] = [upgrade.before, upgrade.after].map(definitionsIn);
  const groups = new Set(olds.map(({ spec }) => spec?.group));
  // Each of the operator's objects gets a file, by which kubectl then names it.
  const objects = filesIn(upgrade.samples, yamlNames)
    .flatMap(documentsIn)
    .filter(({ manifest }) => groups.has(String(manifest?.apiVersion).split('/')[0]));
  for (const [at, { text }] of objects.entries()) writeFileSync(join(dir, `${at}.yaml`), text);
  // With fewer than two errors, kubectl leaves out the name of the file.
  for (const name of ['x', 'y'])
    writeFileSync(join(dir, `${name}.yaml`), 'apiVersion: no/v1\nkind: Such');

  const run = async (verb: string[], items: object[]) => {
    const file = `${dir}.json`;
    writeFileSync(file, JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
    return kubectl(...verb, `--filename=${file}`);
  };
  const namespaces = new Set(
    objects.flatMap(({ manifest }) => manifest?.metadata?.namespace ?? []),
  );
  // Some are there already, and some are placeholders.
  await run(
    ['create'],
    [...namespaces].map((name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })),
  );

  async function refusalsWith(definitions: object[]): Promise<Map<number, string>> {
    const must = async (...verb: string[]) => {
      const { failed, stderr } = await run(verb, definitions);
      if (failed) throw new Error(`kubectl ${verb[0]} failed on the definitions: ${stderr}`);
    };
    await must('create');
    await must('wait', '--for=condition=Established', '--timeout=120s');
    const flags = ['--dry-run=server', '--validate=strict', '--output=name'];
    const { stdout, stderr } = await kubectl('create', ...flags, `--filename=${dir}`);
    await must('delete');
    const pattern = new RegExp(`^(?!Warning).*${basename(dir)}/(\\d+)\\.yaml"?:? ?(.*)`, 'gm');
    const refusals = new Map([...stderr.matchAll(pattern)].map(([, at, why]) => [Number(at), why]));
    if (stdout.split('\n').filter(Boolean).length + refusals.size !== objects.length)
      throw new Error(`kubectl did not answer for each object:\n${stderr}`);
    return refusals;
  }
  const [before, after] = [await refusalsWith(olds), await refusalsWith(news)];
  const accepted = [...new Set(objects.map(({ file }) => file))].flatMap((file) => {
    const own = [...objects.keys()].filter((at) => objects[at].file === file);
    const refusals = own.flatMap((at) => after.get(at) ?? []).map((reason) => ({ file, reason }));
    return own.some((at) => before.has(at)) ? [] : { files: [file], refusals };
  });
  const refusedBefore = [...before].map(([at, reason]) => ({ file: objects[at].file, reason }));
  return { sources: [upgrade.before, upgrade.after], accepted, refusedBefore };
}

export function documentsIn(file: string) {
  let next = 1;
  return readFileSync(file, 'utf8')
    .split(/^---.*$/m)
    .map((text) => {
      const line = next;
      next += text.split('\n').length - 1;
      return { file, line, text, manifest: parsed(text) };
    });
}

/** A document that is no YAML is of no group. */
function parsed(text: string): Manifest | undefined {
  try {
    return load(text) as Manifest | undefined;
  } catch {
    return undefined;
  }
}

/** Without their conversion webhooks, which are not running. */
function definitionsIn(folder: string): Manifest[] {
  return filesIn(folder, yamlNames)
    .flatMap((file) => loadAll(readFileSync(file, 'utf8')) as (Manifest | null)[])
    .filter((document): document is Manifest => document?.kind === 'CustomResourceDefinition')
    .map(({ spec, ...rest }) => ({ ...rest, spec: { ...spec, conversion: undefined } }));
}
