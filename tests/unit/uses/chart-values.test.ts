import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withUses } from '../../../src/build/used-in.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { readUserCode } from '../../../src/input/uses/index.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import type { TypeRef } from '../../../src/model/types.ts';
import { validateCode } from '../../../src/values/validate-code.ts';
import { chartRelease } from '../../support/chart-release.ts';

const [docs, schema] = [{ properties: 'docs' }, { properties: 'schema' }] as const;
const text: TypeRef = { kind: 'primitive', name: 'string' };
const key = (name: string, type: TypeRef, more?: Partial<Property>): Property => ({
  name,
  type,
  required: false,
  known: docs,
  ...more,
});
const release: Release = {
  name: 'shop',
  ecosystem: 'kubernetes',
  format: 'helm-values',
  configuration: [],
  symbols: [
    {
      kind: 'values',
      token: 'values',
      name: 'values',
      module: '',
      ecosystem: 'helm',
      chart: { name: 'shop' },
      known: docs,
      inputs: [
        key('color', text, { default: 'red' }),
        key('labels', { kind: 'map', element: { kind: 'primitive', name: 'any' } }),
        key('image', { kind: 'named', token: 'image' }, { known: schema }),
      ],
      outputs: [],
      methods: [],
      aliases: [],
    },
  ],
  types: [
    {
      kind: 'object',
      token: 'image',
      name: 'image',
      module: '',
      known: schema,
      properties: [key('tag', text, { requiredWithDefault: true, default: '1', known: schema })],
    },
  ],
};

function folderOf(files: Record<string, string>): string {
  const cwd = mkdtempSync(join(tmpdir(), 'values-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return cwd;
}

async function remarksOn(
  files: Record<string, string>,
  path: string,
  chart = release,
): Promise<string[]> {
  const code = await readUserCode([path], [chart], { cwd: folderOf(files) });
  const { remarks } = validateCode(code, [{ title: 'shop', release: chart, urlOf: () => '' }]);
  return [
    ...remarks.map((it) => `${it.file}:${it.line} ${it.severity} ${it.path}`),
    ...code.unread.map((it) => `${it.file} unread`),
  ];
}

test.each([
  ['colour: x', ['a.yaml:1 warning colour']],
  ['colour: {a: [b]}', ['a.yaml:1 warning colour']],
  ['apiVersion: v1', ['a.yaml:1 warning apiVersion']],
  ['color: [x]', ['a.yaml:1 warning color']],
  ['image: {tga: x}', ['a.yaml:1 error image.tga']],
  ['image: {tag: [x]}', ['a.yaml:1 error image.tag']],
  ['image: {tag: null}', ['a.yaml:1 error image.tag']],
  ['image: {}\ncolor: null\nlabels: {a: b}\nglobal: {a: b}', []],
  ['color: [', ['a.yaml unread']],
])('judges the named file %j', async (values, remarks) => {
  expect(await remarksOn({ 'a.yaml': values }, 'a.yaml')).toEqual(remarks);
});

test.each([
  ['db: {size: x}', ['a.yaml:1 error db.size']],
  ['db: {size: x}\nuseDb: false', []],
  ['db: {size: x}\ntags: {data: false}', []],
  ['db: {size: x}\ntags: {data: false}\nuseDb: true', ['a.yaml:1 error db.size']],
  ['web: {size: x, enabled: false}', ['a.yaml:1 error web.size']],
])('skips only a subchart that is switched off in %j', async (values, remarks) => {
  const sized = { properties: { size: { type: 'integer' }, enabled: { type: 'boolean' } } };
  const dependencies = [{ name: 'db', condition: 'useDb', tags: ['data'] }];
  const chart = chartRelease(
    'a: 1',
    { properties: { web: sized } },
    { dependencies },
    {
      'charts/db/Chart.yaml': 'name: db\nversion: 1.0.0',
      'charts/db/values.schema.json': JSON.stringify(sized),
    },
  );
  expect(await remarksOn({ 'a.yaml': values }, 'a.yaml', chart)).toEqual(remarks);
});

const flux =
  'apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: a}\nspec:\n';
const shop = `${flux}  chart: {spec: {chart: shop}}\n`;
const fromMap = `${shop}  valuesFrom: [{kind: ConfigMap, name: m}]\n`;
const terraform = 'resource "helm_release" "a" {\n  chart = "shop"\n';
const at = (...places: string[]) => places.map((place) => `${place} warning x`);

test.each<[string, Record<string, string>, string[]]>([
  ['a HelmRelease', { 'a.yaml': `${shop}  values: {x: 1}` }, at('a.yaml:6')],
  ['another chart', { 'a.yaml': `${flux}  chart: {spec: {chart: other}}\n  values: {x: 1}` }, []],
  [
    'a chart in Git',
    {
      'a.yaml': `${flux}  chart: {spec: {chart: ./charts/shop, sourceRef: {kind: GitRepository}}}\n  values: {x: 1}`,
    },
    at('a.yaml:6'),
  ],
  [
    'an overlay',
    {
      'a.yaml': shop,
      'b.yaml': `${flux}  values: {x: 1}`,
      'kustomization.yaml': 'resources: [a.yaml]\npatches: [{path: b.yaml}]',
    },
    at('b.yaml:5'),
  ],
  [
    'a ConfigMap',
    {
      'a.yaml': fromMap,
      'm.yaml':
        'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: m}\ndata:\n  values.yaml: |\n    x: 1\n',
    },
    at('m.yaml:6'),
  ],
  [
    'a generated ConfigMap',
    {
      'a.yaml': fromMap,
      'v.yaml': 'x: 1',
      'kustomization.yaml': 'configMapGenerator: [{name: m, files: [values.yaml=v.yaml]}]',
    },
    at('v.yaml:1'),
  ],
  ['a ConfigMap that is not at hand', { 'a.yaml': fromMap }, ['a.yaml unread']],
  [
    'an Application',
    {
      'a.yaml':
        'apiVersion: argoproj.io/v1alpha1\nkind: Application\nspec:\n  source:\n    chart: shop\n    helm:\n      values: |\n        x: 1\n      parameters: [{name: x}]',
    },
    at('a.yaml:8', 'a.yaml:9'),
  ],
  ['a Helmfile', { 'a.yaml': 'releases:\n- chart: repo/shop\n  values: [{x: 1}]' }, at('a.yaml:3')],
  [
    'a layer that a later one replaces',
    {
      'a.yaml': 'releases:\n- chart: repo/shop\n  values: [{image: {tag: [1]}}, {image: {tag: a}}]',
    },
    [],
  ],
  [
    'a kustomization',
    { 'kustomization.yaml': 'helmCharts:\n- {name: shop, repo: r, valuesInline: {x: 1}}' },
    at('kustomization.yaml:2'),
  ],
  [
    'a parent chart',
    {
      'Chart.yaml': 'apiVersion: v2\nname: mall\ndependencies: [{name: shop, alias: s}]',
      'values.yaml': 'y: 1\ns: {x: 1}',
      'values-dev.yaml': 's: {x: 1}',
    },
    at('values-dev.yaml:1', 'values.yaml:2'),
  ],
  [
    'Terraform',
    { 'a.tf': `${terraform}  values = ["x: 1"]\n  set {\n    name = "x"\n    value = 1\n  }\n}` },
    at('a.tf:3', 'a.tf:4'),
  ],
  ['nothing in a template', { 'a.yaml': 'kind: {{ .Values.kind }}\n{{ include "a" . }}: [' }, []],
  [
    'an expression in Terraform',
    { 'a.tf': `${terraform}  values = var.values\n}` },
    ['a.tf unread'],
  ],
  [
    'files tied by name or place',
    { 'shop-values.yaml': 'x: 1', 'shop/values.yaml': 'x: 1', 'shop-db/values.yaml': 'x: 1' },
    at('shop-values.yaml:1', 'shop/values.yaml:1'),
  ],
  [
    'a file that only looks like the chart’s',
    { 'a.yaml': 'color: a\nimage: {}', 'b.yaml': 'on: push' },
    ['a.yaml unread'],
  ],
])('finds the values of %s', async (_, files, remarks) => {
  expect((await remarksOn(files, '.')).sort()).toEqual(remarks);
});

const renamed = structuredClone(release);
for (const input of renamed.symbols.flatMap(({ inputs }) => inputs))
  if (input.name === 'color') input.name = 'colorName';

async function upgrade(text: string, arePins: boolean, before = release, after = renamed) {
  const changes = diffReleases(before, after);
  return withUses([{ provider: 'shop', releases: [before, after], changes }], ['.'], {
    cwd: folderOf({ 'a.yaml': text }),
    arePins,
    warn: () => undefined,
    judge: (_, found) => found,
  });
}

test('a key that is set and gone may break, and names its successor', async () => {
  const { comparisons } = await upgrade(`${shop}  values: {color: blue}`, false);
  expect(comparisons[0]?.changes).toMatchObject([
    { path: 'color', may: true, replacement: ['colorName'], uses: [{ file: 'a.yaml', line: 6 }] },
  ]);
});

test('so may one that was only commented out, but not one that was never known', async () => {
  const [before, after] = [chartRelease('a: 1\n# tag: x\n'), chartRelease('a: 1')];
  const { comparisons } = await upgrade(`${shop}  values: {tag: b, c: d}`, false, before, after);
  expect(comparisons[0]?.changes).toMatchObject([{ path: 'tag', may: true, uses: [{ line: 6 }] }]);
});

test('files that use nothing of a release pass only where they pin it', async () => {
  expect((await upgrade('a: 1', true)).unread).toEqual([]);
  expect((await upgrade('a: 1', false)).unread).toHaveLength(1);
});
