import { afterAll, expect, test } from 'vitest';
import { readUserCode } from '../../../src/input/uses/index.ts';
import { validateMention } from '../../../src/values/validate-mention.ts';
import { Workspace } from '../../support/provdoc.ts';
import { terraformRelease } from '../../support/terraform.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());
const attributes = {
  size: { type: 'string', required: true },
  id: { type: 'string', computed: true },
};
const release = terraformRelease({
  provider: { block: {} },
  resource_schemas: { demo_box: { block: { attributes } } },
});
let folders = 0;

async function faultsIn(files: Record<string, string>) {
  const folder = String(folders++);
  for (const [name, text] of Object.entries(files)) workspace.write(`${folder}/${name}`, text);
  const code = await readUserCode(['.'], [release], { cwd: `${workspace.dir}/${folder}` });
  return [
    ...code.mentions.flatMap((it) =>
      (validateMention(release, it)?.findings ?? [])
        .filter((it) => it.isSure)
        .map(({ path, line }) => `${path.join('.')} ${it.file}:${line}`),
    ),
    ...code.unread.map(({ file }) => `unread ${file}`),
    ...code.notes.map(({ file }) => `note ${file}`),
  ].join();
}

const box = (body = 'size = 1') => `resource "demo_box" "a" { ${body} }\n`;
const broken = box('size = 1\ngone = 1');
const call = 'module "m" {\nsource = "acme/m/demo"\nversion = "~> 2.0"\n}';
const installed = (Version: string) => ({
  '.terraform/modules/modules.json': JSON.stringify({
    Modules: [
      {
        Key: 'm',
        Source: 'registry.terraform.io/acme/m/demo',
        Version,
        Dir: '.terraform/modules/m',
      },
    ],
  }),
  '.terraform/modules/m/main.tf': broken,
  '.terraform/modules/m/examples/main.tf': broken,
});

test.for([
  'local.all["x"].NAME',
  '[for k, v in local.all : v.NAME if k != ""]',
  '{ for v in local.all : v.id => v... }["x"][0].NAME',
  'one(values(local.all)[*].NAME)',
  'values(local.all).*.NAME[0]',
  'try(local.all.x, null).NAME',
  '(!var.on ? local.all.x : null).NAME',
  'merge({ (var.key) = local.all.x }, {}).y.NAME',
  'flatten([[{ it = local.all.x }]])[0].it.NAME',
  '"%{ for v in local.all }${f("}${v.NAME}")}%{ endfor }"',
  'var.map[local.all.x.NAME]',
])('follows %s', async (value) => {
  const code = `${box('for_each = var.all\nsize = 1')}locals { all = demo_box.a }\noutput "o" { value = ${value} }`;
  expect(await faultsIn({ 'a.tf': code.replace('NAME', 'id') })).toBe('');
  expect(await faultsIn({ 'a.tf': code.replace('NAME', 'gone') })).toBe('gone a.tf:4');
});

test.for<[string, Record<string, string>, string]>([
  ['an override', { 'a.tf': box('size = []'), 'override.tf': box(), 'b_override.tf': box('') }, ''],
  ['an incomplete base', { 'a.tf': box(''), 'override.tf': box() }, 'size a.tf:1'],
  [
    'a faulty override',
    { 'a.tf': box(), 'a_override.tf': box('gone = 1') },
    'gone a_override.tf:1',
  ],
  ['a hidden file', { 'a.tf': broken, 'a.tofu': box() }, ''],
  ['another provider', { 'a.tf': box('provider = demo-beta.eu') }, ''],
  [
    'another source',
    { 'a.tf': `${broken}terraform {\nrequired_providers { demo = { source = "acme/other" } }\n}` },
    '',
  ],
  ['what leaves', { 'a.tf': `${box()}output "o" { value = demo_box.a }` }, 'note a.tf'],
  [
    'an output',
    {
      'a.tf': 'module "m" { source = "./m" }\nlocals { x = module.m.o.gone }',
      'm/a.tf': `${box()}output "o" { value = demo_box.a }`,
    },
    'gone a.tf:2',
  ],
  ['a missing module', { 'a.tf': call }, 'unread a.tf'],
  [
    'an installed module',
    { 'a.tf': call, ...installed('2.1.0') },
    'gone .terraform/modules/m/main.tf:2',
  ],
  ['a stale module', { 'a.tf': call, ...installed('1.9.0') }, 'unread a.tf'],
  [
    'a test',
    {
      'a.tf': box(),
      'tests/a.tftest.hcl':
        'mock_provider "demo" {\nmock_resource "demo_box" { defaults = { old = 1 } }\n}\nrun "r" {\nassert { condition = demo_box.a.gone == 1 }\n}',
    },
    'old tests/a.tftest.hcl:2,gone tests/a.tftest.hcl:5',
  ],
  [
    'Terragrunt',
    {
      'root.hcl':
        'generate "p" {\npath = "p.tf"\ncontents = <<EOF\nprovider "demo" {\nalias = ${f(\n1)}\ngone = "${local.x}"\n}\nEOF\n}',
    },
    'gone root.hcl:7',
  ],
])('%s', async ([, files, expected]) => {
  expect(await faultsIn(files)).toBe(expected);
});

test.each([
  ['main.tf', 'module "a" {\n source = "x/y/z"\n}', /^Run `terraform get`[^]*module\.$/],
  ['terragrunt.hcl', 'terraform {\n source = "tfr:///x/y/z"\n}', /^Of Terragrunt’s sources/],
])('a missing module in %s gets the hint for its own tool', async (name, text, hint) => {
  const folder = String(folders++);
  workspace.write(`${folder}/${name}`, text);
  const { unread } = await readUserCode(['.'], [release], { cwd: `${workspace.dir}/${folder}` });
  expect(unread[0]?.hint).toMatch(hint);
});
