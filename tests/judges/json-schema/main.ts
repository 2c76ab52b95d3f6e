import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { execa } from 'execa';
import { loadAll } from 'js-yaml';
import { filesBelow } from '../../../src/build/package-files.ts';
import { command, sampleDir } from '../../support/provdoc.ts';
import { withApiServer } from '../api-server.ts';
import { condaPrefix, installed, toolsDir } from '../tools.ts';
import { damaged, type Manifest } from './damage.ts';
import { judgeEditor } from './editor.ts';

interface Definition extends Manifest {
  metadata: { name: string };
  spec: { group: string; names: { kind: string }; versions: { name: string; served: boolean }[] };
}

const sampleOperator = join(`${sampleDir}-operator`, '0.4.0');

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
  await judgeEditor(schema, 'retentionDays', /days/);
  console.log('yaml-language-server completes and explains a field.');
  await judgeValidation(folders.flatMap((folder) => manifestsBelow(resolve(folder))));
} finally {
  rmSync(dir, { recursive: true, force: true });
}

async function judgeValidation(manifests: Manifest[]): Promise<void> {
  const found = manifests.filter((it): it is Definition => it.kind === 'CustomResourceDefinition');
  const definitions = new Map(
    found
      .filter(
        ({ apiVersion, spec }) =>
          apiVersion.endsWith('/v1') && JSON.stringify(spec).includes('openAPIV3Schema'),
      )
      .map((it) => [it.metadata.name, it]),
  );
  // No JSON Schema can hold a CEL rule, and there is no webhook to convert objects.
  const list = { apiVersion: 'v1', kind: 'List', items: [...definitions.values()] };
  const leftOut = new Set(['x-kubernetes-validations', 'conversion']);
  const text = JSON.stringify(list, (key, value: unknown) =>
    leftOut.has(key) ? undefined : value,
  );
  writeFileSync(join(dir, 'definitions.json'), text);
  await generate('definitions.json', 'schemas');

  const served = new Set(
    list.items.flatMap(({ spec: { group, names, versions } }) =>
      versions.flatMap(({ name, served }) => (served ? `${group}/${name} ${names.kind}` : [])),
    ),
  );
  const samples = manifests.filter(({ apiVersion, kind }) => served.has(`${apiVersion} ${kind}`));
  const cases = samples.flatMap((manifest, at) => [
    { manifest, damage: 'as it is' },
    ...damaged(manifest, copies, seed * 100_000 + at),
  ]);
  mkdirSync(join(dir, 'cases'));
  for (const [at, { manifest }] of cases.entries()) {
    const metadata = { ...(manifest.metadata as object), name: `case-${at}`, namespace: 'default' };
    writeFileSync(join(dir, 'cases', `case-${at}.json`), JSON.stringify({ ...manifest, metadata }));
  }

  const [server, ours] = [await acceptedByServer(), await acceptedByKubeconform()];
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

/** A repository also holds templates that are no YAML. The count of samples shows what was found. */
function manifestsBelow(folder: string): Manifest[] {
  return filesBelow(folder)
    .filter((file) => /\.ya?ml$/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .flatMap((text) => {
      try {
        return loadAll(text) as (Partial<Manifest> | null)[];
      } catch {
        return [];
      }
    })
    .filter((it): it is Manifest => typeof it?.apiVersion === 'string');
}

async function acceptedByServer(): Promise<Set<number>> {
  const prefix = await condaPrefix(toolsDir, ['kubernetes-server', 'kubernetes-client', 'etcd']);
  return withApiServer(join(prefix, 'bin'), dir, async (kubectl) => {
    for (const step of [['create'], ['wait', '--for=condition=Established', '--timeout=120s']]) {
      const { failed, stderr } = await kubectl(...step, '--filename=definitions.json');
      if (failed) throw new Error(`The definitions could not be installed: ${stderr}`);
    }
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
  return casesIn(stdout, /case-(\d+) is valid$/gm);
}

function casesIn(output: string, line: RegExp): Set<number> {
  return new Set([...output.matchAll(line)].map(([, at]) => Number(at)));
}
