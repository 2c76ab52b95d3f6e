import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubeconform, schemaLocation } from '../judges/json-schema/kubeconform.ts';
import { corpusDir } from '../support/corpus.ts';
import type { Bench } from './bench.ts';
import { type Measurement, measure, type Medians, ratio } from './measure.ts';

const packageDir = join(import.meta.dirname, '../..');
const [fileCount, perFile] = [1000, 10];

const manifest = (at: number) => `---
apiVersion: external-secrets.io/v1beta1
kind: ExternalSecret
metadata:
  name: secret-${at}
  namespace: team-${at % 40}
  labels:
    app.kubernetes.io/name: app-${at}
spec:
  refreshInterval: 1h
  secretStoreRef:
    name: store
    kind: SecretStore
  target:
    name: secret-${at}
    creationPolicy: Owner
  data:
    - secretKey: password
      remoteRef:
        key: apps/${at}
        property: password
`;

const resource = (at: number) => `resource "helm_release" "app_${at}" {
  name       = "app-${at}"
  namespace  = var.namespace
  repository = "https://charts.example.com"
  chart      = "app"
  version    = "1.${at}.0"

  set {
    name  = "after"
    value = helm_release.app_${at - 1}.status
  }
}
`;

/** `parse` reads the same files with a well-known parser, and does nothing else. */
const cases = [
  {
    label: 'manifests',
    schemas: ['0.11.0', '2.9.0'].map((it) => `crd/external-secrets/${it}/bundle.yaml`),
    extension: 'yaml',
    write: manifest,
    parse: `const { loadAll } = await import('js-yaml');
      for (const text of [...schemas, ...files]) loadAll(text);`,
  },
  {
    label: 'Terraform resources',
    schemas: ['2.17.0', '3.1.2'].map((it) => `terraform/helm/${it}/schema.json`),
    extension: 'tf',
    write: resource,
    parse: `const { Language, Parser } = await import('web-tree-sitter');
      await Parser.init();
      const grammar = 'node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm';
      const parser = new Parser().setLanguage(await Language.load(grammar));
      for (const text of schemas) JSON.parse(text);
      for (const text of files) parser.parse(text).delete();`,
  },
];

const readArguments = `import { readdirSync, readFileSync } from 'node:fs';
  const [dir, ...paths] = process.argv.slice(1);
  const schemas = paths.map((path) => readFileSync(path, 'utf8'));
  const files = readdirSync(dir).map((name) => readFileSync(dir + '/' + name, 'utf8'));`;

/** The processor time of all children that have ended, in Linux's hundredths of a second. */
function childrenSeconds(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

/** Adds the processor time as a stage, of which the median is then taken too. */
async function withProcessorTime(run: () => Promise<Measurement>): Promise<Measurement> {
  const start = childrenSeconds();
  const result = await run();
  if (result.status !== 0) throw new Error(`A run ended with ${result.status}`);
  result.stages.set('processor', childrenSeconds() - start);
  return result;
}

/** By the clock, and in processor time. */
function compareBoth(bench: Bench, label: string, ours: Medians, name: string, other: Medians) {
  const busy = ({ stages }: Medians) => stages.get('processor') ?? NaN;
  bench.compare(label, ours, name, other);
  console.log(`  in processor time ${ratio(busy(ours), busy(other))}`);
}

function writeFiles(bench: Bench, extension: string, write: (at: number) => string): string {
  const dir = bench.fresh('used-in');
  for (let file = 0; file < fileCount; file++) {
    const items = Array.from({ length: perFile }, (_, at) => write(file * perFile + at));
    writeFileSync(join(dir, `${file}.${extension}`), items.join(''));
  }
  return dir;
}

/** The manifests are valid. kubeconform gets its JSON Schemas ready-made, and provdoc has no cache. */
export async function validateSpeed(bench: Bench): Promise<void> {
  const [{ schemas, extension, write, parse }] = cases;
  const dir = writeFiles(bench, extension, write);
  const source = join(corpusDir, schemas[0]);
  const cwd = bench.fresh('kubeconform');
  const flags = [
    '--format',
    'json-schema',
    '--site',
    'https://docs.example.com',
    '--out',
    'schemas',
  ];
  await bench.provdoc(cwd, 'generate', source, ...flags);
  const program = await kubeconform();
  const script = ['--input-type=module', '--eval', readArguments + parse, dir, source];
  const [ours, parsing, theirs] = await bench.inTurn(
    ...[
      () => bench.provdoc(bench.fresh('validate'), 'validate', dir, '--against', source),
      () => measure(script, packageDir),
      () => measure(['-schema-location', schemaLocation, dir], cwd, program),
    ].map((run) => () => withProcessorTime(run)),
  );
  for (const [name, other] of Object.entries({ parsing, kubeconform: theirs }))
    compareBoth(bench, 'validate on 10,000 manifests', ours, name, other);
}

/** Every one of the 10,000 is touched by the upgrade, which is the most work. */
export async function usedInSpeed(bench: Bench): Promise<void> {
  for (const { label, schemas, extension, write, parse } of cases) {
    const dir = writeFiles(bench, extension, write);
    const paths = schemas.map((path) => join(corpusDir, path));
    const script = ['--input-type=module', '--eval', readArguments + parse, dir, ...paths];
    const [ours, parsing] = await bench.inTurn(
      () =>
        withProcessorTime(() =>
          bench.provdoc(bench.fresh('diff'), 'diff', ...paths, '--used-in', dir),
        ),
      () => withProcessorTime(() => measure(script, packageDir)),
    );
    compareBoth(bench, `--used-in on 10,000 ${label}`, ours, 'parsing', parsing);
  }
}
