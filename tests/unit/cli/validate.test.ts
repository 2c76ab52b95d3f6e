import { resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { validate } from '../../../src/index.ts';
import { Workspace } from '../../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const schema =
  '{type: object, properties: {spec: {type: object, properties: {country: {type: string}}}}}';
const versions = `[{name: v1, served: true, schema: {openAPIV3Schema: ${schema}}}]`;
workspace.write(
  'crd.yaml',
  `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec: {group: demo.dev, names: {kind: Box}, versions: ${versions}}`,
);
const box = (country: string) =>
  `apiVersion: demo.dev/v1\nkind: Box\nmetadata: {name: box}\nspec: {country: ${country}}`;
workspace.write('good.yaml', box('SE'));
workspace.write('bad.yaml', box('NO'));
workspace.write('prod/kustomization.yaml', 'resources: [../good.yaml]\npatches: [{path: p.yaml}]');
workspace.write('prod/p.yaml', box('DK'));
workspace.write('broken.yaml', box('['));

test.concurrent.for([
  [['good.yaml'], 'text', 0, /1 object in 1 file/],
  [['good.yaml', 'broken.yaml'], 'markdown', 2, /### Not checked/],
  [['bad.yaml', 'broken.yaml'], 'github', 1, /^::error file=bad\.yaml,line=4,.*spec\.country/m],
] as const)('%j as %s exits with %i', async ([paths, format, status, output]) => {
  const result = await workspace.run(
    'validate',
    ...paths,
    '--against',
    'crd.yaml',
    '--format',
    format,
  );
  expect(result).toMatchObject({ status, stdout: expect.stringMatching(output) as string });
});

test('the API gives the findings, and passes over what is excluded', async () => {
  const options = {
    cwd: workspace.dir,
    against: ['crd.yaml'],
    exclude: ['broken.*', 'kinds.json'],
  };
  expect(await validate('.', options)).toMatchObject({
    findings: [{ file: 'bad.yaml', line: 4, severity: 'error' }],
    unread: [],
    checked: { files: 3, objects: 2 },
  });
});

test.for([
  ['demo.dev/v1', 'Boxx', 1, 0],
  ['demo.dev/v2', 'Box', 1, 0],
  ['demo.dev/v1', 'Pallet', 0, 1],
] as const)('%s %s gives %i errors, and %i unread', async ([apiVersion, kind, errors, unread]) => {
  workspace.write('kinds.json', { apiVersion, kind, metadata: { name: 'a' } });
  const found = await validate('kinds.json', { cwd: workspace.dir, against: ['crd.yaml'] });
  expect([found.findings.length, found.unread.length]).toEqual([errors, unread]);
});

test('a named manifest is not also read as Terraform', async () => {
  const against = ['lockbox-operator', 'lockbox-terraform'].map((it) => resolve('schemas', it));
  const sample = resolve('schemas/lockbox-operator/0.4.0/examples/rotation.yaml');
  expect(await validate(sample, { cwd: workspace.dir, against })).toMatchObject({
    unread: [],
    checked: { objects: 1 },
  });
});
