import { describe, expect, it } from 'vitest';
import { exampleOf } from '../../../src/examples/index.ts';
import { keyedLiteral, quoted } from '../../../src/languages/go/syntax.ts';
import { knownAs } from '../../../src/model/knowledge.ts';
import type { Release } from '../../../src/model/release.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { ref, spellingOf, symbolOf, text } from './spell.ts';

const types = {
  'demo:index:Rule': {
    type: 'object',
    properties: { tag: { ...text, default: 'a' } },
    required: ['tag'],
  },
  'demo:index:Mode': { type: 'string', enum: [{ value: 'fast' }] },
};
const word = { ...text, default: 'a' };
const openEnum = { oneOf: [text, ref('Mode')] };
const list = (items: object) => ({ type: 'array', items });
const plain = (type: object) => ({ ...type, plain: true });

function print(release: Release, name: string): string {
  return spellingOf(release, 'go').example(exampleOf(release, symbolOf(release, name), 'full'))
    .code;
}

function resource(inputProperties: object, requiredInputs: string[] = [], module = 'index') {
  const resources = { [`demo:${module}:Box`]: { inputProperties, requiredInputs } };
  return print(pulumiRelease({ types, resources }), 'Box');
}

function functionRelease(spec: object): Release {
  return pulumiRelease({ types, functions: { 'demo:index:getSize': spec } });
}

const oneLine = (code: string) => code.replace(/\n\t*/g, '');

describe('Go examples', () => {
  it('are whole programs', () => {
    expect(resource({ id2: word, password: { ...text, secret: true }, rules: list(ref('Rule')) }))
      .toBe(`package main

import (
	"example.com/pulumi-demo/sdk/go/demo"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		cfg := config.New(ctx, "")

		_, err := demo.NewBox(ctx, "example", &demo.BoxArgs{
			Id2:      pulumi.String("a"),
			Password: cfg.RequireSecret("password"),
			Rules: demo.RuleArray{
				demo.RuleArgs{
					Tag: pulumi.String("a"),
				},
			},
		})
		return err
	})
}`);
  });

  it.each([
    [{ type: 'number', default: 2 }, 'pulumi.Float64(2)'],
    [ref('Mode'), 'demo.ModeFast'],
    [openEnum, 'pulumi.String(demo.ModeFast)'],
    [list(openEnum), 'pulumi.StringArray{pulumi.String(demo.ModeFast)}'],
    [list(list(ref('Mode'))), 'demo.ModeArrayArray{demo.ModeArray{demo.ModeFast}}'],
    [list({ oneOf: [text, ref('Rule')] }), 'pulumi.Array{demo.RuleArgs{'],
    [{ $ref: 'pulumi.json#/Archive' }, 'pulumi.NewFileArchive("'],
    [plain({ type: 'integer', default: 2 }), 'pulumi.IntRef(2)'],
    [plain(ref('Rule')), '&demo.RuleArgs{Tag: pulumi.String("a"),}'],
    [plain(list(ref('Rule'))), '[]demo.RuleInput{demo.RuleArgs{'],
    [plain(list(plain(ref('Rule')))), '[]demo.RuleArgs{{Tag: pulumi.String("a"),},}'],
  ])('write the input %j as %s', (type, code) => {
    expect(oneLine(resource({ item: type }))).toContain(`Item: ${code}`);
  });

  it.each([
    [word, 'Item: pulumi.StringRef("a")'],
    [openEnum, 'Item: pulumi.StringRef(string(demo.ModeFast))'],
    [ref('Mode'), 'item := demo.ModeFast'],
    [ref('Rule'), 'Item: &demo.Rule{Tag: "a",}'],
    [list({ oneOf: [ref('Rule'), ref('Rule')] }), 'Item: []demo.Rule{{Tag: "a",},}'],
    [list(ref('Rule')), 'Item: []demo.Rule{{Tag: "a",},}'],
    [{ ...text, secret: true }, 'Item: pulumi.StringRef(cfg.Require("item"))'],
  ])('write the optional argument %j with %s', (item, code) => {
    const release = functionRelease({ inputs: { properties: { item } } });
    expect(oneLine(print(release, 'getSize'))).toContain(code);
  });

  const call = { inputs: { properties: { item: word } }, outputs: { properties: { size: text } } };

  it('pass positional arguments, and export a result', () => {
    const code = print(functionRelease({ ...call, multiArgumentInputs: ['item'] }), 'getSize');
    expect(code).toContain('result, err := demo.GetSize(ctx, pulumi.StringRef("a"))');
    expect(code).toContain('ctx.Export("size", pulumi.Any(result.Size))');
  });

  it('use the Output form where the source does not say which arguments are pointers', () => {
    const release: Release = {
      ...functionRelease(call),
      known: knownAs('unknown', ['requiredArgument']),
    };
    expect(oneLine(print(release, 'getSize'))).toContain(
      'result := demo.GetSizeOutput(ctx, demo.GetSizeOutputArgs{Item: pulumi.String("a"),})',
    );
  });

  it("write an enum's value where the source does not carry its name", () => {
    const release = functionRelease({ inputs: { properties: { a: ref('Mode'), b: openEnum } } });
    const code = print({ ...release, known: knownAs('unknown', ['enumName']) }, 'getSize');
    expect(code).toContain('a := demo.Mode("fast")');
    expect(code).toContain('B: pulumi.StringRef("fast")');
  });

  it.each(['config', 'type', 'err'])('rename a package called %s', (module) => {
    const code = resource({}, [], module);
    expect(code).toContain(`${module}sdk "example.com/pulumi-demo/sdk/go/demo/${module}"`);
    expect(code).toContain(`${module}sdk.NewBox(`);
  });

  it("look up another provider's resource, in a variable that hides no package", () => {
    const code = resource(
      { ec2: { $ref: '/aws/v7.1.0/schema.json#/resources/aws:ec2%2Fvpc:Vpc' } },
      ['ec2'],
    );
    expect(code).toContain('"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"');
    expect(code).toContain('ec2Resource, err := ec2.GetVpc(ctx, "ec2", pulumi.ID(');
    expect(code).toContain('_, err = demo.NewBox(');
  });
});

describe('Go syntax', () => {
  it('keeps text as text', () => {
    expect(quoted('"\\\n\u2028\ufeff\ud800')).toBe('"\\"\\\\\\n\\u2028\\ufeff\ufffd"');
  });

  it('starts a new column at a key far longer than those above it', () => {
    const long = 'L'.repeat(41);
    const lines = keyedLiteral(
      'T',
      ['A', 'Bbb', long, 'C'].map((key) => [key, '1']),
    );
    expect(lines).toBe(`T{\n\tA:   1,\n\tBbb: 1,\n\t${long}: 1,\n\tC: 1,\n}`);
  });
});
