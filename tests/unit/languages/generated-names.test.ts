import { expect, test } from 'vitest';
import { wordsIn } from '../../../src/document/text.ts';
import { importPath } from '../../../src/languages/go/packages.ts';
import { ecosystemOf } from '../../../src/ecosystems/index.ts';
import { blocksOf, documentOf } from '../../support/documents.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { found, inEach, object, ref, resourceOf, spellingOf, symbolOf, text } from './spell.ts';

test.each([
  [{ version: '1.0.0' }, 'sdk/go/mypkg'],
  [{ version: '3.0.0' }, 'sdk/v3/go/mypkg'],
  [{ version: '1.0.0', meta: { supportPack: true } }, 'sdk/go/mypkg'],
  [{ version: '3.0.0', meta: { supportPack: true } }, 'sdk/go/v3/mypkg'],
  [{ version: '3.0.0', parameterization: { baseProvider: { name: 'base' } } }, 'sdk/go/v3/mypkg'],
])('Go imports my-pkg with %j from %s', (schema, path) => {
  const release = pulumiRelease({ name: 'my-pkg', resources: {}, ...schema });
  expect(importPath(release, '')).toBe(`example.com/pulumi-my-pkg/${path}`);
});

const self = { __self__: { $ref: '#/resources/demo:index:my-res' } };
const release = pulumiRelease({
  name: 'demo',
  resources: {
    'demo:index:my-res': {
      inputProperties: {
        rule: {
          oneOf: [ref('my-rule'), ref('Other')],
          discriminator: { propertyName: 'ruleKind', mapping: { mine: ref('my-rule').$ref } },
        },
      },
      methods: { open: 'demo:index:my-res/open' },
    },
  },
  types: {
    'demo:index:my-rule': object({ ruleKind: text }),
    'demo:index:Other': object({ ruleKind: text }),
  },
  functions: {
    'demo:index:my-res/open': { inputs: object(self), outputs: { ...object(), plain: true } },
    'demo:index:URLFor': { inputs: object() },
    'demo:index:split': {
      inputs: { ...object({ type: text, opts: text }), required: ['type'] },
      multiArgumentInputs: ['type', 'opts'],
    },
  },
});
const resource = resourceOf(release, 'my-res');

test('hyphens leave the names of classes', () => {
  const type = found(release.types.find(({ name }) => name === 'my-rule'));
  const inCode = (ask: Parameters<typeof inEach>[1]) => inEach(release, ask).slice(0, 5).join(' ');
  expect(inCode((it) => it.symbolName(resource))).toBe('MyRes MyRes MyRes MyRes Myres');
  expect(inCode((it) => it.typeName(type, 'input'))).toBe(
    'MyRuleArgs MyRuleArgs MyRuleArgs MyRuleArgs MyruleArgs',
  );
});

test.each([
  ['typescript', 'open(): Promise<MyRes.OpenResult>'],
  ['python', 'def open(self) -> MyRes.OpenResult'],
  ['go', 'func (r *MyRes) Open(ctx *pulumi.Context) (MyResOpenResult, error)'],
] as const)('a plain result is no output in %s', (language, code) => {
  const method = found(resource.methods[0]);
  expect(spellingOf(release, language).methodSignature(resource, method)?.code).toBe(code);
});

test.each([
  ['typescript', 'URLFor', 'urlfor(args?: UrlforArgs,'],
  ['go', 'split', '_type string, optsArg *string,'],
] as const)('%s declares %s with %s', (language, name, code) => {
  const declared = spellingOf(release, language).signature(symbolOf(release, name))?.code;
  expect(declared?.replace(/\s+/g, ' ')).toContain(code);
});

test('a lifted result that may be absent is a pointer in Go', () => {
  const language = { go: { liftSingleValueMethodReturns: true } };
  const lifting = pulumiRelease({ name: 'demo', resources: {}, language });
  const method = { ...found(resource.methods[0]), plainResult: false };
  const { code } = found(spellingOf(lifting, 'go').methodSignature(resource, method));
  expect(code).toContain('(pulumi.StringPtrOutput, error)');
});

test('Go has methods for the id and the URN', () => {
  const names = ecosystemOf(release)
    .implicitOutputs(resource)
    .map((output) =>
      spellingOf(release, 'go').propertyName(output, { owner: resource, side: 'output' }),
    );
  expect(names).toEqual(['ID()', 'URN()']);
});

test.each([
  ['typescript', 'ruleKind'],
  ['python', 'rule_kind'],
  ['go', 'RuleKind'],
] as const)('%s tells the members of a union apart by %s', (language, name) => {
  const [row] = blocksOf(documentOf(release, 'resources/my-res/')).flatMap((block) =>
    block.kind === 'rows' ? block.rows : [],
  );
  const [part] = found(row?.head().facts.find(({ label }) => label === 'Told apart by')).parts;
  expect(typeof part === 'object' && wordsIn(part.text, language)).toBe(name);
  const selected = row?.branches.filter(({ isSelected }) => isSelected);
  const labels = selected?.flatMap((branch) => branch.labels.map((it) => wordsIn(it, language)));
  expect(labels).toEqual([`${name}: "mine"`]);
});
