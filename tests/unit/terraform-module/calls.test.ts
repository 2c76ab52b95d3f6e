import { describe, expect, test } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import { readReleases } from '../../../src/input/readers/index.ts';
import { readUserCode } from '../../../src/input/uses/index.ts';
import { declaration } from '../../../src/languages/hcl/declaration.ts';
import type { Release } from '../../../src/model/release.ts';
import type { Resource } from '../../../src/model/symbol.ts';
import { isTighter } from '../../../src/model/version-range.ts';
import { validateCode } from '../../../src/values/validate-code.ts';
import { usesIn } from '../uses/support.ts';

const file = (path: string, text: string) => ({ path, label: path, text: () => text });

function moduleOf(code: string, readme = 'source = "acme/net/aws"'): Release {
  const files = [file('main.tf', code), file('modules/peer/main.tf', 'variable "id" {}')];
  return readReleases(
    files,
    () => {},
    [file('README.md', readme)],
    'terraform-aws-net',
  )[0] as Release;
}

const variable = (body: string, name = 'x') => `variable "${name}" {\n${body}\n}\n`;
const call = (body: string, source = 'acme/net/aws') =>
  `module "m" {\nsource = "${source}"\n${body}\n}\n`;
const pool = (name: string, size = 2) =>
  variable(`type = object({ ${name} = optional(number, ${size}) })`);

describe('validate', () => {
  const release = moduleOf(`${pool('size')}${variable('default = ""', 'id')}output "arn" {}`);
  async function validated(text: string) {
    const code = await readUserCode([{ label: 'main.tf', text }], [release], {});
    return validateCode(code, [{ title: 'net', release, urlOf: () => '' }]);
  }

  test.each([
    ['acme/net/aws', 1],
    ['acme/net/aws//modules/peer', 1],
    ['registry.example.com/team/net/aws', 1],
    ['git::https://example.com/acme/terraform-aws-net.git?ref=v1', 1],
    ['git@example.com:acme/terraform-aws-net.git//modules/peer', 1],
    ['other/net/aws', 0],
    ['acme/net/google', 0],
    ['acme/net/aws//modules/private', 0],
    ['./net', 0],
  ])('matches the source %s', async (source, objects) => {
    const { covered, unread } = await validated(call('', source));
    expect([covered.objects, unread.length === 0]).toEqual([objects, objects === 1]);
  });

  test('matches a local folder that is not at hand by its name, and says that it is missing', async () => {
    const { covered, unread } = await validated(call('', './terraform-aws-net'));
    expect([covered.objects, unread.map((it) => it.file)]).toEqual([1, ['terraform-aws-net']]);
  });

  test.each([
    [call('x = { size = "3" }\nversion = "1.0"\ncount = 2'), []],
    [call('x = null'), []],
    [call(''), ['error x is required, and is missing.']],
    [call('x = { size = "big" }'), ['error x.size must be of type number, and is a string.']],
    [call('x = {}\narn = 1'), ['error arn is not in the schema.']],
    [
      call('x = { sise = 1 }'),
      ['warning x.sise is not declared, so it is dropped in silence. Did you mean "size"?'],
    ],
    [
      `${call('x = {}')}locals { a = [module.m.arn, module.m.x] }`,
      ['error x is not in the schema.'],
    ],
  ])('judges %s', async (text, expected) => {
    const { remarks } = await validated(text);
    expect(remarks.map((it) => `${it.severity} ${it.path} ${it.message}`)).toEqual(expected);
  });
});

const check = 'validation {\ncondition = var.x != ""\n}';
const vpc = (name: string, body = '') => `resource "aws_vpc" "${name}" { ${body} }\n`;
const moved = 'moved {\nfrom = aws_vpc.a\nto = aws_vpc.b\n}';
const needs = (range: string) => `terraform { required_version = "${range}" }`;

test.each([
  [pool('size'), pool('sizes'), 'x = { size = 1 }', ['property-removed x.size:3']],
  [pool('size'), pool('size', 3), 'x = {}', ['default-changed x.size:3']],
  [pool('size'), pool('size', 3), 'x = { size = 1 }', []],
  [variable('default = 60 * 2'), variable('default = 60 * 3'), '', ['default-changed x:1']],
  [
    variable('default = 1'),
    variable('default = 1\nnullable = false'),
    'x = null',
    ['constraint-changed x:3'],
  ],
  [variable('default = 1'), variable('default = 1\nnullable = false'), 'x = 2', []],
  [variable(''), variable(check), 'x = ""', ['rule-changed x:3?']],
  [`${variable('')}output "x" {}`, 'output "x" {}', 'x = 1', ['property-removed x:3']],
  ['output "id" {}', '', '', ['property-removed id:5']],
  ['output "id" {}', 'output "id" { sensitive = true }', '', ['secret-changed id:5?']],
  [needs('>= 1.0'), needs('>= 1.5'), '', ['dependency-changed :1?']],
  [needs('>= 1.5'), needs('>= 1.0'), '', []],
  [vpc('a'), vpc('b'), '', ['address-changed :1?']],
  [vpc('a'), vpc('b') + moved, '', []],
  [vpc('b') + moved, vpc('b'), '', ['address-changed :1?']],
  [vpc('a'), vpc('a', 'count = 1'), '', []],
  [vpc('a', 'count = 1'), vpc('a', 'for_each = {}'), '', ['address-changed :1?']],
])('finds the lines that break from %s to %s in %s', async (before, after, body, expected) => {
  const files = { 'main.tf': `${call(body)}output "o" { value = module.m.id }` };
  const { uses, unread } = await usesIn(moduleOf(before), moduleOf(after), files);
  expect([uses, unread]).toEqual([expected, []]);
});

test.each([
  ['~> 5.0', ['dependency-changed :1']],
  ['>= 5.0', ['dependency-changed :1?']],
  ['~> 6.2', []],
])('weighs a tighter requirement against a caller that allows %s', async (range, expected) => {
  const aws = (it: string) => `terraform {\nrequired_providers { aws = { version = "${it}" } }\n}`;
  const files = { 'main.tf': call('') + aws(range) };
  const { uses } = await usesIn(moduleOf(aws('>= 5.0')), moduleOf(aws('>= 6.0')), files);
  expect(uses).toEqual(expected);
});

test('knows a local module by what it declares', async () => {
  const files = {
    'main.tf': call('x = { size = 1 }', './own') + call('x = { size = 1 }', './terraform-aws-net'),
    'own/main.tf': pool('sizes'),
    'terraform-aws-net/main.tf': variable('') + variable('', 'wrapped'),
  };
  const { uses } = await usesIn(moduleOf(pool('size')), moduleOf(pool('sizes')), files);
  expect(uses).toEqual(['property-removed x.size:main.tf:3']);
});

test.each([
  ['password', 'string', 'password_wo', 'string', 'password_wo'],
  ['delete_timeout', 'string', 'timeouts', 'object({ delete = string })', 'timeouts.delete'],
  [
    'spot_pools',
    'object({ a = bool })',
    'pools',
    'object({ spot = object({ a = bool }) })',
    'pools',
  ],
  ['zone', 'string', 'region', 'string', undefined],
])('names the successor of %s', (old, oldType, now, type, expected) => {
  const changes = diffReleases(
    moduleOf(variable(`type = ${oldType}`, old)),
    moduleOf(variable(`type = ${type}`, now)),
  );
  expect(changes.find(({ path }) => path === old)?.replacement?.join('.')).toBe(expected);
});

test.each([
  ['', '>= 1.0', true],
  ['>= 5.0', '~> 5.0', true],
  ['~> 5.0', '>= 5.0, < 6.0', false],
  ['>= 1.0', '>= 1.0, != 1.2.3', true],
  ['> 1.0', '>= 1.1', true],
  ['~> 5.1', '', false],
])('tells whether "%s" to "%s" is tighter', (before, after, expected) => {
  expect(isTighter(before, after)).toBe(expected);
});

test('writes a call with its source, version and providers', () => {
  const callOf = (release: Release) =>
    declaration(
      release,
      release.symbols.find(({ token }) => token === 'root') as Resource,
      'm',
      [],
    ).join('\n');
  const aliased =
    'terraform {\nrequired_providers { aws = { configuration_aliases = [aws.far] } }\n}';
  const written = callOf({ ...moduleOf(aliased), version: '1.2.0' });
  expect(written).toContain('  source  = "acme/net/aws"\n  version = "1.2.0"');
  expect(written).toContain('provider "aws" {\n  alias = "far"\n}');
  expect(written).toContain('aws.far = aws.far');
  const origin = { repository: 'https://example.com/acme/terraform-aws-net', ref: 'v1' };
  expect(callOf({ ...moduleOf('', ''), origin })).toContain(
    `"git::${origin.repository}.git?ref=v1"`,
  );
  expect(callOf(moduleOf('', ''))).toContain('source = "./terraform-aws-net"');
});
