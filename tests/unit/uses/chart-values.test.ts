import { expect, test } from 'vitest';
import { readChartValues } from '../../../src/input/uses/charts/index.ts';
import { UserFiles } from '../../../src/input/uses/files.ts';
import type { Finds } from '../../../src/input/uses/user-file.ts';
import { fieldsOf } from '../../../src/values/tree.ts';

function keysIn(text: string): string[] {
  const found: string[] = [];
  const finds: Finds = {
    mention: ({ value }) => found.push(...fieldsOf(value).map(([key, it]) => `${key}:${it.line}`)),
    unread: ({ place }) => found.push(`unread ${place}`),
    unreadable: (_, { place }) => found.push(`unreadable ${place}`),
    note: ({ message }) => found.push(message),
  };
  const disk = new UserFiles({ wanted: /\.yaml$/, exclude: [], finds });
  readChartValues([{ label: 'a.yaml', text }], ['shop'], finds, disk);
  return found;
}

const flux = 'apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nspec:\n';
const shop = `${flux}  chart: {spec: {chart: shop}}\n`;
const fromMap = `${shop}  valuesFrom: [{kind: ConfigMap, name: m}]\n`;

test.each([
  ['a HelmRelease', `${shop}  values: {a: 1}`, ['a:5']],
  ['another chart', `${flux}  chart: {spec: {chart: other}}\n  values: {a: 1}`, []],
  [
    'a ConfigMap',
    `${fromMap}---\nkind: ConfigMap\nmetadata: {name: m}\ndata:\n  values.yaml: |\n    a: 1\n`,
    ['a:11'],
  ],
  ['a ConfigMap that is not at hand', fromMap, ['unread line 5']],
  [
    'an Application',
    'apiVersion: argoproj.io/v1alpha1\nspec:\n  source:\n    chart: shop\n    helm:\n      values: |\n        a: 1\n      parameters: [{name: b.c}]',
    ['a:7', 'b:8'],
  ],
  ['a Helmfile', 'releases:\n- chart: repo/shop\n  values: [{a: 1}]', ['a:3']],
  ['a kustomization', 'helmCharts:\n- {name: shop, repo: r, valuesInline: {a: 1}}', ['a:2']],
])('finds the values in %s', (_, text, keys) => {
  expect(keysIn(text)).toEqual(keys);
});
