import { expect, test } from 'vitest';
import { object, text } from './spell.ts';
import { box, flat, listOf, mapOf, mode, programOf, rule, word } from './typed-shapes.ts';

const csharp = (schema: object, name = 'Box') => programOf('csharp', schema, name);

const compatible = (compatibility: string) => ({ language: { csharp: { compatibility } } });

test('a resource is a whole program', () => {
  expect(csharp(box({ password: text, rules: listOf(rule) }))).toBe(`using Pulumi;
using Demo = Pulumi.Demo;

return await Deployment.RunAsync(() =>
{
    var config = new Config();
    var password = config.RequireSecret("password");

    var example = new Demo.Box("example", new()
    {
        Password = password,
        Rules =
        {
            new Demo.Inputs.RuleArgs
            {
                Port = 80,
            },
        },
    });
});`);
});

test.each([
  ['text', { ...text, default: '"{a}\n\u2028\u0085' }, String.raw`"\"{a}\n\u2028\u0085"`],
  ['an open enum', { oneOf: [text, mode] }, 'Demo.Mode.Fast'],
  ['a plain union', { oneOf: [text, mode], plain: true }, '(Input<Demo.Mode>)(Demo.Mode.Fast)'],
  ['a map', mapOf(mode), '{ { "key", Demo.Mode.Fast }, }'],
  [
    'unions in a list in a list',
    listOf(listOf({ oneOf: [text, mode] })),
    '{ ImmutableArray.Create<Union<string, Demo.Mode>>(Demo.Mode.Fast), }',
  ],
  [
    'a map in a list',
    listOf(mapOf(mode)),
    '{ new Dictionary<string, Demo.Mode> { ["key"] = Demo.Mode.Fast, }.ToImmutableDictionary(), }',
  ],
  [
    'a list of anything',
    { ...listOf({ $ref: 'pulumi.json#/Any' }), secret: true },
    'new object[] { pin }',
  ],
  [
    'a secret in a list in a list',
    { ...listOf(listOf(text)), secret: true },
    '{ pin.Apply(pinValue => ImmutableArray.Create(pinValue)) }',
  ],
])('%s', (_, type, expected) => {
  expect(flat(csharp(box({ pin: type })))).toContain(`Pin = ${expected},`);
});

test('a package named like a class of the program gets no alias', () => {
  const code = csharp({ name: 'config', types: {}, ...box({}, 'config:index:Box') });
  expect(code).toContain('new global::Pulumi.Config.Box("example")');
});

test('Kubernetes keeps its inputs below Types', () => {
  const code = csharp({
    ...compatible('kubernetes20'),
    types: { 'demo:core/v1:Spec': object() },
    ...box({ spec: { $ref: '#/types/demo:core/v1:Spec' } }),
  });
  expect(code).toContain('new Demo.Types.Inputs.Core.V1.SpecArgs');
});

test('a component that is needed is created with its own inputs', () => {
  const lid = { isComponent: true, inputProperties: { name: word }, requiredInputs: ['name'] };
  const { resources } = box({ lid: { $ref: '#/resources/demo:index:Lid' } });
  expect(flat(csharp({ resources: { ...resources, 'demo:index:Lid': lid } }))).toContain(
    'var lid = new Demo.Lid("lid", new() { Name = "a", });',
  );
});

const inputs = { properties: { rule }, required: ['rule'] };
const outputs = object();

test.each([
  ['no arguments', { outputs }, {}, 'Demo.GetBox.Invoke();'],
  ['arguments', { inputs, outputs }, {}, '.Invoke(new() { Rule = new Demo.Inputs.RuleArgs {'],
  ['a bridge', { inputs, outputs }, compatible('tfbridge20'), 'new Demo.Inputs.RuleInputArgs {'],
  [
    'no result',
    { inputs },
    {},
    'await Demo.GetBox.InvokeAsync(new() { Rule = new Demo.Inputs.Rule {',
  ],
  [
    'positional arguments',
    {
      inputs: { properties: { first: word, second: word }, required: ['first'] },
      multiArgumentInputs: ['first', 'second'],
      outputs,
    },
    {},
    'Demo.GetBox.Invoke("a");',
  ],
])('a function with %s', (_, spec, settings, expected) => {
  const code = csharp({ ...settings, functions: { 'demo:index:getBox': spec } }, 'getBox');
  expect(flat(code)).toContain(expected);
});
