import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { readInput, readSources } from '../../../src/input/read-sources.ts';
import { withoutActions } from '../../../src/input/sources/chart/actions.ts';
import { describeProblem, type Problem } from '../../../src/model/problem.ts';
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
) {
  const root = project({
    'provdoc.yaml': `providers:\n  crate:\n    versions:\n      - { ${entry} }`,
    ...files,
    ...(script && { 'bin/helm': `#!${process.execPath}\nconst fs = require('fs');\n${script}` }),
  });
  if (script) chmodSync(join(root, 'bin/helm'), 0o755);
  setEnvironment({ PATH: join(root, 'bin'), LOG: join(root, 'log') });
  const warnings: string[] = [];
  const warn = (problem: Problem) => void warnings.push(describeProblem(problem));
  const settings = resolveSettings({}, warn, root);
  const sources = settings.sources.map((source) => ({ ...source, provider: undefined }));
  const { releases, problems } = await readSources(
    { ...settings, sources },
    { warn, progress() {} },
    (input) => readInput(input, warn),
  );
  const model = releases[0]?.model;
  const kinds = model?.symbols.map(({ name }) => name);
  return { root, model, kinds, warnings, problems: problems.map(describeProblem) };
}

const printing = (text: string) =>
  `fs.writeFileSync(process.env.LOG, process.argv.slice(2).join('|'));
   console.log(${JSON.stringify(`---\n# Source: crate/templates/hard.yaml\n${text}`)});`;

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
    expect(readFileSync(join(root, 'log'), 'utf8')).toBe(
      `template|${join(root, 'chart')}|--include-crds|--values|${join(root, 'v.yaml')}`,
    );
  });

  it.each([
    ['helm is needed, and is not on the PATH', 'source: chart', undefined],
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
