import { expect, test } from 'vitest';
import { terraformRelease } from '../../support/terraform.ts';
import { usesIn } from './support.ts';

const optional = { type: 'string', optional: true };
const required = { type: 'string', required: true };
const computed = { type: 'string', computed: true };
const blocks = (attributes: object, limits = {}) => ({
  nesting_mode: 'list',
  block: { attributes },
  ...limits,
});

const before = terraformRelease({
  provider: { block: { attributes: { token: optional, region: optional } } },
  resource_schemas: {
    demo_box: {
      block: {
        attributes: {
          gone: optional,
          size: optional,
          aged: optional,
          arn: computed,
          port: optional,
        },
        block_types: {
          rule: blocks({ gone: optional, kept: optional }),
          auth: blocks({ user: optional }),
          tag: blocks({ key: optional }),
        },
      },
    },
    demo_bag: { block: { deprecation_message: 'Use demo_box.' } },
  },
  data_source_schemas: { demo_box: { block: { attributes: { arn: computed, id: computed } } } },
  functions: { pad: { return_type: 'string', parameters: [{ name: 'text', type: 'string' }] } },
});
const after = terraformRelease({
  provider: { block: { attributes: { region: optional } } },
  resource_schemas: {
    demo_box: {
      block: {
        attributes: {
          size: required,
          aged: { ...optional, deprecated: true },
          port: { type: 'number', optional: true },
          auth: {
            optional: true,
            nested_type: { nesting_mode: 'single', attributes: { user: optional } },
          },
        },
        block_types: {
          rule: blocks({ kept: optional }),
          tag: blocks({ key: optional }, { max_items: 1 }),
        },
      },
    },
  },
  data_source_schemas: { demo_box: { block: { attributes: { id: computed } } } },
  functions: {
    pad: {
      return_type: 'string',
      parameters: [
        { name: 'text', type: 'string' },
        { name: 'width', type: 'number' },
      ],
    },
  },
});

/** The body starts on line 3. */
const box = (body: string) => `resource "demo_box" "a" {\n  size = 1\n${body}\n}\n`;
const output = (value: string) => `output "it" {\n  value = ${value}\n}\n`;
const dynamic = (name: string, body: string) =>
  `dynamic "${name}" {\nfor_each = var.all\ncontent {\n${body}\n}\n}`;

test.for([
  [box('count = 2\nport = "80"\nrule {\nkept = "gone"\n}\ntag {}\n# gone = 1'), ''],
  [box('gone = var.it'), 'property-removed gone:3'],
  [box('port = <<EOT\ngone = 1\nEOT'), 'type-changed port:3?'],
  [box('port = "http"'), 'type-changed port:3'],
  [box('aged = "x"'), 'deprecation-changed aged:3'],
  [box('rule {}\nrule {\ngone = 1\n}'), 'property-removed rule.gone:5'],
  [box(dynamic('rule', 'gone = rule.value')), 'property-removed rule.gone:6'],
  [box('auth {}'), 'nesting-changed auth:3'],
  [box('auth {}\nauth {}'), 'nesting-changed auth:3,nesting-changed auth:4'],
  [box('auth = { user = "x" }'), ''],
  [box('auth = { user = var.user }'), ''],
  [box('auth = var.auth'), ''],
  [box('auth = { usr = "x" }'), 'property-removed auth.usr:3'],
  [box('typo = 1'), ''],
  [box('tag {}\ntag {}'), 'constraint-changed tag:3'],
  [box(dynamic('tag', '')), 'constraint-changed tag:3?'],
  [box('lifecycle {\nignore_changes = [gone]\n}'), 'property-removed gone:4'],
  ['\nresource "demo_box" "a" {}', 'required-changed size:2'],
  ['resource "demo_bag" "a" {}', 'symbol-removed :1'],
  ['resource "other_box" "a" {\ngone = 1\n}', ''],
  ['provider "demo" {\nalias = "b"\ntoken = "hunter2"\n}', 'property-removed token:3'],
  [output('"${demo_box.a[0].arn}/x"'), 'property-removed arn:2'],
  [output('"demo_box.a.arn"'), ''],
  [output('data.demo_box.a.arn'), 'property-removed arn:2'],
  [output('data.demo_box.a'), ''],
  [output('jsonencode(data.demo_box.a)'), 'property-removed arn:2?'],
  [output('[for rule in demo_box.a.rule : rule.gone]'), 'property-removed rule.gone:2'],
  [output('demo_box.a.rule[*].kept'), ''],
  [output('demo_box.a.auth[0].user'), 'nesting-changed auth:2'],
  [output('provider::demo::pad("x")'), 'property-added width:2'],
  [output('provider::demo::pad("x", 2)'), ''],
])('%s', async ([code, expected]) => {
  const { uses, unread } = await usesIn(before, after, {
    'main.tf': `${code}\ndata "demo_box" "z" {}`,
  });
  expect(unread).toEqual([]);
  expect(uses.join()).toBe(expected);
});

test('JSON, overrides and broken files', async () => {
  const resource = { demo_box: { a: { size: '${data.demo_box.a.arn}', rule: { gone: 1 } } } };
  const { uses, unread } = await usesIn(before, after, {
    'a.tf.json': JSON.stringify({ resource }, null, 1),
    'b.tf': 'resource "demo_box" "b" {\n  a = = 1\n}',
    'override.tf': 'resource "demo_box" "a" {}',
  });
  expect(uses.sort()).toEqual([
    'property-removed arn:a.tf.json:5',
    'property-removed rule.gone:a.tf.json:7',
  ]);
  expect(unread).toEqual([{ file: 'b.tf', place: 'line 2', message: 'This is not valid HCL.' }]);
});

test('a removal repeats the advice of its deprecation notice', async () => {
  const { changes } = await usesIn(before, after, { 'main.tf': 'resource "demo_bag" "a" {}' });
  expect(changes[0].advice).toBe('Its deprecation notice said: Use demo_box.');
});

test('a setting that becomes required may touch files that never configure the provider', async () => {
  const release = (region: object) =>
    terraformRelease({
      provider: { block: { attributes: { region } } },
      resource_schemas: { demo_bag: { block: {} } },
    });
  const files = { 'main.tf': 'resource "demo_bag" "a" {}' };
  const { uses } = await usesIn(release(optional), release(required), files);
  expect(uses).toEqual(['required-changed region:1?']);
});
