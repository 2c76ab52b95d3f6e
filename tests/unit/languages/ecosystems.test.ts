import { describe, expect, it } from 'vitest';
import { exampleOf } from '../../../src/examples/index.ts';
import { quoted } from '../../../src/languages/hcl/syntax.ts';
import { spellingsFor } from '../../../src/languages/index.ts';
import type { Release } from '../../../src/model/release.ts';
import type { TypeRef } from '../../../src/model/types.ts';
import { terraformRelease } from '../../support/terraform.ts';
import { found, spellingOf } from './spell.ts';

const site = { owner: 'configuration', side: 'input' } as const;

describe('Terraform', () => {
  it('is offered in HCL alone', () => {
    expect(spellingsFor(terraformRelease({})).map(({ language }) => language)).toEqual(['hcl']);
  });

  it.each([
    ['attributes', { type: 'bool' }, 'bool'],
    ['attributes', { type: ['map', ['list', 'string']] }, 'map(list(string))'],
    ['attributes', { type: ['set', ['object', {}]] }, 'set(object)'],
    [
      'attributes',
      { type: ['tuple', ['number', 'number', 'dynamic']] },
      'tuple([number, number, any])',
    ],
    ['attributes', { nested_type: { nesting_mode: 'list' } }, 'list(object)'],
    ['block_types', { nesting_mode: 'single' }, 'block'],
    ['block_types', { nesting_mode: 'list' }, 'block list'],
    ['block_types', { nesting_mode: 'set' }, 'block set'],
    ['block_types', { nesting_mode: 'map' }, 'block map'],
  ])('spells %s %j as %s', (section, spec, text) => {
    const release = terraformRelease({ provider: { block: { [section]: { value: spec } } } });
    const property = found(release.symbols[0]?.inputs[0]);
    expect(spellingOf(release, 'hcl').propertyType?.(property, site)).toEqual([{ text }]);
  });

  const box = { demo_box: { block: { attributes: { size: { type: 'number' } } } } };
  const join = {
    parameters: [{ name: 'separator', type: 'string' }],
    variadic_parameter: { name: 'parts', type: 'number' },
    return_type: ['list', 'string'],
  };
  it.each([
    [{}, 'provider "demo" {}'],
    [{ resource_schemas: box }, 'resource "demo_box" "example" {\n  size = 10\n}'],
    [{ data_source_schemas: { demo_box: {} } }, 'data "demo_box" "example" {}'],
    [{ ephemeral_resource_schemas: { demo_box: {} } }, 'ephemeral "demo_box" "example" {}'],
    [{ action_schemas: box }, 'action "demo_box" "example" {\n  config {\n    size = 10\n  }\n}'],
    [
      { list_resource_schemas: { demo_box: {} } },
      'list "demo_box" "example" {\n  provider = demo\n}',
    ],
    [
      { state_store_schemas: { demo_box: {} } },
      'terraform {\n  state_store "demo_box" {\n    provider "demo" {}\n  }\n}',
    ],
  ])('shows %j by its example, with no signature', (schema, code) => {
    const release = terraformRelease(schema);
    const [hcl, symbol] = [spellingOf(release, 'hcl'), found(release.symbols[0])];
    const blocks = hcl.example(exampleOf(release, symbol, 'minimal')).code.split('\n\n');
    expect(blocks.at(-1)).toBe(code);
    expect(hcl.signature(symbol)).toBeUndefined();
  });

  it('declares a function', () => {
    const release = terraformRelease({ functions: { join } });
    expect(spellingOf(release, 'hcl').signature(found(release.symbols[0]))?.code).toBe(
      'provider::demo::join(separator string, parts number...) list(string)',
    );
  });

  const requiring = (settings: string) =>
    `terraform {\n  required_providers {\n    demo = {\n      ${settings}\n    }\n  }\n}`;
  it.each([
    ['acme/demo', '1.2.0', requiring('source  = "acme/demo"\n      version = "1.2.0"')],
    ['acme/demo', 'main', requiring('source = "acme/demo"')],
    ['terraform.io/builtin/terraform', '1.2.0', undefined],
    ['demo', '1.2.0', undefined],
  ])('installs %s %s', (address, version, code) => {
    const release = { ...terraformRelease({}, address), version };
    expect(spellingOf(release, 'hcl').install()?.code).toBe(code);
  });

  it('interpolates nothing in a string', () => {
    expect(quoted('"${a}" %{b} \\ \n\b')).toBe(String.raw`"\"$${'$'}{a}\" %%{b} \\ \n\u0008"`);
  });
});

describe('Kubernetes', () => {
  const token = 'example.com/v1/Box#spec';
  const release: Release = {
    name: 'demo',
    ecosystem: 'kubernetes',
    format: 'crd',
    configuration: [],
    symbols: [],
    types: [{ kind: 'object', anonymous: true, token, name: 'spec', module: '', properties: [] }],
  };

  it.each([
    [undefined, ['yaml', 'typescript', 'hcl']],
    ['typescript', ['typescript', 'yaml', 'hcl']],
  ] as const)('meant for %s is offered in %j', (firstLanguage, languages) => {
    expect(spellingsFor({ ...release, firstLanguage }).map(({ language }) => language)).toEqual(
      languages,
    );
  });

  const string: TypeRef = { kind: 'primitive', name: 'string' };
  const port: TypeRef = {
    kind: 'union',
    members: [{ kind: 'primitive', name: 'integer' }, string],
  };
  it.each<[TypeRef, string[]]>([
    [
      { kind: 'array', element: { kind: 'named', token } },
      ['[]object', 'object[]', 'list(object)'],
    ],
    [{ kind: 'array', element: string, set: true }, ['[]string', 'string[]', 'list(string)']],
    [
      { kind: 'map', element: string },
      ['map[string]string', '{[key: string]: string}', 'map(string)'],
    ],
    [port, ['integer or string', 'number | string', 'number or string']],
    [
      { kind: 'array', element: port },
      ['[](integer or string)', '(number | string)[]', 'list(number or string)'],
    ],
  ])('spells %j', (type, texts) => {
    expect(spellingsFor(release).map((spelling) => spelling.type(type, site))).toEqual(
      texts.map((text) => [{ text }]),
    );
  });

  it('keeps wire names, and has nothing to install', () => {
    const property = { name: 'max-podIP', type: string, required: false };
    expect(spellingsFor(release)).not.toEqual([]);
    for (const spelling of spellingsFor(release)) {
      expect(spelling.propertyName(property, site)).toBe('max-podIP');
      expect(spelling.install()).toBeUndefined();
    }
  });
});
