import { expect, test } from 'vitest';
import { exampleBounds } from '../../../src/examples/bounds.ts';
import { depthOf, sizeOf } from '../../../src/examples/tree.ts';
import { pulumiExample, text } from './support.ts';

const ref = (name: string) => ({ $ref: `#/types/demo:index:${name}` });
const object = (properties: object, required: string[] = []) => ({
  type: 'object',
  properties,
  required,
});
const numbered = <Entry>(count: number, entry: (at: number) => [string, Entry]) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => entry(at)));

test('optional inputs that are deprecated, constant or foreign are left out, and cut nothing', () => {
  const inputProperties = {
    note: text,
    old: { ...text, deprecationMessage: 'Gone.' },
    needed: { ...text, deprecationMessage: 'Gone.' },
    kind: { ...text, const: 'Widget' },
    peer: { $ref: '#/resources/demo:index:Widget' },
    foreign: { $ref: '/other/v1.0.0/schema.json#/types/other:index:Thing' },
  };
  const resource = { inputProperties, requiredInputs: ['needed'], properties: { arn: text } };
  expect(Object.keys(pulumiExample('minimal', resource).data)).toEqual(['needed']);
  const { data, isCut } = pulumiExample('full', resource);
  expect([Object.keys(data).sort(), isCut]).toEqual([['needed', 'note'], false]);
});

test('a union takes its enum or its tagged object, and an enum no deprecated member', () => {
  const discriminator = { propertyName: 'type', mapping: { dog: ref('Dog').$ref } };
  const inputProperties = {
    size: { oneOf: [text, ref('Size')] },
    pet: { oneOf: [ref('Dog'), ref('Cat')], discriminator },
  };
  const { data } = pulumiExample(
    'minimal',
    { inputProperties, requiredInputs: ['size', 'pet'] },
    {
      'demo:index:Size': {
        ...text,
        enum: [{ value: 'S', deprecationMessage: 'No.' }, { value: 'M' }],
      },
      'demo:index:Dog': object({ type: text, breed: text }),
      'demo:index:Cat': object({ type: text }),
    },
  );
  expect(data).toEqual({ size: 'M', pet: { type: 'dog' } });
});

test('secrets are never literals, and have names of their own', () => {
  const inputProperties = {
    admin: { ...ref('Login'), secret: true },
    nextToken: text,
    password: { ...text, default: 'changeme' },
    '9-pin': { type: 'integer', secret: true },
  };
  const types = { 'demo:index:Login': object({ password: text, user: text }) };
  const { secrets, data } = pulumiExample('full', { inputProperties }, types);
  expect(secrets.map(({ name, type }) => `${name} ${type}`).sort()).toEqual([
    'adminPassword string',
    'password string',
    'secret9Pin integer',
    'user string',
  ]);
  expect(data.nextToken).toBe('my-next-token');
});

test.each([
  ['client_key', '', true],
  ['keyPem', '', true],
  ['httpAuth', '', true],
  ['signingKey', 'The private key that signs.', true],
  ['signingKey', 'The path of the private key.', false],
  ['publicKeyPem', '', false],
])('%s, described as "%s", being secret is %s', (name, description, expected) => {
  const inputProperties = { [name]: { ...text, description } };
  expect(pulumiExample('full', { inputProperties }).secrets.length === 1).toBe(expected);
});

test('a secret object keeps to what it requires and to its login', () => {
  const login = { ...ref('Login'), secret: true };
  const types = {
    'demo:index:Login': object({ host: text, password: text, note: text }, ['host']),
  };
  const { secrets } = pulumiExample('full', { inputProperties: { from: login, to: login } }, types);
  expect(secrets.map(({ name }) => name)).toEqual([
    'fromHost',
    'fromPassword',
    'toHost',
    'toPassword',
  ]);
});

test.each<[string, object, boolean]>([
  ['group', { default: '', description: 'For example, "example.com".' }, false],
  ['name', { default: '' }, true],
  ['type', {}, false],
  ['syncMode', {}, false],
  ['type', { description: 'One of `a` or `b`.' }, true],
  ['contentType', {}, true],
])('an optional %s with %j being shown is %s', (name, schema, expected) => {
  const inputProperties = { [name]: { ...text, ...schema } };
  expect(name in pulumiExample('full', { inputProperties }).data).toBe(expected);
});

test.each([
  [1, 'object'],
  [5, 'resource'],
])(
  'between a resource and an object that requires %i fields, a union takes the %s',
  (count, kind) => {
    const properties = numbered(count, (at) => [`input${at}`, text]);
    const peer = { oneOf: [ref('Data'), { $ref: '#/resources/demo:index:Widget' }] };
    const { fields } = pulumiExample(
      'minimal',
      { inputProperties: { peer }, requiredInputs: ['peer'] },
      { 'demo:index:Data': object(properties, Object.keys(properties)) },
    );
    expect(fields[0]?.value.kind).toBe(kind);
  },
);

test.each([
  [exampleBounds.values, false],
  [exampleBounds.values + 1, true],
])('with %i inputs, being cut is %s', (count, expected) => {
  const inputProperties = numbered(count, (at) => [`input${at}`, text]);
  const { fields, isCut } = pulumiExample('full', { inputProperties });
  expect([fields.length, isCut]).toEqual([exampleBounds.values, expected]);
});

test('the budget goes to the top level first', () => {
  const types = { 'demo:index:Wide': object(numbered(200, (at) => [`input${at}`, text])) };
  const { data } = pulumiExample('full', { inputProperties: { a: ref('Wide'), z: text } }, types);
  expect(Object.keys(data)).toEqual(['a', 'z']);
});

function fanning(required: string[]) {
  return numbered(60, (at) => {
    const next = at < 59 ? ref(`T${at + 1}`) : text;
    return [`demo:index:T${at}`, object({ left: next, right: next, note: text }, required)];
  });
}

test('optional types that fan out stay within the bounds', () => {
  const { fields, isCut } = pulumiExample(
    'full',
    { inputProperties: { root: ref('T0') } },
    fanning([]),
  );
  expect(fields.map(({ value }) => [sizeOf(value), depthOf(value) <= exampleBounds.depth])).toEqual(
    [[exampleBounds.values, true]],
  );
  expect(isCut).toBe(true);
});

test('required types that fan out end', () => {
  const resource = { inputProperties: { root: ref('T0') }, requiredInputs: ['root'] };
  const { data, isCut } = pulumiExample('minimal', resource, fanning(['left', 'right']));
  expect(JSON.stringify(data).length).toBeLessThan(100_000);
  expect(isCut).toBe(true);
});

test.each<[string, object, unknown, boolean]>([
  ['itself', ref('Node'), {}, true],
  ['a list of itself', { type: 'array', items: ref('Node') }, [], false],
  ['itself or text', { oneOf: [ref('Node'), text] }, 'my-next', false],
])('a type that requires %s ends', (_title, next, expected, cut) => {
  const resource = { inputProperties: { root: ref('Node') }, requiredInputs: ['root'] };
  const { data, isCut } = pulumiExample('minimal', resource, {
    'demo:index:Node': object({ next }, ['next']),
  });
  expect([data, isCut]).toEqual([{ root: { next: expected } }, cut]);
});
