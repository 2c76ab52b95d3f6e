import { describe, expect, test } from 'vitest';
import { exampleOf, exampleWith } from '../../../src/examples/index.ts';
import { dataOf } from '../../../src/examples/tree.ts';
import { objectTypesIn } from '../../../src/model/lookup.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { terraformRelease } from '../../support/terraform.ts';
import { kindWith, manifestOf, pulumiExample, text } from './support.ts';

const object = (properties: object, required: string[] = []) => ({
  type: 'object',
  properties,
  required,
});
const listOf = (items: object) => ({ type: 'array', items });
const saying = (description: string) => ({ ...text, description });
const number = { type: 'integer' };
const keyRef = object({ name: text, key: text, namespace: text });
const container = object({ name: text, args: listOf(text), image: saying('Overrides it.') }, [
  'name',
]);

describe('a minimal example of a kind that requires nothing', () => {
  test.each<[string, object, object]>([
    [
      'sets what the thing is made of, and what is vital in that',
      { annotations: text, debug: { type: 'boolean' }, containers: listOf(container) },
      { containers: [{ name: 'my-container', image: 'nginx:1.27' }] },
    ],
    [
      'leaves out what only adds to the thing',
      { containers: { ...listOf(container), description: 'Injects sidecars.' }, replicas: number },
      { replicas: 2 },
    ],
    [
      'sets what a description calls required',
      { colour: text, flavour: saying('What it tastes of. This field is required.') },
      { flavour: 'my-flavour' },
    ],
    [
      'takes a field with a default before it stays empty',
      { note: text, size: { ...number, default: 3 } },
      { size: 3 },
    ],
    [
      'takes a switch where there is nothing else',
      { enabled: { type: 'boolean' } },
      { enabled: true },
    ],
    [
      'takes a value from a list of values',
      { policy: saying('Exactly one of: `keep`, `free`.') },
      { policy: 'keep' },
    ],
    [
      'takes a value from a list whose quotes are escaped',
      { parent: saying("This can be either \\'topics\\' or \\'domains\\'.") },
      { parent: 'topics' },
    ],
    [
      'takes a value from a choice of two bare words',
      { action: saying('What to do. The value is either allow or deny.') },
      { action: 'allow' },
    ],
    [
      "gives a map's values their format",
      { data: { type: 'object', additionalProperties: { type: 'string', format: 'byte' } } },
      { data: { key: 'ZXhhbXBsZQ==' } },
    ],
    [
      'asks for storage in a volume claim',
      {
        claim: object(
          {
            accessModes: listOf(text),
            resources: object({ requests: { type: 'object', additionalProperties: text } }, [
              'requests',
            ]),
          },
          ['resources'],
        ),
      },
      { claim: { resources: { requests: { storage: '10Gi' } } } },
    ],
    [
      'takes none from a list of fields',
      { left: saying('Exactly one of: `left`, `right`.'), right: text },
      { left: 'my-left' },
    ],
    ['sets nothing that only forces a replacement', { keepers: listOf(text) }, {}],
    ['takes a key of a real size', { keyBits: { type: 'integer' } }, { keyBits: 2048 }],
    [
      'gives a certificate as PEM',
      { clientTlsCert: saying('Required.') },
      { clientTlsCert: '-----BEGIN CERTIFICATE-----...' },
    ],
    [
      'gives a port its number',
      { port: object({ protocol: text, name: text, number: { type: 'integer', default: 80 } }) },
      { port: { number: 80 } },
    ],
    ['makes up no finalizer', { finalizers: listOf(text) }, {}],
    [
      'says what a kind is attached to',
      { color: text, parentRefs: listOf(object({ name: text }, ['name'])) },
      { parentRefs: [{ name: 'my-parent' }] },
    ],
    ['makes up no version', { version: text, color: text }, { color: '#336699' }],
    [
      'takes the usual way to log in, with the name and key of its secret',
      {
        auth: object({
          sessionTokenSecretRef: keyRef,
          accessKeyIDSecretRef: keyRef,
          secretAccessKeySecretRef: keyRef,
        }),
      },
      {
        auth: {
          accessKeyIDSecretRef: { name: 'my-secret', key: 'access-key-id' },
          secretAccessKeySecretRef: { name: 'my-secret', key: 'secret-access-key' },
        },
      },
    ],
  ])('%s', (_title, properties, spec) => {
    expect(manifestOf('minimal', { properties }).data.spec).toEqual(spec);
  });

  test('sets both halves of a login', () => {
    const properties = { login: object({ password: keyRef, realm: text, username: text }) };
    const { spec } = manifestOf('minimal', { required: ['login'], properties }).data;
    expect(spec).toEqual({
      login: { password: { name: 'my-password', key: 'my-key' }, username: 'admin' },
    });
  });
});

test.each([
  ['A ConfigMap with the certificate.', { group: '', kind: 'ConfigMap' }],
  ['The target.', { group: '', kind: 'Service' }],
])('the kind and group of a reference described as "%s" agree', (description, reference) => {
  const properties = { group: saying('Such as "example.com".'), kind: saying('As in "Service".') };
  const to = { ...object(properties, ['group', 'kind']), description };
  expect(manifestOf('minimal', { required: ['to'], properties: { to } }).data.spec).toEqual({
    to: reference,
  });
});

test('a full example spends its budget on what matters first', () => {
  const filler = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`a${at}`, text]));
  const containers = listOf({ $ref: '#/types/demo:index:Container' });
  const { data, isCut } = pulumiExample(
    'full',
    { inputProperties: { ...filler, containers } },
    { 'demo:index:Container': object({ ...filler, image: text }) },
  );
  expect([data.containers, isCut]).toEqual([[{ image: 'nginx:1.27' }], true]);
});

describe('what authors show', () => {
  const minimal = (release: Release, token: string) => {
    const symbol = release.symbols.find((it) => it.token === token);
    return symbol && dataOf(exampleOf(release, symbol, 'minimal').fields);
  };
  const fenced = (tag: string, code: string) => `## Example Usage\n\n\`\`\`${tag}\n${code}\n\`\`\``;

  test.each([
    ['typescript', 'const a = new demo.Mount("a", {\n  mountPoint: "kv",\n  engines: ["v2"],\n});'],
    ['python', 'a = demo.Mount("a",\n  mount_point="kv",\n  engines=["v2"])'],
    ['ts', 'new demo.Mount("a", { mountPoint: "kv", /* url: "x" */ engines: ["v2"], gone: 1 })'],
  ])('in %s under another resource gives fields and values', (tag, code) => {
    const inputProperties = { mountPoint: text, engines: listOf(text), url: text };
    const release = pulumiRelease({
      resources: {
        'demo:index:Mount': { inputProperties },
        'demo:index:Role': { description: fenced(tag, code) },
      },
    });
    expect(minimal(release, 'demo:index:Mount')).toEqual({ mountPoint: 'kv', engines: ['v2'] });
  });

  test('in HCL reaches through a reference, and to the same input of other resources', () => {
    const attributes = (name: string) => ({
      [name]: { type: 'string', required: true, description: `The ${name}.` },
    });
    const code =
      'resource "demo_mount" "a" {\n  path = "pki"\n}\n\nresource "demo_role" "b" {\n  backend = demo_mount.a.path\n}';
    const release = terraformRelease({
      resource_schemas: {
        demo_mount: { block: { attributes: attributes('path') } },
        demo_role: {
          block: { attributes: attributes('backend'), description: fenced('hcl', code) },
        },
        demo_key: { block: { attributes: attributes('backend') } },
      },
    });
    expect(['demo_mount', 'demo_role', 'demo_key'].map((it) => minimal(release, it))).toEqual([
      { path: 'pki' },
      { backend: 'pki' },
      { backend: 'pki' },
    ]);
  });

  test.each(['{ size: "large" }', '{ size: [[[{ ', '{ size: 99.5 }'])(
    'is not copied when it is wrong, as %s is',
    (inputs) => {
      const description = fenced('typescript', `new demo.Widget("a", ${inputs})`);
      const resource = { description, inputProperties: { size: number }, requiredInputs: ['size'] };
      expect(pulumiExample('minimal', resource).data).toEqual({ size: 10 });
    },
  );
});

test.each([
  ['- **retention_policy** (String) Exactly one of: `keep` and `free`.', 'keep'],
  ['* `retention_policy` - Either `keep` or `free`.', 'keep'],
  [
    '- `retention_policy` Either `a` or `b`.\n- `retention_policy` Either `c` or `d`.',
    'my-retention-policy',
  ],
])(
  'an undescribed input takes its value from the one item about it in %j',
  (description, value) => {
    const inputs = {
      inputProperties: { retentionPolicy: text },
      requiredInputs: ['retentionPolicy'],
    };
    expect(pulumiExample('minimal', { description, ...inputs }).data).toEqual({
      retentionPolicy: value,
    });
  },
);

test('there is no example of fields that a rule keeps apart', () => {
  const rules = [{ rule: '!(has(self.left) && has(self.right))' }];
  const release = kindWith({
    properties: { left: text, right: text },
    'x-kubernetes-validations': rules,
  });
  const [symbol] = release.symbols;
  const [spec] = symbol.inputs.filter(({ name }) => name === 'spec');
  const [left, right] = objectTypesIn(release, spec.type)[0].properties;
  const fieldsWith = (...wanted: Property[]) =>
    exampleWith(release, symbol, 'minimal', new Set(wanted))?.fields;
  expect(dataOf(fieldsWith(right) ?? []).spec).toEqual({ right: 'my-right' });
  expect(fieldsWith(left, right)).toBeUndefined();
});
