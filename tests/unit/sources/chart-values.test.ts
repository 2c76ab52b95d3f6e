import { describe, expect, it } from 'vitest';
import { withoutValueTables } from '../../../src/input/overlays/chart/readme.ts';
import { readSource } from '../../../src/input/read-sources.ts';
import { matchingTags } from '../../../src/input/sources/git/tags.ts';
import { project } from './project.ts';

const crd = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: carts.shop.example.com }
spec:
  group: shop.example.com
  names:
    kind: Cart
    plural: carts
  versions: [{ name: v1, served: true }]
`;
const chart = (folder: string, name: string) => ({
  [`${folder}Chart.yaml`]: `name: ${name}\nversion: 1.0.0`,
  [`${folder}values.yaml`]: `${name}: 1`,
  [`${folder}templates/pod.yaml`]: 'kind: {{ .Values.kind }}',
});
const operator = { 'go.mod': 'module example.com/shop', 'config/crd/bases/carts.yaml': crd };

describe('the values of charts', () => {
  it.each([
    ['a chart with no CRD', chart('', 'web'), ['web: web']],
    ['a chart with one', { ...chart('', 'web'), 'crds/carts.yaml': crd }, ['web: web Cart']],
    ['an operator', { ...operator, ...chart('deploy/chart/', 'web') }, ['shop: web Cart']],
    [
      'an operator with a chart for its CRDs',
      { ...operator, ...chart('charts/crds/', 'crds'), ...chart('charts/web/', 'web') },
      ['shop: web Cart'],
    ],
    [
      'a repository of charts',
      { ...chart('charts/db/', 'db'), ...chart('charts/web/', 'web') },
      ['db: db', 'web: web'],
    ],
  ])('are read from %s', async (_case, files, expected) => {
    const releases = await readSource(project(files), { progress() {}, warn() {} });
    const summaries = releases.map(({ provider, model }) => {
      const names = model.symbols.map((it) => (it.kind === 'values' ? it.inputs[0] : it)?.name);
      return `${provider}: ${names.join(' ')}`;
    });
    expect(summaries).toEqual(expected);
  });
});

it.each([
  ['web-*', ['web-1.0.0', 'web-10.0.0']],
  ['web-api-*', ['web-api-1.0.0']],
  ['w*', ['web-1.0.0', 'web-10.0.0', 'web-api-1.0.0']],
])('the tags like %s are of one chart where it names one', (glob, expected) => {
  expect(matchingTags(glob, ['web-1.0.0', 'web-10.0.0', 'web-api-1.0.0'])).toEqual(expected);
});

describe("a chart's README", () => {
  const readme = (head: string) =>
    `- [All](#all)\n- [Use](#use)\n\n## All\n\n${head}\n|-|-|-|\n| a | b | c |\n\n## Use\n\nRun it.\n`;

  it.each(['| Key | Type | Default | Description |', '| Name  | Description | Value |'])(
    'loses the table %s, and the link to it',
    (head) => {
      expect(withoutValueTables(readme(head))).toBe(
        '- [Use](#use)\n\n## All\n\n\n## Use\n\nRun it.\n',
      );
    },
  );

  it('keeps a table that was written by hand', () => {
    const text = readme('| Parameter | Description | Default |');
    expect(withoutValueTables(text)).toBe(text);
  });
});
