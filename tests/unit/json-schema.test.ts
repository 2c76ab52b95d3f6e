import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import type { Release } from '../../src/model/release.ts';
import { matches } from '../../src/values/patterns.ts';
import { jsonSchemas } from '../../src/writers/json-schema/index.ts';
import { portablePattern } from '../../src/writers/json-schema/patterns.ts';
import { chartRelease } from '../support/chart-release.ts';
import { contextOf } from '../support/documents.ts';
import { kindWith } from '../support/kubernetes.ts';

function schemaOf(release: Release) {
  const [[path, make]] = jsonSchemas(contextOf(release), 'https://docs.test');
  return { path, schema: JSON.parse(JSON.stringify(make())) as Record<string, object> };
}

function accepts(release: Release, fields: object): boolean {
  const ajv = addFormats.default(new Ajv({ strict: false }));
  const manifest = { apiVersion: 'demo.dev/v1', kind: 'Box', metadata: { name: 'a' }, ...fields };
  return ajv.validate(schemaOf(release).schema, manifest);
}

const withField = (schema: string, more = '') =>
  kindWith(`{type: object, properties: {a: ${schema}}, ${more}}`);

it('is named as kubeconform expects, and says what a field is for', () => {
  const { path, schema } = schemaOf(
    withField('{type: string, description: A size., enum: [s, m], default: s}'),
  );
  expect(path).toBe('demo.dev/box_v1.json');
  const url = 'https://docs.test/demo/1/resources/demo.dev/v1/Box/#spec.a';
  expect(schema.properties).toHaveProperty('spec.properties.a', {
    description: `A size.\n\n${url}`,
    markdownDescription: `A size.\n\n[Reference](<${url}>)`,
    type: ['string', 'null'],
    enum: ['s', 'm', null],
    default: 's',
  });
});

describe('a field', () => {
  const kept = 'x-kubernetes-preserve-unknown-fields: true';
  const pair = 'type: object, properties: {x: {type: string}, y: {type: string}}';
  it.each<[string, unknown[], unknown[]]>([
    ['{x-kubernetes-int-or-string: true}', [1, '1%', null], [1.5, true]],
    ['{type: integer, format: int32, minimum: 0, exclusiveMinimum: true}', [1], [0, 2 ** 31]],
    ['{type: string, pattern: "\\\\A[[:alpha:]]+\\\\z"}', ['ab'], ['a1', ':]']],
    ['{type: string, format: byte}', ['YQ==', 'YWI=', 'YWJj'], ['YQ=', '']],
    ['{type: string, pattern: "(?i)^on$"}', ['On'], ['no']],
    ['{type: string, not: {pattern: "(?m)^a"}}', ['b'], []],
    ['{type: string, format: uri}', ['/path', 'https://a.test'], ['path']],
    [
      '{type: array, items: {type: string}, x-kubernetes-list-type: set}',
      [['a']],
      [['a', 'a'], [null]],
    ],
    ['{type: array, items: {type: string, nullable: true}}', [[null]], [[1]]],
    ['{type: object}', [{}], [{ x: 1 }]],
    ['{type: object, additionalProperties: {type: string}}', [{ x: 'a', y: null }], [{ x: 1 }]],
    [`{${pair}, minProperties: 1}`, [{ x: 'a', y: null }], [{}, { x: null }]],
    [`{${pair}, oneOf: [{required: [x]}, {required: [y]}]}`, [{ x: 'a', y: null }], [{ x: null }]],
    [
      `{type: object, properties: {x: {type: string, default: ip}, y: {type: string}}, oneOf: [
        {properties: {x: {enum: [ip]}, y: {format: ipv4}}}, {properties: {x: {not: {enum: [ip]}}}}]}`,
      [{ y: '10.0.0.1' }, { x: null }, { x: 'name', y: 'a' }],
      [{ y: 'a' }],
    ],
    [`{${pair}}`, [{ x: 'a' }], [{ z: 'a' }]],
    [`{${pair}, ${kept}}`, [{ z: { deep: 1 } }], [{ x: 1 }]],
    [
      `{${pair}, oneOf: [{required: [x]}, {required: [y]}]}`,
      [{ x: 'a' }, null],
      [{}, { x: 'a', y: 'b' }],
    ],
    [
      `{type: object, ${kept}, x-kubernetes-embedded-resource: true}`,
      [{ apiVersion: 'v1', kind: 'Pod', spec: {} }],
      [{ spec: {} }],
    ],
  ])('%s', (schema, good, bad) => {
    const verdicts = [...good, ...bad].map((a) => accepts(withField(schema), { spec: { a } }));
    expect(verdicts).toEqual([...good.map(() => true), ...bad.map(() => false)]);
  });

  it.each([
    ['{type: string}', false, false],
    ['{type: string, nullable: true}', false, true],
    ['{type: string, default: s}', true, true],
  ])('that is required, %s, may be absent (%s) or null (%s)', (schema, absent, isNull) => {
    const release = withField(schema, 'required: [a]');
    expect([{}, { a: null }].map((spec) => accepts(release, { spec }))).toEqual([absent, isNull]);
  });
});

it.each([
  [{ generateName: 'a-', finalizers: ['x'], creationTimestamp: null }, true],
  [{ name: 'Upper' }, false],
  [{ name: 'a', label: {} }, false],
  [{}, false],
  [{ name: '' }, false],
  [{ name: '', generateName: 'a' }, true],
  [{ generateName: 'A-' }, false],
  [{ name: 'a', namespace: 'a.b' }, false],
  [{ name: 'a', namespace: 'a-b', labels: { 'a.io/B': '' }, annotations: { 'A.io/b': '?' } }, true],
  [{ name: 'a', labels: { 'A.io/b': 'c' } }, false],
  [{ name: 'a', labels: { a: 'b c' } }, false],
  [{ name: 'a', annotations: { 'a b': '' } }, false],
])('takes the metadata %j: %s', (metadata, verdict) => {
  expect(accepts(withField('{type: string}'), { metadata })).toBe(verdict);
});

it('checks only the names in a status that the server drops', () => {
  const fields = 'status: {type: object, required: [ready], properties: {ready: {type: boolean}}}';
  const own = kindWith('{type: string}', { fields, version: 'subresources: {status: {}}' });
  expect([{}, { readdy: true }].map((status) => accepts(own, { status }))).toEqual([true, false]);
  expect(accepts(kindWith('{type: string}', { fields }), { status: {} })).toBe(false);
});

it('writes none for a version that is not served', () => {
  const release = withField('{type: string}');
  for (const symbol of release.symbols)
    if (symbol.kind !== 'function' && symbol.kubernetes) symbol.kubernetes.served = false;
  expect(jsonSchemas(contextOf(release))).toEqual([]);
});

it('writes one file for kinds whose names differ only in case', () => {
  const release = withField('{type: string}');
  const twins = release.symbols.map((box) => ({ ...box, name: 'BOX', token: 'demo.dev/v1/BOX' }));
  const files = jsonSchemas(contextOf({ ...release, symbols: [...release.symbols, ...twins] }));
  expect(files.map(([, make]) => make())).toMatchObject([{ title: 'BOX' }]);
});

describe('a pattern', () => {
  const texts = [
    '',
    ...Array.from('aAbBkK\u212A-_]{. \n\r\u00A0é7'),
    'ab',
    'aB',
    'AB',
    'a.b',
    'a{,2}',
  ];
  it.each(
    String.raw`(?i)^(ab|k)$ ^a(?i)b$ ^(?i:a)b$ (?i)a(?-i)b ((?i)a)b (?i)^[^a-k]$ (?i)^\w$ (?i)^[\S]$
      ^.$ (?s)^.$ ^\s$ ^\S$ ^[^\s]$ ^[\w-.]$ ^[]a]$ ^[^]a]$ ^[a-]$ ^[a-b-k]$ \-|\_ ^a{,2}$ ^a{1,2}$ ]
      ^\Qa.b\E$ (?P<x>a)b ^\pL$ ^\p{^Lu}$ \x{e9}|\101|\x2e ^[[:upper:]_]+$ \Aa\z (?U)a+b`.split(
      /\s+/,
    ),
  )('%s means the same in Go and JavaScript', (pattern) => {
    const portable = portablePattern(pattern) ?? expect.unreachable();
    const matched = texts.filter((text) => matches(pattern, text));
    expect(texts.filter((text) => new RegExp(portable, 'u').test(text))).toEqual(matched);
    expect(texts.filter((text) => matches(portable, text))).toEqual(matched);
  });

  it.each(['(?m)^a', '\\p{Greek}', '(?i)é', '[[:^alpha:]]', '^*a', '('])(
    '%s is left out',
    (pattern) => {
      expect(portablePattern(pattern)).toBeUndefined();
    },
  );
});

describe("a chart's values", () => {
  const release = chartRelease('size: 1\nmode: ""\nweb: { port: 80 }', {
    required: ['mode', 'web'],
    properties: {
      mode: { type: 'string', minLength: 1 },
      web: { additionalProperties: false, properties: { port: { type: 'integer' } } },
    },
  });

  it.each([
    [{ size: 1, mode: '', web: { port: 80 } }, true],
    [{}, true],
    [{ web: { port: null } }, true],
    [{ size: 'large', unlisted: 1 }, true],
    [{ web: { port: 'http' } }, false],
    [{ web: { prot: 80 } }, false],
  ])('%j is accepted: %s', (values, expected) => {
    expect(new Ajv({ strict: false }).validate(schemaOf(release).schema, values)).toBe(expected);
  });
});
