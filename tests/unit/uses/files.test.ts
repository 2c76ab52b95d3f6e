import { symlinkSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { clueTo } from '../../../src/input/uses/clues.ts';
import { readUserCode } from '../../../src/input/uses/index.ts';
import type { Release } from '../../../src/model/release.ts';
import { toJson } from '../../../src/values/tree.ts';
import { Workspace } from '../../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const releaseOf = (ecosystem: string, symbol: object) =>
  ({ name: 'demo', ecosystem, symbols: [{ kind: 'resource', name: 'Box', ...symbol }] }) as Release;
const kubernetes = releaseOf('kubernetes', {
  token: 'demo.dev/v1/Box',
  kubernetes: { group: 'demo.dev', version: 'v1' },
});
const terraform = releaseOf('terraform', { token: 'demo_box' });
const pulumi = releaseOf('pulumi', { token: 'demo:index:Box' });
const box = 'apiVersion: demo.dev/v1\nkind: Box\n';

test.each([
  ["{ apiVersion: 'demo.dev/v1' }", kubernetes, true],
  ["demo.v1.box.new('a')", kubernetes, true],
  ["import { Box } from './imports/demo.dev';", kubernetes, true],
  ['func run(box *v1.Box) {', kubernetes, false],
  ['apiGroups: [demo.dev]\nresources: [boxes]', kubernetes, false],
  ['kind: CustomResourceDefinition\nspec:\n  names:\n    kind: Box', kubernetes, false],
  ['// A Box, with demo.dev/owner set', kubernetes, false],
  ['resource "demo_box" "{{ name }}" {', terraform, true],
  ['{ resource: { demo_box: { a: {} } } }', terraform, true],
  ["from '@cdktf/provider-demo/lib/box'", terraform, true],
  ['terraform apply -target=demo_box.a', terraform, false],
  ['demo_box = "large"', terraform, false],
  ['import pulumi_demo as demo', pulumi, true],
  ['import * as other from "@pulumi/demo-other";', pulumi, false],
])('whether %j seems to use the provider', (text, release, expected) => {
  expect(clueTo([release])(text)).toBe(expected);
});

test('each file of a folder is read, passed over or listed', async () => {
  const files = {
    '.flux/a.yaml': box,
    'a-lock.yaml': box,
    'binary.json': '\0',
    'b.yaml.j2': `${box}spec: #{ spec }#`,
    '._a.yaml': '\0',
    'a.yaml~': box,
    '.git/a.yaml': box,
    'old/a.yaml': box,
    'README.md': box,
    'broken.yaml': 'a: [',
    'loop.yaml.j2': `${box}{% for a in b %}\na: 1\n{% endfor %}`,
    'main.jsonnet': "{ kind: 'Box' }",
  };
  for (const [name, text] of Object.entries(files)) workspace.write(`all/${name}`, text);
  workspace.write('empty/notes.txt', box);
  workspace.write('outside.yaml', box);
  symlinkSync('self.yaml', `${workspace.dir}/all/self.yaml`);
  symlinkSync('..', `${workspace.dir}/all/up`);
  const options = { cwd: workspace.dir, exclude: ['./all/old'] };
  const { mentions, unread } = await readUserCode(['all', 'empty'], [kubernetes], options);
  expect(mentions.map(({ file }) => file)).toEqual([
    'all/.flux/a.yaml',
    'all/a-lock.yaml',
    'all/b.yaml.j2',
  ]);
  expect(unread.map(({ file }) => file)).toEqual(['all/loop.yaml.j2', 'all/main.jsonnet', 'empty']);
});

test.each([
  [
    `${box}spec:\n  a: {{ .Values.a }}-x\n  b: 1\n  c:\n    {{- toYaml .Values.c | nindent 4 }}`,
    kubernetes,
    { spec: { a: null, b: 1, c: null } },
  ],
  [
    'config:\n  demo:a: {type: string}\n  demo:b: "true"\n  demo:c: {default: x}',
    pulumi,
    { a: null, b: null, c: 'x' },
  ],
])('what %j leaves open is a hole', async (text, release, expected) => {
  const { mentions } = await readUserCode([{ label: 'a.yaml', text }], [release], { cwd: '.' });
  expect(mentions.map(({ value }) => toJson(value))).toMatchObject([expected]);
});

test.each([
  ['apiVersion: demo.dev/v1', 1],
  ['kind: Box\nmetadata: {name: a}', 1],
  ['apiVersion: {{ .Values.api }}\nkind: Box', 1],
  ['apiVersion: {{ .Values.api }}\nkind: Deployment', 0],
  ['apiVersion: v2\nname: chart', 0],
])('half a name, as in %j, is listed if it is the provider’s', async (text, count) => {
  const { unread } = await readUserCode([{ label: 'a.yaml', text }], [kubernetes], { cwd: '.' });
  expect(unread).toHaveLength(count);
});
