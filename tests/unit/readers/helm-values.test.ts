import { describe, expect, test } from 'vitest';
import { readReleases } from '../../../src/input/readers/index.ts';
import type { Problem } from '../../../src/model/problem.ts';
import type { Property } from '../../../src/model/property.ts';

/** Each property by its dotted path, with the object type that it holds. */
function read(values: string, more: Record<string, string | object> = {}) {
  const texts = {
    'Chart.yaml': { name: 'shop', version: '1.0.0' },
    'values.yaml': values,
    ...more,
  };
  const files = Object.entries(texts).map(([path, it]) => ({
    path,
    label: path,
    text: () => (typeof it === 'string' ? it : JSON.stringify(it)),
  }));
  const warnings: Problem[] = [];
  const [release] = readReleases(files, (problem) => warnings.push(problem));
  const objects = release?.types.filter((type) => type.kind === 'object') ?? [];
  const named = (prefix: string, properties: Property[]) =>
    properties.map((it) => {
      const path = prefix + it.name;
      return [path, { ...it, object: objects.find(({ name }) => name === path) }] as const;
    });
  const keys = Object.fromEntries([
    ...named('', release?.symbols[0]?.inputs ?? []),
    ...objects.flatMap(({ name, properties }) => named(`${name}.`, properties)),
  ]);
  return { keys, warnings };
}

test.each([
  ['a: yes', { default: true, type: { name: 'boolean' }, known: { properties: 'docs' } }],
  ['a: 0755', { default: 493 }],
  ['a: [2024-01-01, 1:30, ., e5]', { default: ['2024-01-01', '1:30', '.', 'e5'] }],
  ['a: [1_000, 1e3, 0o7, .inf]', { default: [1000, 1000, 7, '.inf'] }],
  ['a: [\n1\n]', { default: [1] }],
  ['a: 1\na: 2', { default: 2 }],
  ['b: &name a\n*name : 2', { default: 2 }],
  ['a:\n  b: 1\n  # c: {{ .Release.Name }}', { type: { constraints: { unlisted: ['c'] } } }],
  ['a: {}', { type: { kind: 'map' } }],
  ['a: { b: 1 }', { object: { known: { properties: 'docs' } } }],
  ['a: { b: 1 }\n---\na: { c: 2 }', { object: { properties: [{ name: 'b' }, { name: 'c' }] } }],
  ['a:\n  b: 1\n  # c: 1', { type: { constraints: { unlisted: ['c'] } } }],
  ['a:\n  b: 1\n  # @ignored\n  c: 1', { type: { constraints: { unlisted: ['c'] } } }],
  ['a: { b.c: 1 }', { type: { constraints: { freeForm: true } } }],
  ['# -- (int) One\na:', { type: { name: 'integer' } }],
  ['a: []\n# - name: x\nb: 1', { example: [{ name: 'x' }] }],
  ['a: {}\n  # x: 1', { example: { x: 1 } }],
  ['# -- One\n# @section -- First\na: 1', { section: 'First' }],
  ['## @section First\n\nb: 1\na: 1', { section: 'First' }],
  ['# -- DEPRECATED: use b\na: 1', { deprecation: '' }],
])('reads %j', (text, expected) => {
  expect(read(text).keys.a).toMatchObject(expected);
});

test.each([
  ['# -- One\n# two\na: 1', 'a', 'One\ntwo'],
  ['# -- One\r\na: 1\r\n', 'a', 'One'],
  ['# -- One\n# @default -- the name\na:', 'a', 'One\n\nDocumented default: the name'],
  ['# @schema\n# type: string\n# @schema\n# -- One\na:', 'a', 'One'],
  ['# a.b -- One\n\na:\n  b: 1', 'a.b', 'One'],
  ['## @param a.b [array] One\n## @param a.c Two\n##\na:\n  b: []\n  c: 1', 'a.c', 'Two'],
  ['## @param a.b One\n##\na:\n  b: 1', 'a', undefined],
  ['## @extra b One\na: 1', 'b', 'One'],
  ['a: 1\n# One\n# +docs:property\n# b: 1\n', 'b', 'One'],
  ['a:\n  x: 1\n  # -- One\n  # b: 1\n\n  # -- Two\n  c: 1', 'a.b', 'One'],
  ['labels:\n  # -- One\n  a.b/c: 1', 'labels.a.b/c', 'One'],
  ['a:\n  # -- One\n  - b: 1', 'a.b', 'One'],
  ['a: &a\n  # -- One\n  b: 1\nc: *a', 'c.b', 'One'],
  ['# One\n# If not, two\na: 1', 'a', 'One\n\nIf not, two'],
  ['## One\n##\na: 1', 'a', 'One'],
  ['a: 1 # How many\nb: 1', 'a', 'How many'],
  ['a: # How many\nb: 1', 'a', 'How many'],
  ['a: "x # y z" # How many', 'a', 'How many'],
  ['a: [b: 1, {}] # How many', 'a', 'How many'],
  ['b: &b 1\na: *b # How many', 'a', 'How many'],
  ['a: # How many\n  b: 1', 'a', undefined],
  ['a:\n  # -- One | two\n  - >\n    # x', 'a', '- `>`: One | two'],
  ['b: &b\n  # -- One\n  c: 1\na: { <<: *b, c: 2 }', 'a.c', 'One'],
  ['# One, such as:\n# x: 1\na: {}', 'a', 'One, such as:\n\n~~~yaml\nx: 1\n~~~'],
  ['## @param a One\n## e.g:\na: ""', 'a', 'One'],
  ['# -- One, e.g.\na: []\n# - x', 'a', 'One'],
  ['# One. For example:\na: {}', 'a', 'One.'],
  ['# E.g.:\na: 1', 'a', undefined],
  ['# See the example\na: 1', 'a', 'See the example'],
  ['# One, e.g. two\na: 1', 'a', 'One, e.g. two'],
  ['# Default values for shop.\na: 1', 'a', undefined],
  ['a:\n\n  # About b\nb: 1', 'a', undefined],
  ['# a -- One\n# @default -- two\n\na:', 'a', 'One\n\nDocumented default: two'],
  ['# About b\n# b: 1\na: 1', 'a', undefined],
  ['b: {}\n  # About b\na: 1', 'a', undefined],
  ['b: []\n# - x\n# One\na: 1', 'a', 'One'],
  ['b: |\n  # -- text\na: 1', 'a', undefined],
])('in %j, describes %s', (text, path, description) => {
  const { keys } = read(text);
  expect(Object.keys(keys)).toContain(path);
  expect(keys[path]?.description).toBe(description);
});

test('hides what is ignored', () => {
  expect(Object.keys(read('# @ignored\na: { b: 1 }\nc: 1').keys)).toEqual(['c']);
});

test.each([
  ['resources: { limits: {} }', 'resources', 'io.k8s.api.core.v1.ResourceRequirements'],
  ['securityContext: { fsGroup: 1 }', 'securityContext', 'io.k8s.api.core.v1.PodSecurityContext'],
  ['securityContext: { runAsUser: 1 }', 'securityContext', undefined],
  ['livenessProbe: { enabled: true }', 'livenessProbe', undefined],
])('names the core type of %j only on evidence', (text, name, coreType) => {
  expect(read(text).keys[name]?.object?.coreType).toBe(coreType);
});

test.each([
  'a: !vault secret',
  'a: {{ .Release.Name }}',
  'a: [x, !vault secret]',
  'a: { b: 1, c: !vault secret }',
  'a: []\n# - name: {{ .Release.Name }}',
])('shows no null for what %j leaves open', (text) => {
  const { keys } = read(text);
  expect(Object.keys(keys)).toContain('a');
  expect(JSON.stringify(Object.values(keys))).not.toContain('null');
});

test('names the place of invalid YAML', () => {
  expect(() => read('a: 1\n b: [')).toThrow(/values.yaml: line \d.*Invalid YAML/);
});

describe('a schema', () => {
  const text = { type: 'string' };
  const closed = { properties: { b: text }, additionalProperties: false };
  test.each([
    ['a: x', { enum: ['x', 'y'] }, { type: { constraints: { values: ['x', 'y'] } } }],
    ['a: 1', { exclusiveMinimum: 0 }, { type: { constraints: { exclusiveMinimum: true } } }],
    ['a:', { type: ['string', 'null'] }, { type: { constraints: { nullable: true } } }],
    [
      'a: x',
      { $ref: '#/$defs/text' },
      { type: { name: 'string' }, known: { properties: 'schema' } },
    ],
    ['a: x', { oneOf: [text, { type: 'integer' }] }, { type: { kind: 'union' } }],
    ['a: {}', { allOf: [closed] }, { object: { known: { properties: 'schema' } } }],
    ['a: { b: x }', { properties: { b: text } }, { object: { known: { properties: 'docs' } } }],
    ['a: {}', { patternProperties: { '.*': text } }, { type: { element: { name: 'string' } } }],
    ['a: {}', { properties: { b: { $ref: '#/properties/a' } } }, { type: { kind: 'named' } }],
    ['a: x', text, { required: false, requiredWithDefault: true }],
    ['a:', text, { required: true }],
    ['a: { c: 1 }', { required: ['b'] }, { required: true }],
  ])('with %j and %j', (values, a, expected) => {
    const schema = { properties: { a }, required: ['a'], $defs: { text } };
    expect(read(values, { 'values.schema.json': schema }).keys.a).toMatchObject(expected);
  });

  test('says that it follows no reference to another file', () => {
    const schema = { properties: { a: { $ref: 'other.json' } } };
    expect(read('a: 1', { 'values.schema.json': schema }).warnings).toMatchObject([
      { place: 'properties.a.$ref' },
    ]);
  });
});

test('puts subcharts under their alias, below the values of the parent', () => {
  const dependencies = [
    { name: 'db', alias: 'store', condition: 'store.enabled' },
    { name: 'far' },
  ];
  const { keys } = read('store: { port: 2 }', {
    'Chart.yaml': { name: 'shop', version: '1.0.0', dependencies },
    'charts/db/Chart.yaml': { name: 'db' },
    'charts/db/values.yaml': '# -- The port\nport: 1\nglobal: { zone: a }',
  });
  expect(keys).toMatchObject({
    'store.port': { default: 2, description: 'The port' },
    'store.enabled': { type: { name: 'boolean' } },
    'global.zone': { type: { name: 'string' } },
    far: { type: { kind: 'map' }, known: { properties: 'unknown' } },
  });
  expect(keys.db).toBeUndefined();
});
