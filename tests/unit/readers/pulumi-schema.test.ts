import { describe, expect, test } from 'vitest';
import type { Problem } from '../../../src/model/problem.ts';
import { indexOf, isResource } from '../../../src/model/lookup.ts';
import { pulumiRelease } from '../../support/releases.ts';

const string = { type: 'string' };
const text = { kind: 'primitive', name: 'string' };
const shape = { kind: 'named', token: 'demo:a/b:Shape' };
const provider = { kind: 'resource', token: 'pulumi:providers:demo' };

function read(schema: object) {
  const warnings: Problem[] = [];
  const release = pulumiRelease(schema, (problem) => warnings.push(problem));
  return { release, warnings, ...indexOf(release) };
}

function readProperty(spec: unknown) {
  const { resources, warnings } = read({
    version: 'v1.0.0',
    types: { 'demo:a/b:Shape': { type: 'object' } },
    resources: { 'demo:index:Box': { inputProperties: { p: spec } } },
  });
  return { property: resources.get('demo:index:Box')?.inputs[0], warnings };
}

describe('type expressions', () => {
  test.each([
    [{ type: 'object' }, { kind: 'map', element: text }],
    [
      { type: 'array', items: string, plain: true },
      { kind: 'array', element: text, plain: true },
    ],
    [{ $ref: 'pulumi.json#/Asset' }, { kind: 'primitive', name: 'asset' }],
    [{ $ref: '#/types/demo:a/b:Shape', type: 'string' }, shape],
    [{ $ref: '#/types/demo:a%2Fb:Shape' }, shape],
    [{ $ref: '/demo/v1.0.0/schema.json#/types/demo:a%2Fb:Shape' }, shape],
    [{ $ref: '#/resources/demo:index:Box' }, { kind: 'resource', token: 'demo:index:Box' }],
    [{ $ref: '#/provider' }, provider],
    [{ $ref: '#/resources/pulumi:providers:demo' }, provider],
    [
      { $ref: '/demo/v0.9.0/schema.json#/types/demo:a%2Fb:Shape' },
      { ...shape, kind: 'external', provider: 'demo', version: '0.9.0', target: 'type' },
    ],
    [
      { $ref: 'https://example.com/aws/v6.0.0/schema.json#/provider' },
      {
        kind: 'external',
        provider: 'aws',
        version: '6.0.0',
        target: 'resource',
        token: 'pulumi:providers:aws',
      },
    ],
    [
      {
        type: 'string',
        oneOf: [string, { $ref: '#/types/demo:a/b:Shape' }],
        discriminator: { propertyName: 'kind', mapping: { s: '#/types/demo:a%2Fb:Shape' } },
      },
      {
        kind: 'union',
        members: [text, shape],
        fallback: 'string',
        discriminator: { property: 'kind', mapping: [{ value: 's', token: shape.token }] },
      },
    ],
  ])('%j', (spec, type) => {
    const { property, warnings } = readProperty(spec);
    expect(property?.type).toEqual(type);
    expect(warnings).toEqual([]);
  });

  test('a dangling reference keeps its name, and the warning names the symbol', () => {
    const { property, warnings } = readProperty({ $ref: '#/types/demo:x:100%', type: 'string' });
    expect(property?.type).toEqual({ kind: 'unresolved', name: 'demo:x:100%', fallback: 'string' });
    expect(warnings).toMatchObject([{ place: 'resources["demo:index:Box"].inputProperties.p' }]);
  });
});

test.each([
  [{ type: 'boolean', default: false }, { default: false }],
  [{ type: 'integer', const: 0 }, { constant: 0 }],
  [{ type: 'integer', default: '3' }, { default: 3 }],
  [{ ...string, default: '' }, { default: '' }],
  [{ ...string, defaultInfo: { environment: ['B', 'A'] } }, { environment: ['B', 'A'] }],
  [
    { ...string, secret: true, deprecationMessage: '' },
    { secret: true, deprecation: undefined },
  ],
  [{ ...string, replaceOnChanges: true }, { replaceOnChange: 'sdk' }],
  [{ ...string, willReplaceOnChanges: true }, { replaceOnChange: 'provider' }],
  [{ ...string, language: { csharp: { name: 'Q' } } }, { csharpName: 'Q' }],
])('property %j', (spec, expected) => {
  expect(readProperty(spec)).toMatchObject({ property: expected, warnings: [] });
});

test.each([
  [null, 'p'],
  [{ type: 'text' }, 'p'],
  [{ type: 'array' }, 'p.items'],
  [{ type: 'integer', default: 'n/a' }, 'p.default'],
  [{ type: 'object', properties: { a: string } }, 'p.properties'],
  [{ ...string, secret: 'maybe' }, 'p.secret'],
  [{ ...string, defaultInfo: { environment: [{}] } }, 'p.defaultInfo.environment[0]'],
])('the malformed property %j is kept, with a warning at %s', (spec, place) => {
  const { property, warnings } = readProperty(spec);
  expect(property?.name).toBe('p');
  expect(warnings[0]?.place).toBe(`resources["demo:index:Box"].inputProperties.${place}`);
});

test.each([
  [{ properties: 3 }, 'properties'],
  [{ required: ['typo'] }, 'required'],
  [{ methods: { open: 'demo:index:Box/open' } }, 'methods.open'],
])('the malformed resource %j gives a warning at %s', (spec, place) => {
  expect(read({ resources: { 'demo:index:Box': spec } }).warnings).toMatchObject([
    { place: `resources["demo:index:Box"].${place}` },
  ]);
});

test.each([
  [undefined, 'a/v1', 'a/v1'],
  [undefined, 'index', ''],
  [undefined, '', ''],
  ['(.*)(?:/[^/]*)', 's3/bucket', 's3'],
  ['(.*)(?:/[^/]*)', 'index/keys', ''],
  ['(.*)(?:/[^/]*)', 'alone', ''],
  ['(?i)(?P<module>[a-z]+)_', '1Net_x', 'Net'],
  ['no group', 'no group', ''],
  ['(a+)+$', `${'a'.repeat(80)}!`, ''],
])('moduleFormat %s puts %s in module "%s"', (moduleFormat, middle, module) => {
  const token = `demo:${middle}:Box`;
  const { resources } = read({ meta: { moduleFormat }, resources: { [token]: {} } });
  expect(resources.get(token)).toMatchObject({ module, name: 'Box' });
});

test.each([
  [{}, { outputs: [], returns: undefined }],
  [{ outputs: {} }, { outputs: [], returns: undefined }],
  [{ outputs: { type: 'object', properties: {} } }, { outputs: [], returns: undefined }],
  [{ outputs: { properties: { a: string }, required: ['a'] } }, { outputs: [{ required: true }] }],
  [{ returnType: string }, { returns: text }],
  [{ outputs: string, returnType: { type: 'number' } }, { returns: text }],
  [{ plain: false }, { outputFormOnly: true }],
  [{ isOverlay: true, overlaySupportedLanguages: ['nodejs'] }, { languages: ['typescript'] }],
  [{ isOverlay: true, overlaySupportedLanguages: [] }, { languages: undefined }],
  [
    { inputs: { properties: { a: string, b: string } }, multiArgumentInputs: ['b', 'a'] },
    { positional: true, inputs: [{ name: 'b' }, { name: 'a' }] },
  ],
])('function %j', (spec, expected) => {
  const { functions } = read({ functions: { 'demo:index:f': spec } });
  expect(functions.get('demo:index:f')).toMatchObject(expected);
});

test.each([
  [{}, { kind: 'resource', state: [], outputs: [] }],
  [{ stateInputs: { properties: { a: string } } }, { state: [{ name: 'a' }] }],
  [{ listInputs: { properties: { a: string } } }, { listInputs: [{ name: 'a' }] }],
  [{ aliases: ['d:a:A', { type: 'd:b:B' }, { name: 'old' }] }, { aliases: ['d:a:A', 'd:b:B'] }],
  [
    { inputProperties: { a: string }, properties: { a: string }, required: ['a'] },
    { inputs: [{ required: false }], outputs: [{ required: true }] },
  ],
])('resource %j', (spec, expected) => {
  const { resources } = read({ resources: { 'demo:index:Box': spec } });
  expect(resources.get('demo:index:Box')).toMatchObject(expected);
});

test('components and the provider, which is always there, cannot be looked up', () => {
  const { release } = read({ resources: { 'demo:index:Box': { isComponent: true } } });
  const resources = release.symbols.filter(isResource);
  expect(resources.map(({ kind, name, state }) => [kind, name, state])).toEqual([
    ['component', 'Box', undefined],
    ['provider', 'Provider', undefined],
  ]);
});

test('the provider gives back only its string settings', () => {
  const settings = { host: string, port: { type: 'integer' } };
  const { release } = read({ provider: { inputProperties: settings, properties: settings } });
  expect(release.symbols[0]?.outputs).toMatchObject([{ name: 'host' }]);
});

test('a method hides __self__ and is not listed as a function', () => {
  const token = 'pulumi:providers:demo/ping';
  const { release } = read({
    provider: { methods: { ping: token } },
    functions: {
      [token]: { inputs: { properties: { __self__: { $ref: '#/provider' }, a: string } } },
    },
  });
  expect(release.symbols).toMatchObject([
    { methods: [{ token, name: 'ping', inputs: [{ name: 'a' }] }] },
  ]);
});

test('config.defaults lists the required settings, and any name is data', () => {
  const variables = Object.fromEntries(['constructor', '__proto__'].map((name) => [name, string]));
  expect(read({ config: { variables, defaults: ['__proto__'] } }).release.configuration).toEqual([
    { name: '__proto__', type: text, required: true },
    { name: 'constructor', type: text, required: false },
  ]);
});

test('named types', () => {
  const { release } = read({
    types: {
      'demo:index:B': { type: 'object', language: { nodejs: { requiredOutputs: [] } } },
      'demo:index:A': { type: 'integer', enum: [{ value: 1, deprecationMessage: 'Old' }, 0] },
    },
  });
  expect(release.types).toMatchObject([
    { kind: 'enum', base: 'integer', members: [{ value: 1, deprecation: 'Old' }, { value: 0 }] },
    { kind: 'object', name: 'B', typescriptRequired: { outputs: [] } },
  ]);
});

test('language blocks and parameterization', () => {
  const { release } = read({
    parameterization: { baseProvider: { name: 'base', version: 'v1.0.0' }, parameter: 'e30=' },
    language: {
      nodejs: { compatibility: 'tfbridge20', moduleToPackage: { b: 'y', a: '' } },
      python: { inputTypes: 'classes' },
    },
  });
  expect(release.pulumi).toEqual({
    baseProvider: { name: 'base', version: '1.0.0' },
    supportsPack: true,
    sdks: { languages: ['typescript', 'python', 'go', 'csharp', 'java'] },
    nodejs: {
      compatibility: 'tfbridge20',
      moduleToPackage: [
        ['a', ''],
        ['b', 'y'],
      ],
    },
    python: { inputClassesOnly: true },
    go: {},
    csharp: {},
    java: {},
  });
});
