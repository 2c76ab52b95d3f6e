import { expect, test } from 'vitest';
import { kindWith, readStrictly } from '../../support/kubernetes.ts';
import { sourceFile } from '../../support/releases.ts';
import { usesIn } from './support.ts';

const object = (properties: string, rest = '') =>
  `{type: object, properties: {${properties}}, ${rest}}`;
const text = (rest = '') => `{type: string, ${rest}}`;
const list = (items: string, rest = '') => `{type: array, items: ${items}, ${rest}}`;
const rule = (cel: string) => `x-kubernetes-validations: [{rule: "${cel}"}]`;
const [a, ab] = [`a: ${text()}`, `a: ${text()}, b: ${text()}`];
const field = (schema: string) => object(`a: ${schema}`);
/** `spec` is on line 4, and its first field on line 5. */
const box = (spec: string, version = 'v1') =>
  `apiVersion: demo.dev/${version}\nkind: Box\nmetadata: {name: box}\nspec:\n  ${spec.replaceAll('\n', '\n  ')}\n`;

const keyed = 'x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a]';
const item = object(ab, 'required: [a]');
const cases: [title: string, before: string, after: string, specs: Record<string, string>][] = [
  ['a removal', object(ab), object(a), { 'a: x\nb: x': 'property-removed spec.b:6', 'a: x': '' }],
  [
    'a requirement',
    object(ab),
    object(ab, 'required: [b]'),
    { 'a: x': 'required-changed spec.b:4', 'b: null': 'required-changed spec.b:4', 'b: x': '' },
  ],
  [
    'a new required field',
    object(a),
    object(ab, 'required: [b]'),
    { 'a: x': 'property-added spec.b:4' },
  ],
  [
    'a requirement in each item',
    field(list(object(ab))),
    field(list(item)),
    { 'a:\n- a: x\n- b: x': 'required-changed spec.a.a:7', '{}': '' },
  ],
  [
    'a default',
    field(text('default: p')),
    field(text('default: q')),
    { '{}': 'default-changed spec.a:4', 'a: p': '' },
  ],
  [
    'a default in an object that has one',
    field(object(`b: ${text('default: p')}`, 'default: {}')),
    field(object(`b: ${text('default: q')}`, 'default: {}')),
    { '{}': 'default-changed spec.a.b:4' },
  ],
  [
    'an enum value',
    field(text('enum: [p, q]')),
    field(text('enum: [p]')),
    {
      'a: q': 'enum-value-removed spec.a:5',
      'a: p': '',
      'a: ${TIER}': 'enum-value-removed spec.a:5?',
    },
  ],
  [
    'one of two constraints',
    field(text()),
    field(text('maxLength: 2, pattern: ^p')),
    { 'a: ppp': 'constraint-changed spec.a:5', 'a: pp': '' },
  ],
  [
    'a bound on items',
    field(list('{type: integer}')),
    field(list('{type: integer, maximum: 5}')),
    { 'a: [5, 6]': 'constraint-changed spec.a:5', 'a: [5]': '' },
  ],
  [
    'a format',
    field(text()),
    field(text('format: date-time')),
    { 'a: soon': 'constraint-changed spec.a:5', 'a: "2020-01-02T03:04:05Z"': '' },
  ],
  [
    'a type',
    field('{x-kubernetes-int-or-string: true}'),
    field(text()),
    { 'a: 1': 'type-changed spec.a:5', 'a: "1"': '' },
  ],
  [
    'declared keys',
    field('{type: object, x-kubernetes-preserve-unknown-fields: true}'),
    field(object(a)),
    { 'a: {z: x}': 'type-changed spec.a:5', 'a: {a: x}': '' },
  ],
  [
    'a choice',
    object(ab),
    object(ab, 'oneOf: [{required: [a]}, {required: [b]}]'),
    { 'a: x\nb: x': 'constraint-changed spec:4', 'a: x': '' },
  ],
  [
    'a rule',
    object(ab),
    object(ab, rule("self.a != 'p'")),
    { 'a: p': 'rule-changed spec:4', 'a: q\nb: ${B}': '', 'a: ${A}': 'rule-changed spec:4?' },
  ],
  [
    'a rule that cannot be evaluated',
    field(text()),
    field(text(rule('isFromTheFuture(self)'))),
    { 'a: x': 'rule-changed spec.a:5?' },
  ],
  [
    'a rule that looks into an item',
    field(`{type: array, items: ${object(ab)}}`),
    field(`{type: array, items: ${object(ab)}, ${rule('has(self[0].b)')}}`),
    { 'a: [{a: x}]': 'rule-changed spec.a:5', 'a: [{b: x}]': '' },
  ],
  ['a rule about change', field(text()), field(text(rule('self == oldSelf'))), { 'a: x': '' }],
  [
    'a set',
    field(list(text())),
    field(list(text(), 'x-kubernetes-list-type: set')),
    { 'a: [p, p]': 'constraint-changed spec.a:5', 'a: [p, q]': '' },
  ],
  [
    'a key of items',
    field(list(item)),
    field(list(item, keyed)),
    { 'a: [{a: p}, {a: p, b: q}]': 'constraint-changed spec.a:5', 'a: [{a: p}, {a: q}]': '' },
  ],
  [
    'a deprecation',
    field(text()),
    field(text('description: "Deprecated: use b."')),
    { 'a: x': 'deprecation-changed spec.a:5', '{}': '' },
  ],
];

test.for(cases)(
  '%s touches only the manifests that it concerns',
  async ([, before, after, specs]) => {
    for (const [spec, expected] of Object.entries(specs)) {
      const { uses } = await usesIn(kindWith(before), kindWith(after), { 'box.yaml': box(spec) });
      expect(uses.join(), spec).toBe(expected);
    }
  },
);

const removal = [kindWith(object(ab)), kindWith(object(a))] as const;

test('documents, lists, aliases, JSON and Terraform are all read', async () => {
  const manifest = '{"apiVersion": "demo.dev/v1", "kind": "Box",\n"spec": {"b": "x"}}';
  const { uses, unread } = await usesIn(...removal, {
    'a.yaml': `\uFEFFkind: Other\n---\n${box('b: x')}`.replaceAll('\n', '\r\n'),
    'b/list.yml': `apiVersion: v1\nkind: List\nitems:\n- ${manifest.replace('\n', '\n  ')}`,
    'c.yaml': `shared: &shared\n  b: x\n${box('<<: *shared')}`,
    'd.json': manifest,
    'e.tf': `resource "kubernetes_manifest" "box" {\n  manifest = ${manifest}\n}`,
    'tsconfig.json': '{ // no manifest\n}',
  });
  const places = ['a.yaml:7', 'b/list.yml:5', 'c.yaml:2', 'd.json:2', 'e.tf:3'];
  expect(uses).toEqual(places.map((place) => `property-removed spec.b:${place}`));
  expect(unread).toEqual([]);
});

test('what cannot be read is named and not quoted, and costs no other document', async () => {
  const { uses, unread, warnings } = await usesIn(...removal, {
    'a.yaml': `token: [hunter2\n---\n${box('b: hunter2')}`,
    'b.yaml': box('{{- if .Values.b }}\nb: x\n{{- end }}'),
    'c.tf': 'resource "kubernetes_manifest" "box" {\n  manifest = yamldecode(file("box"))\n}',
  });
  expect(uses).toEqual(['property-removed spec.b:a.yaml:7']);
  expect(unread.map(({ file, message }) => `${file}: ${message}`)).toEqual([
    'a.yaml: This is not valid YAML.',
    'b.yaml: This is a Helm template that has not been rendered.',
    'c.tf: An expression or a text gives this manifest.',
  ]);
  expect(warnings.join()).not.toContain('hunter2');
});

test('a retired API version touches its manifests, and so does what the move breaks', async () => {
  const version = (name: string, spec: string, isServed = true) =>
    `{name: ${name}, served: ${isServed}, schema: {openAPIV3Schema: ${object(`spec: ${spec}`)}}}`;
  const release = (...versions: string[]) =>
    readStrictly([
      sourceFile(
        'box.yaml',
        `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec: {group: demo.dev, names: {kind: Box}, versions: [${versions.join()}]}`,
      ),
    ]);
  const v1 = version('v1', field(text('maxLength: 1')));
  const { uses, changes } = await usesIn(
    release(version('v1beta1', object(ab)), v1),
    release(version('v1beta1', object(ab), false), v1),
    { 'box.yaml': `${box('a: long\nb: x', 'v1beta1')}---\n${box('a: x')}` },
  );
  expect(uses).toEqual([
    'served-changed :1',
    'constraint-changed spec.a:5',
    'property-removed spec.b:6',
  ]);
  expect(changes[0].advice).toBe('Write `apiVersion: demo.dev/v1`.');
});

test.for([
  ['{{- if .Values.box }}', '{{- end }}', true],
  ['{{- range $box := .Values.boxes -}}', '{{ end }}', true],
  ['{% if box %}', '{% endif %}', true],
  ['{{- if .Capabilities.APIVersions.Has "demo.dev/v1" }}', '{{- end }}', false],
  ['{{- if .Values.box }}', '{{- else }}\n  a: x\n{{- end }}', false],
] as const)('an object between %j and %j is read: %s', async ([open, close, isRead]) => {
  const { uses, unread } = await usesIn(...removal, {
    'a.yaml': `${open}\n${box('b: x')}${close}\n`,
  });
  expect(uses).toEqual(isRead ? ['property-removed spec.b:6'] : []);
  expect(unread.some(({ file }) => file === 'a.yaml')).toBe(!isRead);
});

test.for([
  ['./apps', true],
  ['./', true],
  ['./cluster/apps/', true],
  ['./apps/prod', false],
  ['./other', false],
] as const)('a patch of Flux for %s completes every overlay: %s', async ([path, isComplete]) => {
  const patch = `{target: {kind: Box}, patch: '[{op: add, path: /spec/b, value: x}]'}`;
  const { uses } = await usesIn(kindWith(object(ab)), kindWith(object(ab, 'required: [b]')), {
    'base/box.yaml': box('a: x'),
    'apps/prod/kustomization.yaml': 'resources: [../../base/box.yaml]',
    'apps/test/kustomization.yaml': 'resources: [../../base/box.yaml]',
    'flux.yaml': `apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nspec: {path: ${path}, patches: [${patch}]}`,
  });
  expect(uses).toEqual(isComplete ? [] : ['required-changed spec.b:base/box.yaml:4']);
});
