import { describe, expect, it } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import { publicComparison } from '../../../src/writers/json/changes.ts';
import { markdownReport, textReport } from '../../support/reports.ts';
import { blocksOf, comparisonOf } from '../../support/documents.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { lines } from './support.ts';

const text = { type: 'string' };
const any = { $ref: 'pulumi.json#/Any' };
const list = (items: object) => ({ type: 'array', items });
const ref = (name: string) => ({ $ref: `#/types/demo:index:${name}` });
const having = (properties: object, ...required: string[]) => ({
  type: 'object',
  properties,
  required,
});
const types = { 'demo:index:Mode': { type: 'string', enum: [{ value: 'fast' }] } };

const box = (spec: object) => ({ resources: { 'demo:index:Box': spec } });
const input = (size: object, ...requiredInputs: string[]) => ({
  ...box({ inputProperties: { size }, requiredInputs }),
  types,
});
const call = (spec: object) => ({ functions: { 'demo:index:getBox': spec } });
const method = (inputs: object, outputs?: object) => ({
  ...box({ methods: { open: 'demo:index:Box/open' } }),
  functions: {
    'demo:index:Box/open': {
      inputs: having({ __self__: { $ref: '#/resources/demo:index:Box' }, ...inputs }),
      outputs,
    },
  },
});
const lifting = { language: { go: { liftSingleValueMethodReturns: true } } };
const withRule = (...required: string[]) => ({
  types: { 'demo:index:Rule': having({ size: text }, ...required) },
});
const filtered = box({
  properties: { rule: ref('Rule') },
  stateInputs: having({ rule: ref('Rule') }),
});
const positional = (properties: object) =>
  call({ inputs: having(properties), multiArgumentInputs: Object.keys(properties) });

const releaseOf = (schema: object) => pulumiRelease({ name: 'demo', resources: {}, ...schema });
const linesOf = (before: object, after: object) =>
  lines(releaseOf(before), releaseOf(after)).sort();

describe('a change of what compiles', () => {
  it.each<[string, object, object, string[]]>([
    ['string to Any', input(text), input(any), ['breaking type-changed Box.size']],
    [
      'string to a union',
      input(text),
      input({ oneOf: [text, { type: 'integer' }] }),
      ['breaking type-changed Box.size'],
    ],
    [
      'a union of one',
      input(text),
      input({ oneOf: [text, text] }),
      ['breaking type-changed Box.size'],
    ],
    [
      'a member of a lookup filter now required',
      { ...filtered, ...withRule() },
      { ...filtered, ...withRule('size') },
      ['breaking required-changed Rule.size'],
    ],
    ['items to Any', input(list(text)), input(list(any)), ['breaking type-changed Box.size']],
    [
      'an enum opened',
      input(ref('Mode')),
      input({ oneOf: [text, ref('Mode')] }),
      ['breaking type-changed Box.size'],
    ],
    [
      'string to an open enum',
      input(text),
      input({ oneOf: [text, ref('Mode')] }),
      ['compatible type-changed Box.size'],
    ],
    [
      'an input no longer required',
      input(text, 'size'),
      input(text),
      ['compatible required-changed Box.size'],
    ],
    [
      'a plain one',
      input({ ...text, plain: true }, 'size'),
      input({ ...text, plain: true }),
      ['breaking required-changed Box.size'],
    ],
    [
      'an argument no longer required',
      call({ inputs: having({ size: text }, 'size') }),
      call({ inputs: having({ size: text }) }),
      ['breaking required-changed getBox.size'],
    ],
    [
      'one that is a list',
      call({ inputs: having({ size: list(text) }, 'size') }),
      call({ inputs: having({ size: list(text) }) }),
      ['compatible required-changed getBox.size'],
    ],
    [
      'one within an argument',
      { ...call({ inputs: having({ rule: ref('Rule') }) }), ...withRule('size') },
      { ...call({ inputs: having({ rule: ref('Rule') }) }), ...withRule() },
      ['breaking required-changed Rule.size'],
    ],
    [
      'a result now always present',
      call({ outputs: having({ size: text }) }),
      call({ outputs: having({ size: text }, 'size') }),
      ['breaking required-changed getBox.size'],
    ],
    [
      'one more positional argument',
      positional({ a: text }),
      positional({ a: text, b: text }),
      ['breaking signature-changed getBox', 'compatible property-added getBox.b'],
    ],
    [
      'the first input of a method',
      method({}),
      method({ a: text }),
      ['breaking signature-changed Box', 'compatible property-added Box.a'],
    ],
    [
      'its second',
      method({ a: text }),
      method({ a: text, b: text }),
      ['compatible property-added Box.b'],
    ],
    [
      'a first result',
      call({}),
      call({ outputs: having({ a: text }) }),
      ['breaking type-changed getBox', 'compatible property-added getBox.a'],
    ],
    [
      'a result now plain',
      method({}, having({ a: text })),
      method({}, { ...having({ a: text }), plain: true }),
      ['breaking signature-changed Box'],
    ],
    [
      'a result now lifted',
      method({}, having({ a: text })),
      { ...method({}, having({ a: text })), ...lifting },
      ['breaking signature-changed Box'],
    ],
    [
      'a lifted result that grows',
      { ...method({}, having({ a: text })), ...lifting },
      { ...method({}, having({ a: text, b: text })), ...lifting },
      ['breaking signature-changed Box', 'compatible property-added Box.b'],
    ],
    [
      'a first lookup filter',
      box({}),
      box({ stateInputs: having({ a: text }) }),
      ['breaking signature-changed Box', 'compatible property-added Box.a'],
    ],
    [
      'a resource that takes the name of a function in Go',
      call({}),
      { ...call({}), ...box({}) },
      ['breaking name-changed getBox', 'compatible symbol-added Box'],
    ],
  ])('%s', (_, before, after, expected) => {
    expect(linesOf(before, after)).toEqual(expected);
  });
});

describe('a setting that is given for the first time', () => {
  const base = {
    version: '1.0.0',
    resources: { 'demo:net/v1:Box': { properties: { size: { oneOf: [text, list(text)] } } } },
  };
  const path = 'example.com/pulumi-demo/sdk/go/demo';
  const language = (name: string, settings: object) => ({ language: { [name]: settings } });

  it.each<[object, string[]]>([
    [language('go', { importBasePath: 'example.com/other' }), [`${path} example.com/other`]],
    [language('go', { importBasePath: path }), []],
    [
      language('go', { moduleToPackage: { 'net/v1': 'network' } }),
      [`${path}/net/v1 ${path}/network`],
    ],
    [language('go', { moduleToPackage: { 'net/v1': 'net/v1', unused: 'other' } }), []],
    [language('go', { rootPackageName: 'other' }), ['demo other']],
    [language('nodejs', { moduleToPackage: { 'net/v1': 'network' } }), ['net.v1 network']],
    [language('nodejs', { packageName: '@pulumi/demo' }), []],
    [language('nodejs', { disableUnionOutputTypes: true }), ['unions no unions']],
    [language('python', { moduleNameOverrides: { 'net/v1': 'network' } }), ['net.v1 network']],
    [language('python', { inputTypes: 'classes' }), ['classes and dictionaries classes']],
    [language('csharp', { rootNamespace: 'Acme' }), ['Pulumi.Demo Acme.Demo']],
    [language('csharp', { rootNamespace: 'Pulumi' }), []],
    [language('csharp', { namespaces: { 'net/v1': 'Network' } }), ['Net.V1 Network']],
    [language('java', { basePackage: 'com.acme' }), ['com.pulumi.demo com.acme.demo']],
    [{ meta: { moduleFormat: '([^/]*)' } }, ['net/v1 net']],
    [{ version: '2.0.0' }, []],
  ])('%j breaks %j', (settings, expected) => {
    const changes = diffReleases(releaseOf(base), releaseOf({ ...base, ...settings }));
    expect(
      changes.map(({ severity, before, after }) => [severity, before, after].map(String).join(' ')),
    ).toEqual(expected.map((values) => `breaking ${values}`));
  });

  it.each<[object, object, string[]]>([
    [{}, { generics: 'none' }, []],
    [{}, { generics: 'side-by-side' }, ['compatible']],
    [{}, { generics: 'generics-only' }, ['breaking']],
    [{ generics: 'side-by-side' }, {}, ['breaking']],
    [{ generics: 'generics-only' }, { generics: 'side-by-side' }, ['breaking']],
    [{}, { disableFunctionOutputVersions: true }, ['breaking']],
    [{ disableFunctionOutputVersions: true }, {}, ['compatible']],
    [{}, { disableObjectDefaults: true }, ['breaking']],
    [{ generateExtraInputTypes: true }, { generics: 'side-by-side' }, ['breaking', 'compatible']],
    [{ generateResourceContainerTypes: true }, {}, ['breaking']],
    [{}, { generateResourceContainerTypes: true }, ['compatible']],
  ])("Go's settings %j to %j are %j", (before, after, expected) => {
    const schema = {
      ...box({}),
      ...call({ outputs: having({ text }) }),
      types: { 'demo:index:Rule': having({ size: { ...text, default: 'small' } }) },
    };
    const release = (settings: object) => releaseOf({ ...schema, ...language('go', settings) });
    const changes = diffReleases(release(before), release(after));
    expect(changes.map(({ severity }) => severity).sort()).toEqual(expected);
  });
});

describe('the lists of a change', () => {
  const state = (more: object) => ({ stateInputs: having({ id: text, ...more }) });
  const before = releaseOf(box(state({})));
  const size = { size: text };

  it.each([
    [state(size), ['state'], 'A new optional lookup filter. In the lookup filters.'],
    [
      { ...state(size), properties: size },
      ['outputs', 'state'],
      'A new output. In the outputs and lookup filters.',
    ],
    [{ ...state({}), inputProperties: size }, ['inputs'], 'A new optional input. In the inputs.'],
  ])('of %j are %j', (spec, lists, story) => {
    const after = releaseOf(box(spec));
    const compared = [{ provider: 'demo', changes: diffReleases(before, after) }];
    expect(publicComparison(compared)).toMatchObject({ changes: [{ lists }] });
    expect(textReport(compared)).toContain(story);
    expect(markdownReport(compared)).toContain(story);
    const rows = comparisonOf(before, after)
      .flatMap(blocksOf)
      .flatMap((block) =>
        block.kind === 'changes' ? block.sections.flatMap((it) => it.rows) : [],
      );
    expect(rows.map(({ reason }) => reason)).toEqual([[story]]);
  });
});

it.each([
  ['Fast', []],
  ['Quick', ['breaking']],
  ['FAST', ['breaking']],
])('naming the value fast as %s is %j', (name, expected) => {
  const named = { 'demo:index:Mode': { ...text, enum: [{ value: 'fast', name }] } };
  const changes = diffReleases(releaseOf({ types }), releaseOf({ types: named }));
  expect(changes.map(({ severity }) => severity)).toEqual(expected);
});
