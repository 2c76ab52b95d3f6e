import fc from 'fast-check';
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Cache } from '../../../src/build/cache/index.ts';
import { compareSources } from '../../../src/build/compare-sources.ts';
import { loadCatalog } from '../../../src/build/plan/catalog.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { readInput, readSources } from '../../../src/input/read-sources.ts';
import { withoutActions } from '../../../src/input/sources/chart/actions.ts';
import { describeProblem, type Problem } from '../../../src/model/problem.ts';
import { propertyRuns } from '../../support/property.ts';
import { textReport } from '../../support/reports.ts';
import { tgz } from './archives.ts';
import { project } from './project.ts';
import { setEnvironment } from './server.ts';

const crd = (kind: string, metadata = '') => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: things${metadata}
spec:
  group: box.example.com
  names:
    kind: ${kind}
  versions:
    - name: v1
      served: true
`;
const chartYaml =
  'name: crate\nversion: 1.10.0\ndescription: Keeps boxes.\nicon: https://example.com/main/art/icon.svg\n';
const labels =
  '\n  labels:\n    {{- include "labels" . | nindent 4 }}\n  {{- if .Values.keep }}\n  annotations: { a: b }\n  {{- end }}';
const easy = `{{- if .Values.crds }}\n${crd('Easy', labels)}{{- end }}\n`;
const hard = crd('Hard').replace('true', '{{ .Values.served }}');

/** Builds `source`, with a stand-in for helm that runs `script`, or with no helm. */
async function read(
  files: Parameters<typeof project>[0],
  entry = 'source: chart',
  script?: string,
  links: Record<string, string> = {},
) {
  const root = project({
    'provdoc.yaml': `providers:\n  crate:\n    versions:\n      - { ${entry} }`,
    ...files,
    ...(script && { 'bin/helm': `#!${process.execPath}\nconst fs = require('fs');\n${script}` }),
  });
  for (const [path, target] of Object.entries(links))
    symlinkSync(join(root, target), join(root, path));
  if (script) chmodSync(join(root, 'bin/helm'), 0o755);
  setEnvironment({ PATH: join(root, 'bin'), LOG: join(root, 'log') });
  const warnings: string[] = [];
  const warn = (problem: Problem) =>
    void (problem.isNote ?? warnings.push(describeProblem(problem)));
  const settings = resolveSettings({}, warn, root);
  const sources = settings.sources.map((source) => ({ ...source, provider: undefined }));
  const { releases, problems } = await readSources(
    { ...settings, sources },
    { warn, progress() {} },
    (input) => readInput(input, warn),
  );
  const model = releases[0]?.model;
  const kinds = model?.symbols.filter(({ kind }) => kind === 'resource').map(({ name }) => name);
  return { root, model, kinds, warnings, problems: problems.map(describeProblem) };
}

const printing = (text: string) =>
  `fs.writeFileSync(process.env.LOG, process.argv.slice(2).join('|'));
   console.log(${JSON.stringify(`---\n# Source: crate/templates/hard.yaml\n${text}`)});`;

it('reads a chart with a cache as without one, after any edits', async () => {
  setEnvironment({ PATH: '' });
  const root = project({
    'Chart.yaml': chartYaml,
    'templates/a.yaml': easy,
    'crds/b.yaml': crd('B'),
  });
  async function readWith(cache: Cache) {
    const warnings: Problem[] = [];
    const reporter = { warn: (it: Problem) => void warnings.push(it), progress() {} };
    const settings = resolveSettings({ sources: ['.'] }, reporter.warn, root);
    const { providers } = await loadCatalog(settings, reporter, { cache });
    return { warnings, digests: providers.map(({ latest }) => latest.digest) };
  }
  const kept = new Cache(project({}));
  const texts = fc.constantFrom(easy, easy.replace('Easy', 'Other'), hard, `${easy}: [`, '');
  const property = fc.asyncProperty(fc.constantFrom('a', 'c'), texts, async (name, text) => {
    writeFileSync(join(root, `templates/${name}.yaml`), text);
    expect(await readWith(kept)).toEqual(await readWith(new Cache(project({}))));
  });
  await fc.assert(property, { ...propertyRuns(10), endOnFailure: true });
});

describe('a template', () => {
  it.each([
    easy,
    `{{/* A\ncomment }} */}}\n{{- $a := "}}" }}\n${crd('A')}`,
    `${crd('A')}  {{- if .Values.hook }}\n  conversion:\n    strategy: Webhook\n    webhook:\n      name: {{ .Release.Name }}\n  {{- end }}\n`,
    `{{ if .Values.a }}\n${crd('A')}{{ end }}\n---\n{{ if .Values.b }}\n${crd('B')}{{ end }}`,
  ])('is read without helm, and keeps its lines: %#', (text) => {
    const lines = withoutActions(text)?.split('\n');
    expect(lines?.indexOf('spec:')).toBe(text.split('\n').indexOf('spec:'));
    expect(lines?.join()).not.toContain('{{');
  });

  it('keeps braces that are meant as text', () => {
    expect(withoutActions('spec:\n  a: x {{ "{{" }} y {{`}}`}}')).toBe('spec:\n  a: x {{ y }}');
  });

  it.each([
    hard,
    `${crd('A')}{{- if .Values.beta }}\n    - name: v2\n{{- end }}`,
    `${crd('A')}    {{- include "versions" . }}`,
    `{{ if .Values.a }}\n${crd('A')}{{ else }}\n---\n${crd('B')}{{ end }}`,
    `${crd('A')}  conversion:\n    strategy: {{ .Values.strategy }}`,
  ])('needs helm: %#', (text) => {
    expect(withoutActions(text)).toBeUndefined();
  });
});

describe('a chart', () => {
  const files = {
    'chart/Chart.yaml': chartYaml,
    'chart/art/icon.svg': '<svg/>',
    'chart/crds/plain.yaml': crd('Plain'),
    'chart/templates/easy.yaml': easy,
    'chart/templates/pod.yaml': '{{ include "pod" . }}',
  };
  const onlyHard = { 'chart/Chart.yaml': chartYaml, 'chart/templates/hard.yaml': hard };

  it.each([
    ['chart', files],
    ['c.tgz', { 'c.tgz': tgz(files) }],
  ])('builds from %s without helm', async (source, content) => {
    const { model, kinds, warnings } = await read(content, `source: ${source}`);
    expect([kinds, warnings]).toEqual([['Easy', 'Plain'], []]);
    expect(model).toMatchObject({
      name: 'crate',
      version: '1.10.0',
      description: 'Keeps boxes.',
      logo: { extension: 'svg', base64: btoa('<svg/>') },
    });
  });

  it('asks helm for the other templates, and gives it every file of a package', async () => {
    const archive = tgz({ 'chart/files/any.txt': '', ...files, ...onlyHard });
    const script = `fs.readFileSync(process.argv[3] + '/files/any.txt');${printing(crd('Hard'))}`;
    const { kinds, warnings } = await read({ 'c.tgz': archive }, 'source: c.tgz', script);
    expect([kinds, warnings]).toEqual([['Easy', 'Hard', 'Plain'], []]);
  });

  it('is what helm renders when values are configured', async () => {
    const entry = 'source: chart, helmValues: v.yaml';
    const { root, kinds } = await read({ ...files, 'v.yaml': '' }, entry, printing(crd('Hard')));
    expect(kinds).toEqual(['Hard']);
    expect(readFileSync(join(root, 'log'), 'utf8').split('|')).toEqual([
      'template',
      expect.stringContaining(join(root, '.provdoc')),
      ...['--include-crds', '--values', join(root, 'v.yaml')],
    ]);
  });

  it.each([
    ['helm is needed, and is not on the PATH', 'source: chart', undefined],
    ['This chart has to be rendered', 'source: .', undefined],
    ['helm says: no luck', 'source: chart', 'console.error("no luck"); process.exit(1);'],
    ['With its default values this chart has no CRD', 'source: chart', printing('')],
    ['No such file of Helm values', 'source: chart, helmValues: v.yaml', undefined],
  ])('is refused with "%s"', async (message, entry, script) => {
    expect((await read(onlyHard, entry, script)).problems).toEqual([
      expect.stringContaining(message),
    ]);
  });

  it('keeps what it can read when helm is missing, and names the rest', async () => {
    const { kinds, warnings } = await read({ ...files, ...onlyHard });
    expect(kinds).toEqual(['Easy', 'Plain']);
    expect(warnings).toEqual([
      expect.stringContaining('helm is needed'),
      expect.stringContaining('hard.yaml: This template gave no CRD'),
    ]);
  });
});

describe("a chart's CRDs beside a plain one", () => {
  const base = { 'chart/Chart.yaml': chartYaml, 'chart/crds/plain.yaml': crd('Plain') };
  const subYaml = 'name: sub\nversion: 1.0.0\n';
  const needing = (more = '') => `${chartYaml}dependencies:\n  - { name: sub, ${more} }\n`;
  const packaged = (files: Record<string, string>) => ({
    'chart/Chart.yaml': needing('alias: other'),
    'chart/charts/sub-1.0.0.tgz': tgz({ 'sub/Chart.yaml': subYaml, ...files }),
  });
  const sub = packaged({ 'sub/crds/more.yaml': crd('More') });
  const unpacked = {
    'chart/charts/sub/Chart.yaml': subYaml,
    'chart/charts/sub/crds/more.yaml': crd('More'),
  };
  const included = {
    'chart/templates/_more.tpl': `{{ define "more" }}\n${crd('More')}{{ end }}`,
    'chart/templates/all.yaml': '{{ include "more" . }}',
  };
  const fetched = (name: string) => ({
    [`chart/files/${name}`]: crd('More'),
    'chart/templates/all.yaml': `{{ .Files.Get "files/${name}" }}`,
  });
  const places = [
    ['a package', sub, ['More', 'Plain']],
    ['a subchart', unpacked, ['More', 'Plain']],
    ['a helper', included, ['Plain']],
    [
      'a dict',
      { 'chart/templates/a.yaml': '{{ dict "kind" "CustomResourceDefinition" | toYaml }}' },
      ['Plain'],
    ],
    ['a YAML file', fetched('more.yaml'), ['More', 'Plain']],
    ['a text file', fetched('more.txt'), ['Plain']],
  ] as const;

  it.each(places)('in %s are those that helm gives', async (_place, files) => {
    const given = await read({ ...base, ...files }, undefined, printing(crd('More')));
    expect([given.kinds, given.warnings, given.model?.known]).toEqual([
      ['More', 'Plain'],
      [],
      undefined,
    ]);
    expect((await read({ ...base, ...files }, undefined, printing(''))).kinds).toEqual(['Plain']);
  });

  it.each(places)('in %s are in doubt without helm', async (_place, files, expected) => {
    const { kinds, warnings, model } = await read({ ...base, ...files });
    expect(kinds).toEqual(expected);
    expect(warnings[0]).toContain('helm is needed');
    expect(model?.known?.symbols).toBe('unknown');
  });

  it.each([
    ['.helmignore names', { 'chart/crds/old.yaml': crd('Old'), 'chart/.helmignore': 'old.*\r\n' }],
    ['no template reads', { 'chart/notes/old.yaml': crd('Old') }],
    ['a package lacks', packaged({ 'sub/templates/pod.yaml': 'kind: Pod' })],
    [
      'a missing dependency that is off has',
      {
        'chart/Chart.yaml': needing('condition: "a.b,sub.use"'),
        'chart/values.yaml': 'sub: { use: false }',
      },
    ],
    [
      'a missing dependency whose tag is off has',
      { 'chart/Chart.yaml': needing('tags: [a]'), 'chart/values.yaml': 'tags: { a: false }' },
    ],
  ])('are not those that %s, which needs no helm', async (_case, files) => {
    const { kinds, warnings, model } = await read({ ...base, ...files });
    expect([kinds, warnings, model?.known]).toEqual([['Plain'], [], undefined]);
  });

  it('are found in a chart below the source', async () => {
    const { kinds } = await read({ ...base, ...sub }, 'source: .', printing(crd('More')));
    expect(kinds).toEqual(['More', 'Plain']);
  });

  it('come from no file that is ignored or outside, but from an ignored package', async () => {
    const files = {
      ...base,
      ...sub,
      'chart/.gitignore': 'charts/\n*.local.yaml',
      'chart/crds/a.local.yaml': crd('Local'),
      'secret.yaml': crd('Secret'),
    };
    const script = `fs.writeFileSync(process.env.LOG, fs.readdirSync(process.argv[3], { recursive: true }).sort().join(' '));`;
    const links = { 'chart/crds/b.yaml': 'secret.yaml', 'chart/charts/c.tgz': 'secret.yaml' };
    const { root } = await read(files, undefined, script, links);
    expect(readFileSync(join(root, 'log'), 'utf8')).toBe(
      'Chart.yaml charts charts/sub-1.0.0.tgz crds crds/plain.yaml',
    );
  });

  it.each([
    ['helm', included, 'helm is needed'],
    ['a dependency', { 'chart/Chart.yaml': needing() }, 'The dependency "sub" is missing'],
  ])('are not called unchanged while %s is missing', async (_what, files, warning) => {
    const { root, warnings } = await read({ ...base, ...files });
    expect(warnings[0]).toContain(warning);
    const silent = { progress() {}, warn() {} };
    const { comparisons, unread } = await compareSources('chart', 'chart', silent, { cwd: root });
    expect(unread).toMatchObject([{ place: 'crate in OLD' }, { place: 'crate in NEW' }]);
    expect(comparisons.map((it) => textReport([it], unread).split('\n')[0])).toEqual([
      'crate 1.10.0 → 1.10.0: Nothing differs in what could be read.',
    ]);
  });
});
