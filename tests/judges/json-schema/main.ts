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
import { condaPrefix, installed, toolsDir } from '../tools.ts';
import { damaged, withOddMetadata } from './damage.ts';
import { judgeEditor } from './editor.ts';

const program = new Command('npm run verify:schemas --')
  .description('Have kubeconform, with our JSON Schemas, and kube-apiserver judge the same files.')
  .argument('[folders...]', 'each holds CRDs and samples, at any depth', [sampleOperator])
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

  const [server, ours] = [await acceptedByServer(file), await acceptedByKubeconform()];
  const disputed = [...cases.entries()].filter(([at]) => server.has(at) !== ours.has(at));
  for (const [at, { manifest, damage }] of disputed) {
    const verdict = server.has(at) ? 'Only the server accepts' : 'Only kubeconform accepts';
    console.log(
      `${verdict} ${manifest.kind}, ${damage}: ${JSON.stringify(manifest).slice(0, 600)}`,
    );
  }
  console.log(
    `${samples.length} samples and ${cases.length - samples.length} damaged copies, seed ${seed}: ` +
      `the server refuses ${cases.length - server.size}, and kubeconform disagrees on ${disputed.length}.`,
  );
  // With only one verdict, the server has judged nothing.
  if (disputed.length > 0 || server.size === 0 || server.size === cases.length)
    process.exitCode = 1;
}

async function generate(source: string, out: string): Promise<void> {
  const flags = ['--format', 'json-schema', '--site', 'https://docs.example.com', '--out', out];
  await execa('node', [command, 'generate', source, ...flags], { cwd: dir });
}

async function acceptedByServer(file: string): Promise<Set<number>> {
  const prefix = await condaPrefix(toolsDir, serverPackages);
  return withApiServer(join(prefix, 'bin'), dir, async (kubectl) => {
    await install(kubectl, file);
    const flags = ['--dry-run=server', '--validate=strict', '--output=name'];
    return casesIn(
      (await kubectl('create', ...flags, '--filename=cases')).stdout,
      /\/case-(\d+)$/gm,
    );
  });
}

async function acceptedByKubeconform(): Promise<Set<number>> {
  const bin = await installed(toolsDir, 'kubeconform-0.7.0', (GOBIN) =>
    execa('go', ['install', 'github.com/yannh/kubeconform/cmd/kubeconform@v0.7.0'], {
      env: { GOBIN },
    }),
  );
  const location = 'schemas/{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json';
  const args = ['-verbose', '-schema-location', location, 'cases'];
  const { stdout } = await execa(join(bin, 'kubeconform'), args, { cwd: dir, reject: false });
  return casesIn(stdout, /case-(\d+)\.json .* is valid$/gm);
}

function casesIn(output: string, line: RegExp): Set<number> {
  return new Set([...output.matchAll(line)].map(([, at]) => Number(at)));
}
