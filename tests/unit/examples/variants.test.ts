import { expect, test } from 'vitest';
import type { Example } from '../../../src/examples/example.ts';
import { exampleOf, variantsOf } from '../../../src/examples/index.ts';
import { dataOf } from '../../../src/examples/tree.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { pulumiExample, text } from './support.ts';

const ref = (name: string) => ({ $ref: `#/types/demo:index:${name}` });
const settings = { type: 'object', properties: { type: text, url: text } };
const types = { 'demo:index:A': settings, 'demo:index:B': settings };

function examplesOf(inputProperties: object, requiredInputs: string[] = [], more = {}) {
  const resources = { 'demo:index:Widget': { inputProperties, requiredInputs } };
  const release = pulumiRelease({ resources, types: { ...types, ...more } });
  const [symbol] = release.symbols.filter(({ name }) => name === 'Widget');
  const minimal = exampleOf(release, symbol, 'minimal');
  return {
    small: [minimal, ...variantsOf(release, minimal)],
    full: exampleOf(release, symbol, 'full'),
  };
}

const namesIn = ({ fields }: Example) => fields.map(({ property }) => property.name).join(' ');

test.each<[string, object, string[]]>([
  [
    'clouds among their like',
    { aws: ref('A'), gcp: ref('A'), opaque: ref('A') },
    ['opaque', 'aws', 'gcp'],
  ],
  [
    'names that end alike',
    { fileBackend: ref('A'), sqlBackend: ref('A'), webBackend: ref('A') },
    ['fileBackend', 'sqlBackend', 'webBackend'],
  ],
  [
    'inputs of which a description wants one',
    { left: { ...text, description: 'Exactly one of `left`, `right` must be set.' }, right: text },
    ['left', 'right'],
  ],
])('%s get a variant each, and are never set together', (_title, inputs, names) => {
  const { small, full } = examplesOf(inputs);
  expect(small.map(namesIn)).toEqual(names);
  expect(small.map(({ variant }) => variant)).toEqual(names);
  expect(namesIn(full)).toBe(names[0]);
});

test('each type of a union gets a variant, with its own tag', () => {
  const discriminator = { propertyName: 'type', mapping: { a: ref('A').$ref, b: ref('B').$ref } };
  const { small } = examplesOf({ to: { oneOf: [ref('A'), ref('B')], discriminator } }, ['to']);
  expect(small.map(({ fields }) => dataOf(fields))).toMatchObject([
    { to: { type: 'a' } },
    { to: { type: 'b' } },
  ]);
});

test('the halves of a login are one alternative', () => {
  const auth = {
    type: 'object',
    properties: { user: ref('A'), password: ref('A'), oidc: ref('A') },
  };
  const { small } = examplesOf({ auth: ref('Auth') }, ['auth'], { 'demo:index:Auth': auth });
  const taken = small.map(({ fields }) =>
    Object.keys(dataOf(fields).auth ?? {})
      .sort()
      .join(' '),
  );
  expect(taken.sort()).toEqual(['oidc', 'password user']);
});

test('objects that merely stand side by side are no alternatives', () => {
  const { small, full } = examplesOf({ network: ref('A'), storage: ref('A') });
  expect([small.length, namesIn(full)]).toEqual([1, 'network storage']);
});

test.each([
  ['config', 'configFile'],
  ['roleId', 'roleName'],
  ['url', 'urls'],
  ['content', 'url'],
])('%s and %s are forms of one setting, of which an example has one', (one, other) => {
  const { fields } = pulumiExample('full', { inputProperties: { [one]: text, [other]: text } });
  expect(fields).toHaveLength(1);
});

test('making the full example leaves the minimal one as it is', () => {
  const login = { type: 'object', properties: { password: text }, required: ['password'] };
  const inputProperties = { admin: ref('Login'), guest: ref('Login'), note: text };
  const release = pulumiRelease({
    resources: { 'demo:index:Widget': { inputProperties, requiredInputs: ['admin'] } },
    types: { 'demo:index:Login': login },
  });
  const [symbol] = release.symbols.filter(({ name }) => name === 'Widget');
  const made = (['minimal', 'full', 'minimal'] as const).map((it) =>
    exampleOf(release, symbol, it),
  );
  expect(made.map((it) => [namesIn(it), ...it.secrets.map(({ name }) => name)])).toEqual([
    ['admin', 'password'],
    ['admin guest note', 'adminPassword', 'guestPassword'],
    ['admin', 'password'],
  ]);
});
