import { expect, test } from 'vitest';
import { readInterface } from '../../../src/input/readers/terraform-module/interface.ts';
import { readStructure } from '../../../src/input/readers/terraform-module/structure.ts';
import { readHcl } from '../../../src/values/hcl/index.ts';

test('reads variables, nested attributes and outputs', () => {
  const body = readHcl(`
variable "pools" {
  description = <<-EOT
    The pools.
      More.
  EOT
  type = map(object({ name = string, size = optional(number, 2) }))
}
variable "zone" { default = null }
output "key" { sensitive = true }
`);
  expect(readInterface('net', body)).toMatchObject({
    inputs: [
      {
        required: true,
        description: 'The pools.\n  More.',
        type: { element: { token: 'net#pools' } },
      },
      { name: 'zone', required: false, default: null },
    ],
    outputs: [{ name: 'key', secret: true }],
    types: [{ properties: [{ required: true }, { name: 'size', required: false, default: 2 }] }],
  });
});

test.each([
  ['contains(["a", "b"], var.x)', ['a', 'b']],
  ['!contains(["a"], var.x)', undefined],
  ['contains(["a"], lower(var.x))', undefined],
  ['contains(["a"], var.y)', undefined],
  ['contains(["a"], var.x) || var.y', undefined],
])('reads the allowed values of %s', (condition, values) => {
  const body = readHcl(`variable "x" {\nvalidation { condition = ${condition} }\n}`);
  expect(readInterface('net', body).inputs[0]?.type.constraints?.values).toEqual(values);
});

test('reads requirements, resources and calls', () => {
  const body = readHcl(`
terraform {
  required_version = ">= 1.5"
  required_providers { aws = "~> 5.0" }
}
data "aws_region" "here" {}
module "key" { source = "./key" }
`);
  expect(readStructure(body)).toEqual({
    requirements: { terraform: ['>= 1.5'], providers: [{ name: 'aws', version: '~> 5.0' }] },
    resources: [{ keyword: 'data', type: 'aws_region', name: 'here' }],
    calls: [{ name: 'key', source: './key' }],
  });
});
