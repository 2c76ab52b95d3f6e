import { expect, test } from 'vitest';
import type { Release } from '../../../src/model/release.ts';
import { guidesOn } from '../../../src/diff/uses/guides.ts';
import { kindWith, readStrictly } from '../../support/kubernetes.ts';
import { sourceFile } from '../../support/releases.ts';
import { terraformRelease } from '../../support/terraform.ts';
import { usesIn } from './support.ts';

const object = (properties: string) => `{type: object, properties: {${properties}}}`;
const fields = { v1beta1: 'a: {type: string}, b: {type: string}', v1: 'a: {type: string}' };
type Version = keyof typeof fields;

function serving(...names: Version[]) {
  const versions = names.map(
    (name) =>
      `{name: ${name}, served: true, schema: {openAPIV3Schema: ${object(`spec: ${object(fields[name])}`)}}}`,
  );
  const spec = `{group: demo.dev, names: {kind: Box}, versions: [${versions.join()}]}`;
  const crd = `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec: ${spec}`;
  return readStrictly([sourceFile('box.yaml', crd)]);
}
const box = (version: string, spec: string) => ({
  'box.yaml': `apiVersion: demo.dev/${version}\nkind: Box\nmetadata: {name: box}\nspec: {${spec}}`,
});

test.for<[Version[], Version[]]>([
  [['v1beta1'], ['v1']],
  [['v1beta1', 'v1'], ['v1']],
  [
    ['v1beta1', 'v1'],
    ['v1beta1', 'v1'],
  ],
])('from %j to %j, a manifest fails until it is wholly moved', async ([old, now]) => {
  const check = (version: string, spec: string) =>
    usesIn(serving(...old), serving(...now), box(version, spec));
  expect((await check('v1', 'a: x, b: x')).uses).toEqual(['property-removed spec.b:4']);
  expect((await check('v2', 'a: x')).uses).toEqual(['symbol-removed :1']);
  expect(await check('v1', 'a: x')).toMatchObject({ uses: [], unread: [], notes: [] });
  expect(await check('v1', 'typo: x')).toMatchObject({
    uses: [],
    notes: [{ file: 'box.yaml', place: 'line 4' }],
  });
});

test('files in which nothing matches are not checked', async () => {
  const { unread } = await usesIn(serving('v1'), serving('v1'), { 'a.yaml': 'kind: Other' });
  expect(unread).toMatchObject([{ message: expect.stringContaining('None of the') as string }]);
});

test.for([
  ['default: p', 'default: q'],
  ['default: p', ''],
  ['', 'default: q'],
])('from "%s" to "%s", a default breaks only those who leave it out', async ([old, now]) => {
  const release = (rest?: string) => kindWith(object(`a: {type: string, ${rest}}`));
  const changesWith = async (spec: string) =>
    (await usesIn(release(old), release(now), box('v1', spec))).changes;
  expect(await changesWith('')).toMatchObject([{ kind: 'default-changed', severity: 'breaking' }]);
  expect(await changesWith('a: x')).toEqual([]);
});

test('an argument that is no longer computed is named where it is set, and breaks nothing', async () => {
  const release = (computed: boolean) => {
    const attributes = { data: { type: 'string', optional: true, computed } };
    return terraformRelease({ resource_schemas: { demo_box: { block: { attributes } } } });
  };
  const { changes } = await usesIn(release(true), release(false), {
    'main.tf': 'resource "demo_box" "a" {}\nresource "demo_box" "b" {\ndata = "x"\n}',
  });
  expect(changes).toMatchObject([{ severity: 'compatible', uses: [{ line: 3 }] }]);
});

test('only the guide to this upgrade is pointed to', () => {
  const guide = (major: number) => ({
    name: `version-${major}-upgrade`,
    title: `Version ${major} Upgrade Guide`,
    description: '- demo_box\n\n## Resource `demo_box`\n\nGone.\n\n## demo_box_lid\n\nKept.',
  });
  const release: Release = { ...serving('v1'), articles: [guide(5), guide(6)] };
  const upgrade = { provider: 'demo', from: '5.100.0', to: '6.0.0', changes: [] };
  expect(guidesOn(['demo_box', 'demo_bag'], { ...upgrade, releases: [release, release] })).toEqual([
    'The guide "Version 6 Upgrade Guide" names demo_box under "Resource demo_box".',
  ]);
});
