import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withoutGeneratedTables } from '../../../src/input/overlays/terraform-module/readme.ts';
import { readSource } from '../../../src/input/read-sources.ts';
import { readCode } from '../../../src/input/readers/terraform-module/declarations.ts';
import { readInterface } from '../../../src/input/readers/terraform-module/interface.ts';
import { readStructure } from '../../../src/input/readers/terraform-module/structure.ts';

const codeOf = (files: Record<string, string>) =>
  readCode(Object.entries(files).map(([path, text]) => ({ path, label: path, text: () => text })));
const read = (text: string) => readInterface('net', codeOf({ 'main.tf': text }));

async function readFolder(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), 'module-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    const file = join(cwd, 'terraform-aws-net', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const silent = { progress: () => undefined, warn: () => undefined };
  return (await readSource('terraform-aws-net', silent, { cwd }))[0]?.model;
}

test('reads variables, nested attributes and outputs', () => {
  const text = `
variable "pools" {
  description = <<-EOT
    The pools.
      More.
  EOT
  type = map(object({ name = string, size = optional(number, 2) }))
}
variable "zone" { default = null }
# How long.
variable "age" {
  default   = 60 * 60 # an hour
  nullable  = false
  ephemeral = true
}
output "key" { sensitive = true }
`;
  expect(read(text)).toMatchObject({
    inputs: [
      {
        required: true,
        description: 'The pools.\n  More.',
        type: { element: { token: 'net#pools' } },
      },
      { name: 'zone', required: false, default: null },
      { description: 'How long.', defaultExpression: '60 * 60', nullable: false, ephemeral: true },
    ],
    outputs: [{ name: 'key', secret: true }],
    types: [{ properties: [{ required: true }, { name: 'size', required: false, default: 2 }] }],
  });
});

test.each([
  ['a = string # Its own.', 'Its own.'],
  ['a = optional(string, "#1")', undefined],
  ['# Its own.\na = string', 'Its own.'],
  ['# A heading\na = string\nb = string', undefined],
  ['# Set `a` first.\na = string\nb = string', 'Set `a` first.'],
  ['# One.\na = string\n# Two.\nb = string', 'One.'],
  ['# old = string\na = string', undefined],
])('reads the comment in %j', (attributes, description) => {
  const { types } = read(`variable "x" {\ntype = object({\n${attributes}\n})\n}`);
  expect(types[0]?.properties[0]?.description).toBe(description);
});

test('reads attributes from a list in the description', () => {
  const { types } = read(`variable "x" {
  description = "- \`a\` - Outer.\\n  - \`b\` - Inner."
  type = object({ a = object({ b = string }) })
}`);
  expect(types.map((it) => it.properties[0]?.description)).toEqual(['Inner.', 'Outer.']);
});

test.each([
  ['contains(["a", "b"], var.x)', ['a', 'b']],
  ['!contains(["a"], var.x)', undefined],
  ['contains(["a"], lower(var.x))', undefined],
  ['contains(["a"], var.y)', undefined],
  ['contains(["a"], var.x) || var.y', undefined],
])('reads the validation %s', (condition, values) => {
  const text = `variable "x" {\nvalidation {\ncondition = ${condition}\nerror_message = "No."\n}\n}`;
  expect(read(text).inputs[0]?.type.constraints).toEqual(
    values ? { values } : { checks: [{ condition, message: 'No.' }] },
  );
});

test('applies overrides, .tofu files and JSON', () => {
  const code = codeOf({
    'a.tf': 'variable "hidden" {}',
    'a.tofu': 'variable "a" { default = 1 }',
    'a_override.tf': 'variable "a" { default = 2 }',
    'b.tf.json': '{ "variable": { "b": { "type": "list(string)" } } }',
  });
  expect(readInterface('net', code).inputs).toMatchObject([
    { name: 'a', default: 2 },
    { name: 'b', type: { kind: 'array', element: { name: 'string' } } },
  ]);
});

test('reads requirements, resources, calls and moves', () => {
  const text = `
terraform {
  required_version = ">= 1.5"
  required_providers { aws = "~> 5.0" }
}
data "aws_region" "here" {}
module "key" { source = "./key" }
moved {
  from = aws_vpc.old
  to   = aws_vpc.new["a"]
}
`;
  expect(readStructure(codeOf({ 'main.tf': text }))).toEqual({
    requirements: { terraform: ['>= 1.5'], providers: [{ name: 'aws', version: '~> 5.0' }] },
    resources: [{ keyword: 'data', type: 'aws_region', name: 'here' }],
    calls: [{ name: 'key', source: './key' }],
    moved: [{ from: 'aws_vpc.old', to: 'aws_vpc.new["a"]' }],
  });
});

test('keeps the prose between the markers of terraform-docs', () => {
  const kept = '<!-- BEGIN_TF_DOCS -->\n# Net\n## Inputs\nAsk us.\n';
  const readme = `${kept}## Outputs\n\n| Name |\n### a\n## Licence`;
  expect(withoutGeneratedTables(readme)).toBe(`${kept}## Licence`);
});

const variable = 'variable "a" {}';

test('reads a repository with its public submodules, guides and examples', async () => {
  const release = await readFolder({
    'main.tf': variable,
    'README.md': '# Net\n\nCall it with `source = "acme/net/aws"`.',
    'UPGRADE-2.0.md': '# Upgrade\n\nRename it.',
    'examples/small/main.tf': 'module "net" { source = "../.." }',
    'modules/key/main.tf': variable,
    'modules/key/README.md': '# Key\n\nA key.',
    'modules/private/main.tf': variable,
  });
  expect(release).toMatchObject({
    name: 'terraform-aws-net',
    symbols: [
      {
        name: 'key',
        description: 'A key.',
        terraformModule: { source: 'acme/net/aws//modules/key' },
      },
      { name: 'net', terraformModule: { path: '', source: 'acme/net/aws' } },
    ],
    articles: [{ name: 'UPGRADE-2.0' }, { name: 'examples/small' }],
  });
});

test('reads a folder of modules as a provider for each', async () => {
  const first = await readFolder({ 'dns/main.tf': variable, 'vpc/main.tf': variable });
  expect(first).toMatchObject({ name: 'dns', symbols: [{ name: 'dns' }] });
});

const locked = { 'main.tf': variable, '.terraform.lock.hcl': '' };

test.each<Record<string, string>>([
  {},
  { 'README.md': '# Net', 'run.tf': 'provider "aws" {}' },
  { 'README.md': '# Net', 'run.tf': 'terraform {\n  backend "s3" {}\n}' },
  { 'README.md': '# Net', 'run.tf': 'terraform {\n  cloud {}\n}' },
])('takes no root configuration for a module: %j', async (files) => {
  await expect(readFolder({ ...locked, ...files })).rejects.toThrow();
});

test('reads a module that commits a lock file', async () => {
  expect(await readFolder({ ...locked, 'README.md': '# Net' })).toMatchObject({
    symbols: [{ name: 'net' }],
  });
});
