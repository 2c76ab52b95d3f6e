import { describe, expect, test } from 'vitest';
import { exampleOf } from '../../../src/examples/index.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { found, spellingOf, symbolOf, text } from './spell.ts';
import { box, flat, listOf, mapOf, mode, programOf, rule, word } from './typed-shapes.ts';

const java = (schema: object, name = 'Box') => programOf('java', schema, name);

test('a resource is a whole class', () => {
  expect(java(box({ password: text, rules: listOf(rule) }))).toBe(`package myproject;

import com.pulumi.Context;
import com.pulumi.Pulumi;
import com.pulumi.demo.Box;
import com.pulumi.demo.BoxArgs;
import com.pulumi.demo.inputs.RuleArgs;

public class App {
    public static void main(String[] args) {
        Pulumi.run(App::stack);
    }

    public static void stack(Context ctx) {
        var config = ctx.config();
        var password = config.requireSecret("password");

        var example = new Box("example", BoxArgs.builder()
            .password(password)
            .rules(RuleArgs.builder()
                .port(80)
                .build())
            .build());
    }
}`);
});

test.each([
  ['a double', { type: 'number', default: 2 }, '2.0'],
  ['an integer beyond 32 bits', { type: 'integer', default: 2 ** 32 }, '2147483647'],
  ['text', { ...text, default: '"\\u0022\n\u2028' }, String.raw`"\"\\u0022\n\u2028"`],
  ['an open enum', { oneOf: [text, mode] }, 'Mode.Fast'],
  ['a plain union', { oneOf: [text, mode], plain: true }, 'Either.ofRight(Mode.Fast)'],
  ['a union of three', { oneOf: [text, mode, { type: 'boolean' }], plain: true }, 'Mode.Fast'],
  ['two lists', { oneOf: [listOf(mode), listOf(text)] }, 'Either.ofLeft(List.of(Mode.Fast))'],
  ['unions in a list', listOf({ oneOf: [mode, text] }), 'List.of(Either.ofLeft(Mode.Fast))'],
  ['a plain list', { ...listOf(mode), plain: true }, 'List.of(Mode.Fast)'],
  ['lists in a list', listOf(listOf(mode)), 'List.of(List.of(Mode.Fast))'],
  ['a secret list', { ...listOf(text), secret: true }, 'Output.all(pin)'],
  [
    'a secret map',
    { ...mapOf(text), secret: true },
    'pin.applyValue(pinValue -> Map.of("key", pinValue))',
  ],
  [
    'a secret union',
    { oneOf: [text, { type: 'integer' }], secret: true },
    'pin.applyValue(pinValue -> Either.ofLeft(pinValue))',
  ],
])('%s', (_, type, expected) => {
  expect(flat(java(box({ pin: type })))).toContain(`.pin(${expected}).build()`);
});

test('a secret in a plain list is read as a plain value', () => {
  const code = java(box({ pin: { ...listOf(text), plain: true, secret: true } }));
  expect(code).toContain('var pin = config.require("pin");');
  expect(code).toContain('.pin(List.of(pin))');
});

test.each([
  [10, 'Map.of( "k0", true,'],
  [11, 'Map.ofEntries( Map.entry("k0", true),'],
])('a map of %i entries', (length, expected) => {
  const release = pulumiRelease(box({ flags: mapOf({ type: 'boolean' }) }));
  const symbol = symbolOf(release, 'Box');
  const property = found(symbol.inputs[0]);
  const { type } = property;
  const flag = {
    type: { kind: 'primitive', name: 'boolean' },
    kind: 'scalar',
    value: true,
  } as const;
  const entries = Array.from({ length }, (_, at): [string, typeof flag] => [`k${at}`, flag]);
  const { code } = spellingOf(release, 'java').example({
    symbol,
    name: 'example',
    fields: [{ property, value: { type, kind: 'map', entries } }],
    secrets: [],
    isCut: false,
  });
  expect(flat(code)).toContain(expected);
});

test.each([
  [undefined, '.data(Map.of('],
  [{ json: 'unknown' } as const, '.data(JsonParser.parseString('],
])('a place for anything, where the source knows %j', (known, expected) => {
  const release = { ...pulumiRelease(box({ data: { $ref: 'pulumi.json#/Any' } })), known };
  const example = exampleOf(release, symbolOf(release, 'Box'), 'minimal');
  expect(spellingOf(release, 'java').example(example).code).toContain(expected);
});

describe('names', () => {
  test.each([
    ['App', 'new com.pulumi.demo.App('],
    ['Context', 'new com.pulumi.demo.Context('],
    ['Map', '.tags(java.util.Map.of('],
  ])('a resource called %s', (name, expected) => {
    expect(java(box({ tags: mapOf(text) }, `demo:index:${name}`), name)).toContain(expected);
  });

  test('a keyword', () => {
    const code = java(box({ default: { ...text, secret: true } }));
    expect(code).toContain('var default_ = config.requireSecret("default");');
    expect(code).toContain('.default_(default_)');
  });

  test("Kubernetes' packages, where the source does not list them", () => {
    const language = { csharp: { compatibility: 'kubernetes20' } };
    const code = java({ language, ...box({}, 'demo:rbac.authorization.k8s.io/v1:Box') });
    expect(code).toContain('import com.pulumi.demo.rbac.v1.Box;');
  });
});

test.each([
  ['/aws/v6.0.0/schema.json#/resources/aws:iam%2Frole:Role', 'Role', 'null, null'],
  ['/kubernetes/v4.0.0/schema.json#/resources/kubernetes:core%2Fv1:Pod', 'Pod', 'null'],
])('looks up %s', ($ref, name, rest) => {
  expect(java(box({ owner: { $ref } }))).toContain(
    `var owner = ${name}.get("owner", Output.of("existing-id"), ${rest});`,
  );
});

describe('functions', () => {
  const inputs = { properties: { rule, name: word }, required: ['rule'] };
  const call = (spec: object) => java({ functions: { 'demo:net:getBox': spec } }, 'getBox');

  test.each([
    [{}, 'NetFunctions.getBox();'],
    [{ inputs }, 'NetFunctions.getBox(GetBoxArgs.builder().rule(RuleArgs.builder()'],
  ])('%j', (spec, expected) => {
    expect(flat(call(spec))).toContain(expected);
  });

  test('positional arguments', () => {
    const spec = {
      inputs: { properties: { first: word, second: word }, required: ['first'] },
      multiArgumentInputs: ['first', 'second'],
    };
    expect(call(spec)).toContain('NetFunctions.getBox("a", null);');
    const release = pulumiRelease({ functions: { 'demo:net:getBox': spec } });
    expect(spellingOf(release, 'java').signature(symbolOf(release, 'getBox'))?.code).toContain(
      '(String first, String second)',
    );
  });
});
