import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { execa } from 'execa';
import { command, sampleOperator } from '../../support/provdoc.ts';
import { serverPackages, withApiServer } from '../api-server.ts';
import {
  definitionsIn,
  install,
  type Manifest,
  manifestsBelow,
  writeDefinitions,
} from '../definitions.ts';
import { condaPrefix, toolsDir } from '../tools.ts';
import { damaged, withOddMetadata } from './damage.ts';
import { judgeEditor } from './editor.ts';
import { kubeconform, schemaLocation } from './kubeconform.ts';

const program = new Command('npm run verify:schemas --')
  .description(
    'Have kube-apiserver, kubeconform with our JSON Schemas, and `provdoc validate` judge the same files.',
  )
  .argument('[folders...]', 'each holds CRDs and samples, at any depth', [
    sampleOperator,
    join(import.meta.dirname, 'fixtures'),
  ])
  .option('--copies <count>', 'how many damaged copies each sample gets', Number, 40)
  .option('--seed <number>', 'another seed gives other damage', Number, 1)
  .parse();
const { copies, seed } = program.opts<{ copies: number; seed: number }>();
const [folders] = program.processedArgs as [string[]];

const dir = mkdtempSync(join(tmpdir(), 'provdoc-judge-'));
try {
  await generate(sampleOperator, 'editor');
  const schema = join(dir, 'editor', 'lockbox.example.com', 'vault_v1.json');
  await judgeEditor(schema, 'replicas', /How many servers/);
  console.log('yaml-language-server completes and explains a field.');
  await judgeValidation(folders.flatMap((folder) => manifestsBelow(resolve(folder))));
} finally {
  rmSync(dir, { recursive: true, force: true });
}

async function judgeValidation(manifests: Manifest[]): Promise<void> {
  const definitions = definitionsIn(manifests);
  const file = writeDefinitions(dir, definitions);
  await generate(file, 'schemas');

  const served = new Set(
    definitions.flatMap(({ spec: { group, names, versions } }) =>
      versions.flatMap(({ name, served }) => (served ? `${group}/${name} ${names.kind}` : [])),
    ),
  );
  const samples = manifests.filter(({ apiVersion, kind }) => served.has(`${apiVersion} ${kind}`));
  const cases = samples.flatMap((manifest, at) => [
    { manifest, damage: 'as it is' },
    ...damaged(manifest, copies, seed * 100_000 + at),
    ...(at === 0 ? withOddMetadata(manifest) : []),
  ]);
  mkdirSync(join(dir, 'cases'));
  for (const [at, { manifest }] of cases.entries()) {
    const metadata = { ...(manifest.metadata as object), name: `case-${at}`, namespace: 'default' };
    writeFileSync(join(dir, 'cases', `case-${at}.json`), JSON.stringify({ ...manifest, metadata }));
  }

  const withRules = writeDefinitions(dir, definitions, { withRules: true });
  const [server, serverWithRules] = await acceptedByServer([file, withRules]);
  const comparisons = [
    ['kubeconform', await acceptedByKubeconform(), server],
    ['validate', await acceptedByValidate(withRules, cases.length), serverWithRules],
  ] as const;
  console.log(
    `${samples.length} samples and ${cases.length - samples.length} damaged copies, seed ${seed}. ` +
      `CEL rules alone refuse ${server.size - serverWithRules.size}.`,
  );
  for (const [tool, ours, theirs] of comparisons) {
    const disputed = [...cases.entries()].filter(([at]) => theirs.has(at) !== ours.has(at));
    for (const [at, { manifest, damage }] of disputed) {
      const verdict = `Only ${theirs.has(at) ? `the server, not ${tool},` : tool} accepts`;
      console.log(
        `${verdict} ${manifest.kind}, ${damage}: ${JSON.stringify(manifest).slice(0, 600)}`,
      );
    }
    console.log(
      `The server refuses ${cases.length - theirs.size}, and ${tool} disagrees on ${disputed.length}.`,
    );
    // With only one verdict, the server has judged nothing.
    if (disputed.length > 0 || theirs.size === 0 || theirs.size === cases.length)
      process.exitCode = 1;
  }
}

async function generate(source: string, out: string): Promise<void> {
  const flags = ['--format', 'json-schema', '--site', 'https://docs.example.com', '--out', out];
  await execa('node', [command, 'generate', source, ...flags], { cwd: dir });
}

/** Under each file of definitions in turn. */
async function acceptedByServer(files: string[]): Promise<Set<number>[]> {
  const prefix = await condaPrefix(toolsDir, serverPackages);
  return withApiServer(join(prefix, 'bin'), dir, async (kubectl) => {
    const accepted = [];
    for (const file of files) {
      await install(kubectl, file);
      const flags = ['--dry-run=server', '--validate=strict', '--output=name'];
      const { stdout } = await kubectl('create', ...flags, '--filename=cases');
      accepted.push(casesIn(stdout, /\/case-(\d+)$/gm));
      await kubectl('delete', `--filename=${file}`);
    }
    return accepted;
  });
}

async function acceptedByValidate(file: string, count: number): Promise<Set<number>> {
  const args = [command, 'validate', 'cases', '--against', file, '--format', 'json'];
  const { stdout, stderr } = await execa('node', args, { cwd: dir, reject: false });
  if (!stdout) throw new Error(stderr);
  const { findings, unread } = JSON.parse(stdout) as {
    findings: { file: string; severity: string }[];
    unread: unknown[];
  };
  if (unread.length > 0) {
    console.log(`validate did not check ${unread.length}, such as ${JSON.stringify(unread[0])}`);
    process.exitCode = 1;
  }
  const files = findings.filter(({ severity }) => severity === 'error').map((it) => it.file);
  const refused = casesIn(files.join('\n'), /case-(\d+)\.json$/gm);
  return new Set([...Array(count).keys()].filter((at) => !refused.has(at)));
}

async function acceptedByKubeconform(): Promise<Set<number>> {
  const args = ['-verbose', '-schema-location', schemaLocation, 'cases'];
  const { stdout } = await execa(await kubeconform(), args, { cwd: dir, reject: false });
  return casesIn(stdout, /case-(\d+)\.json .* is valid$/gm);
}

function casesIn(output: string, line: RegExp): Set<number> {
  return new Set([...output.matchAll(line)].map(([, at]) => Number(at)));
}
