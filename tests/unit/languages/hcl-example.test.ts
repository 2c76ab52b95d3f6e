import { describe, expect, it } from 'vitest';
import type { Example } from '../../../src/examples/example.ts';
import { exampleOf } from '../../../src/examples/index.ts';
import { literal } from '../../../src/languages/hcl/expressions.ts';
import { hclManifestSpelling } from '../../../src/languages/hcl/index.ts';
import type { JsonValue } from '../../../src/model/property.ts';
import { terraformRelease } from '../../support/terraform.ts';
import { spellingOf, symbolOf } from './spell.ts';

const secret = { type: 'string', required: true, sensitive: true };
const flag = { type: 'bool', required: true };
const inner = { attributes: { on: flag } };

/** Which booleans, strings and keys an example has is not the printer's choice. */
function print(schema: object, name = 'demo_box'): string {
  const release = terraformRelease(schema);
  const { code } = spellingOf(release, 'hcl').example(
    exampleOf(release, symbolOf(release, name), 'full'),
  );
  return code.replaceAll('false', 'true').replace(/route "[^"]+"/, 'route "key"');
}

describe('HCL examples', () => {
  it('write attributes and blocks each in their own syntax', () => {
    const block = {
      attributes: {
        auth: { nested_type: { nesting_mode: 'single', ...inner }, optional: true },
        enabled: flag,
        pairs: { type: ['list', ['object', { a: 'bool', long: 'bool' }]], optional: true },
        source: secret,
      },
      block_types: {
        route: { nesting_mode: 'map', block: inner },
        rule: { nesting_mode: 'list', min_items: 2, block: inner },
      },
    };
    expect(print({ resource_schemas: { demo_box: { block } } })).toBe(`terraform {
  required_providers {
    demo = {
      source = "acme/demo"
    }
  }
}

variable "secret_source" {
  type      = string
  sensitive = true
}

resource "demo_box" "example" {
  enabled = true
  source  = var.secret_source

  auth = {
    on = true
  }

  pairs = [
    {
      a    = true
      long = true
    },
  ]

  route "key" {
    on = true
  }

  rule {
    on = true
  }

  rule {
    on = true
  }
}`);
  });

  it.each([
    ['data_source_schemas', 'data "demo_box" "example" {\n  on = true\n}'],
    ['ephemeral_resource_schemas', 'ephemeral "demo_box" "example" {\n  on = true\n}'],
    ['action_schemas', 'action "demo_box" "example" {\n  config {\n    on = true\n  }\n}'],
    [
      'list_resource_schemas',
      '.hcl file.\n\nlist "demo_box" "example" {\n  provider = demo\n  config {',
    ],
    ['state_store_schemas', 'state_store "demo_box" {\n    provider "demo" {}\n    on = true\n'],
  ])('declare an entry of %s', (section, code) => {
    expect(print({ [section]: { demo_box: { block: inner } } })).toContain(code);
  });

  it('call a function in an output', () => {
    const parameter = { type: 'bool' };
    const both = { parameters: [parameter], variadic_parameter: parameter, return_type: 'bool' };
    expect(print({ functions: { both } }, 'both')).toContain(
      'output "example" {\n  value = provider::demo::both(true, true)\n}',
    );
  });

  it('put a Kubernetes object in a kubernetes_manifest', () => {
    const release = terraformRelease({ resource_schemas: { demo_box: { block: {} } } });
    const type = { kind: 'primitive', name: 'string' } as const;
    const property = { name: 'kind', type, required: true };
    const example: Example = {
      ...exampleOf(release, symbolOf(release, 'demo_box'), 'minimal'),
      fields: [{ property, value: { type, kind: 'scalar', value: 'Box' } }],
    };
    expect(hclManifestSpelling(release).example(example).code).toBe(
      'resource "kubernetes_manifest" "example" {\n  manifest = {\n    kind = "Box"\n  }\n}',
    );
  });
});

describe('HCL literals', () => {
  it.each<[JsonValue, string]>([
    ['${a} %{b} "\\\n\u2028', '"$${a} %%{b} \\"\\\\\\n\\u2028"'],
    [[1, null], '[1, null]'],
    [{ for: 1, 'a.b/c': 2, 'x-y': {} }, '{\n  "for"   = 1\n  "a.b/c" = 2\n  x-y     = {}\n}'],
    [{ long: 1, b: { c: 2 }, d: 3 }, '{\n  long = 1\n  b = {\n    c = 2\n  }\n  d = 3\n}'],
  ])('write %j', (value, code) => {
    expect(literal(value)).toBe(code);
  });
});
