import { afterAll, expect, test } from 'vitest';
import { readUserCode } from '../../../src/input/uses/index.ts';
import { fieldOf, toJson } from '../../../src/values/tree.ts';
import { validateMention } from '../../../src/values/validate-mention.ts';
import { kindWith } from '../../support/kubernetes.ts';
import { Workspace } from '../../support/provdoc.ts';
import { usesIn } from './support.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());
let folders = 0;

const release = kindWith(
  '{type: object, required: [lid], properties: {size: {type: integer}, lid: {type: object, required: [color], properties: {color: {type: string}}}}}',
);
const head = 'apiVersion: demo.dev/v1\nkind: Box\nmetadata: { name: a }\n';
const base = {
  'base/kustomization.yaml': 'resources: [box.yaml]',
  'base/box.yaml': `${head}spec: { size: 1 }`,
};
const overlay = (text: string) => ({ 'app/kustomization.yaml': `resources: [../base]\n${text}` });
const holder = (spec: string) => ({
  'app/a.yaml': `apiVersion: other.io/v1\nkind: Holder\nspec:\n${spec}`,
});

function read(files: Record<string, string>) {
  const folder = String(folders++);
  for (const [name, text] of Object.entries({ ...base, ...files }))
    workspace.write(`${folder}/${name}`, text);
  return readUserCode(['app'], [release], { cwd: `${workspace.dir}/${folder}` });
}

test.each<[string, Record<string, string>, string[]]>([
  ['a base outside the folder', overlay(''), ['sets base/box.yaml:1 Box a {"size":1}']],
  [
    'a patch file, which completes its base',
    {
      ...overlay('patches: [{ path: p.yaml }]'),
      'app/p.yaml': `${head}spec: { size: null, b: 2 }`,
    },
    ['patches app/p.yaml:1 Box a {"size":null,"b":2}', 'sets base/box.yaml:1 Box a {"b":2}'],
  ],
  [
    'an inline JSON patch in a component',
    {
      ...overlay('components: [../part]'),
      'part/kustomization.yaml':
        'patches:\n- target: { kind: B.x }\n  patch: |\n    - op: add\n      path: /spec/b\n      value: 2',
    },
    [
      'patches part/kustomization.yaml:5 Box a {"b":2}',
      'sets base/box.yaml:1 Box a {"size":1,"b":2}',
    ],
  ],
  [
    'a replacement',
    overlay('replacements: [{ targets: [{ select: { kind: Box }, fieldPaths: [spec.b] }] }]'),
    ['sets base/box.yaml:1 Box a {"size":1,"b":null}'],
  ],
  [
    'what cannot be followed',
    { 'app/kustomization.yaml': 'resources:\n- https://example.com/a\n- gone\n- .' },
    [
      'unread app/kustomization.yaml line 2',
      'unread app/kustomization.yaml line 3',
      'unread app/kustomization.yaml ',
    ],
  ],
  [
    'an object in a text',
    holder(`  extraObjects:\n  - |\n${head.replace(/^(?=.)/gm, '    ')}    spec: { b: "\${B}" }`),
    ['sets app/a.yaml:6 Box a {"b":null}'],
  ],
  [
    'a template and a reference',
    holder(
      '  base: { apiVersion: demo.dev/v1, kind: Box, spec: {} }\n  check: { apiVersion: demo.dev/v1, kind: Box, name: a }',
    ),
    ['patches app/a.yaml:4 Box {}', 'names app/a.yaml:5 Holder '],
  ],
  [
    'secrets and YAML 1.1',
    { 'app/a.yaml': `${head}spec:\n  a: ENC[AES256_GCM,data:x]\n  country: NO` },
    ['sets app/a.yaml:1 Box a {"a":null,"country":false}'],
  ],
])('reads %s', async (_, files, expected) => {
  const { mentions, unread } = await read(files);
  const found = mentions
    .filter(({ tokens }) => tokens.includes('demo.dev/v1/Box'))
    .map(({ role, file, line, object, value }) => {
      const spec = fieldOf(value, 'spec');
      return `${role} ${file}:${line} ${object} ${spec ? JSON.stringify(toJson(spec)) : ''}`;
    });
  const missed = unread.map(({ file, place = '' }) => `unread ${file} ${place}`);
  expect([...found, ...missed]).toEqual(expected);
});

test.each([
  ['{ lid: { color: red } }', []],
  ['{ size: 2 }', ['missing-field spec.lid base/box.yaml:4']],
  ['{ lid: {} }', ['missing-field spec.lid.color base/box.yaml:1']],
  ['{ lid: { color: 1 } }', ['type spec.lid.color app/p.yaml:4']],
])('reports each fault of the patch %s once', async (spec, expected) => {
  const patch = { 'app/p.yaml': `${head}spec: ${spec}` };
  const { mentions } = await read({ ...overlay('patchesStrategicMerge: [p.yaml]'), ...patch });
  const found = mentions.flatMap((it) =>
    (validateMention(release, it)?.findings ?? []).map(
      ({ kind, path, line }) => `${kind} ${path.join('.')} ${it.file}:${line}`,
    ),
  );
  expect(found).toEqual(expected);
});

test('an upgrade names the patch that sets a removed field, and not its base', async () => {
  const after = kindWith('{type: object, properties: {size: {type: integer}}}');
  const patch = { 'app/p.yaml': `${head}spec: { lid: { color: red } }` };
  const files = { ...base, ...overlay('patches: [{ path: p.yaml }]'), ...patch };
  const { uses } = await usesIn(release, after, files);
  expect(uses).toEqual(['property-removed spec.lid:app/p.yaml:4']);
});
