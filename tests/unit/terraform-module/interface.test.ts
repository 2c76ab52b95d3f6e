import { expect, test } from 'vitest';
import { readInterface } from '../../../src/input/readers/terraform-module/interface.ts';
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
