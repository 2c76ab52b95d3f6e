import { describe, expect, it } from 'vitest';
import { describeProblem } from '../../../src/model/problem.ts';
import type { Release } from '../../../src/model/release.ts';
import { isCandidateFile, readReleases } from '../../../src/input/readers/index.ts';
import { sourceFile } from '../../support/releases.ts';
import { terraformRelease } from '../../support/terraform.ts';
import { markdownOf } from '../../../src/prose/sections.ts';

const string = { kind: 'primitive', name: 'string' };
const number = { kind: 'primitive', name: 'number' };
const object = (path: string) => ({ kind: 'named', token: `demo_box#${path}` });
const optional = { type: 'string', optional: true };
const computed = { type: 'string', computed: true };

function symbolOf(release: Release | undefined, token: string) {
  return release?.symbols.find((symbol) => symbol.token === token) ?? expect.fail(`No ${token}.`);
}

function readBox(block: object) {
  const release = terraformRelease({ resource_schemas: { demo_box: { block } } });
  const membersAt = (path: string) =>
    release.types.filter((type) => type.kind === 'object').find(({ name }) => name === path)
      ?.properties;
  return { ...symbolOf(release, 'demo_box'), membersAt };
}

/** Anything but a string is written as JSON. */
function read(files: Record<string, string | object>) {
  const warnings: string[] = [];
  const releases = readReleases(
    Object.entries(files).map(([path, content]) =>
      sourceFile(path, typeof content === 'string' ? content : JSON.stringify(content)),
    ),
    (problem) => warnings.push(describeProblem(problem)),
  );
  return { releases, warnings };
}

const exported = (providers: unknown) => ({ format_version: '1.0', provider_schemas: providers });

describe('providers', () => {
  it.each([
    ['registry.terraform.io/acme/demo', 'acme/demo'],
    ['registry.opentofu.org/acme/demo', 'acme/demo'],
    ['example.com/acme/demo', 'example.com/acme/demo'],
    ['registry.terraform.io/-/demo', undefined],
    ['demo', undefined],
  ])('%s has the source %s', (address, source) => {
    const { releases } = read({ 'schema.json': exported({ [address]: {} }) });
    expect(releases).toMatchObject([{ name: 'demo', terraform: { source } }]);
  });

  it('are a release each, told apart by publisher where they share a name', () => {
    const { releases } = read({ 'a.json': exported({ 'a/git': {}, 'b/git': {}, 'a/dns': {} }) });
    expect(releases.map(({ name }) => name)).toEqual(['a-git', 'b-git', 'dns']);
  });

  it('count once when Terraform and OpenTofu both exported them', () => {
    const { releases } = read({
      'a.json': exported({ 'registry.terraform.io/acme/demo': {} }),
      'b.json': exported({ 'registry.opentofu.org/acme/demo': {} }),
    });
    expect(releases).toHaveLength(1);
  });

  it('take their versions from the lock file above the schema', () => {
    const lock = (name: string, version: string) =>
      `provider "registry.opentofu.org/acme/${name}" {\r\n  constraints = "~> 1.0"\r\n  version     = "${version}"\r\n}\r\n`;
    const { releases } = read({
      'out/schema.json': exported({ 'acme/a': {}, 'acme/b': {}, 'other/c': {} }),
      '.terraform.lock.hcl': lock('b', '1.2.0') + lock('a', '1.10.0') + lock('c', '1.0.0'),
      'unrelated/.terraform.lock.hcl': lock('a', '9.0.0'),
    });
    expect(releases.map(({ version }) => version)).toEqual(['1.10.0', '1.2.0', undefined]);
  });

  it('address one name differently in each section', () => {
    const sections = [
      'resource',
      'data_source',
      'ephemeral_resource',
      'action',
      'list_resource',
      'state_store',
    ];
    const release = terraformRelease({
      ...Object.fromEntries(sections.map((section) => [`${section}_schemas`, { x: {} }])),
      functions: { x: { return_type: 'string' } },
    });
    expect(release.symbols.map(({ kind, token, name }) => [kind, token, name])).toEqual([
      ['provider', 'provider.demo', 'Provider'],
      ['action', 'action.x', 'x'],
      ['dataSource', 'data.x', 'x'],
      ['ephemeralResource', 'ephemeral.x', 'x'],
      ['listResource', 'list.x', 'x'],
      ['function', 'provider::demo::x', 'x'],
      ['stateStore', 'state_store.x', 'x'],
      ['resource', 'x', 'x'],
    ]);
  });
});

describe('attributes', () => {
  it.each([
    ['size', { required: true }, { required: true }, undefined],
    ['size', { optional: true }, { required: false }, undefined],
    ['size', { computed: true }, undefined, {}],
    ['size', { optional: true, computed: true }, { computed: true }, { computed: true }],
    ['size', { optional: true, sensitive: true }, { secret: true }, undefined],
    ['size', { optional: true, write_only: true }, { writeOnly: true }, undefined],
    ['size', { optional: true, deprecated: true }, { deprecation: '' }, undefined],
    ['size', { deprecated: true, deprecation_message: 'No.' }, { deprecation: 'No.' }, undefined],
    ['id', { optional: true, computed: true }, undefined, {}],
    ['id', { required: true }, { required: true }, undefined],
    [
      'id',
      { optional: true, computed: true, description: 'A.' },
      { computed: true, description: 'A.' },
      { computed: true, description: 'A.' },
    ],
    ['__proto__', { optional: true }, {}, undefined],
  ])('%s with %j', (name, flags, input, output) => {
    const { inputs, outputs } = readBox({ attributes: { [name]: { type: 'string', ...flags } } });
    expect(inputs).toEqual(input ? [{ name, type: string, required: false, ...input }] : []);
    expect(outputs).toEqual(output ? [{ name, type: string, required: true, ...output }] : []);
  });

  it.each([
    ['bool', { kind: 'primitive', name: 'boolean' }],
    ['dynamic', { kind: 'primitive', name: 'any' }],
    [['set', 'string'], { kind: 'array', element: string, set: true }],
    [['map', ['list', 'number']], { kind: 'map', element: { kind: 'array', element: number } }],
    [['list', ['object', {}]], { kind: 'array', element: object('value') }],
    [
      ['tuple', ['string', ['object', {}]]],
      {
        kind: 'array',
        element: { kind: 'union', byPosition: true, members: [string, object('value.1')] },
        constraints: { minItems: 2, maxItems: 2 },
      },
    ],
  ])('of type %j', (type, expected) => {
    expect(readBox({ attributes: { value: { type } } }).inputs[0]?.type).toEqual(expected);
  });

  it("give an object's members the attribute's side", () => {
    const type = ['object', { a: 'string', b: 'string' }, ['b']];
    const { membersAt } = readBox({
      attributes: { given: { type, optional: true }, found: { type, computed: true } },
    });
    expect(membersAt('given')).toEqual([
      { name: 'a', type: string, required: true },
      { name: 'b', type: string, required: false },
    ]);
    expect(membersAt('found')).toMatchObject([{ readOnly: true }, { readOnly: true }]);
  });

  it('keep their own flags when nested, a nested id included', () => {
    const attributes = { id: { ...optional, computed: true }, state: computed };
    const { inputs, membersAt } = readBox({
      attributes: { rule: { optional: true, nested_type: { nesting_mode: 'map', attributes } } },
    });
    expect(inputs).toEqual([
      { name: 'rule', type: { kind: 'map', element: object('rule') }, required: false },
    ]);
    expect(membersAt('rule')).toEqual([
      { name: 'id', type: string, required: false, computed: true },
      { name: 'state', type: string, required: false, readOnly: true },
    ]);
  });
});

describe('blocks', () => {
  const element = object('rule');
  it.each([
    [{ nesting_mode: 'single' }, element, false],
    [{ nesting_mode: 'single', min_items: 1, max_items: 1 }, element, true],
    [{ nesting_mode: 'group' }, element, false],
    [{ nesting_mode: 'map' }, { kind: 'map', element }, false],
    [
      { nesting_mode: 'list', max_items: 1 },
      { kind: 'array', element, constraints: { maxItems: 1 } },
      false,
    ],
    [
      { nesting_mode: 'set', min_items: 2 },
      { kind: 'array', element, set: true, constraints: { minItems: 2 } },
      true,
    ],
  ])('%j', (nesting, type, required) => {
    const block = { description: 'A rule.', attributes: { name: optional } };
    expect(readBox({ block_types: { rule: { ...nesting, block } } }).inputs).toEqual([
      { name: 'rule', type, required, description: 'A rule.', block: true },
    ]);
  });

  it('are outputs when they have no limits and nothing to set', () => {
    const filled = { nesting_mode: 'list', block: { attributes: { state: computed } } };
    const { inputs, outputs } = readBox({
      block_types: {
        empty: { nesting_mode: 'list', block: {} },
        filled,
        limited: { ...filled, max_items: 1 },
        outer: { nesting_mode: 'list', block: { block_types: { filled } } },
      },
    });
    expect(inputs.map(({ name }) => name)).toEqual(['empty', 'limited']);
    expect(outputs.map(({ name }) => name)).toEqual(['filled', 'outer']);
  });
});

it("reads a resource's identity", () => {
  const attributes = {
    zone: { type: 'string' },
    name: { type: 'string', required_for_import: true },
  };
  const release = terraformRelease({
    resource_schemas: { demo_box: {} },
    resource_identity_schemas: { demo_box: { attributes } },
  });
  expect(symbolOf(release, 'demo_box')).toMatchObject({
    identity: [
      { name: 'name', required: true },
      { name: 'zone', required: false },
    ],
  });
});

it("reads a function, keeping its parameters' order", () => {
  const release = terraformRelease({
    functions: {
      pick: {
        summary: 'Picks.',
        description: 'At random.',
        deprecation_message: 'Gone.',
        parameters: [
          { name: 'result', type: ['object', {}] },
          { type: 'number', is_nullable: true },
        ],
        variadic_parameter: { name: 'more', type: 'string' },
        return_type: ['object', { value: 'string' }],
      },
    },
  });
  expect(symbolOf(release, 'provider::demo::pick')).toMatchObject({
    description: 'Picks.\n\nAt random.',
    deprecation: 'Gone.',
    positional: true,
    inputs: [
      { name: 'result', required: true, type: { token: 'provider::demo::pick#result' } },
      { name: 'arg2', required: true, type: { constraints: { nullable: true } } },
      { name: 'more', required: false, variadic: true, type: string },
    ],
    returns: { token: 'provider::demo::pick#result-2' },
  });
});

describe('examples', () => {
  const schema = exported({
    demo: {
      resource_schemas: { demo_box: { block: { description: 'A box.' } } },
      data_source_schemas: { demo_box: {} },
    },
  });

  it('follow the description, in fences that their content cannot close', () => {
    const { releases, warnings } = read({
      'schema.json': schema,
      'examples/resources/demo_box/resource.tf': 'plain\r\ntext\r\n',
      'examples/resources/demo_box/resource-with_*lid*.tf': '```\nlid',
      'examples/resources/demo_box/variables.tf': 'not an example',
      'examples/resources/demo_box/import.sh': 'terraform import',
      'examples/data-sources/demo_box/data-source.tf': 'found',
    });
    const box = symbolOf(releases[0], 'demo_box');
    expect(box.description).toBe('A box.');
    expect(box.sections?.map(markdownOf)).toEqual([
      '## Example Usage',
      '```hcl\nplain\ntext\n```',
      '### With lid\n\n````hcl\n```\nlid\n````',
      '## Import',
      'From the command line:\n\n```sh\nterraform import\n```',
    ]);
    expect(symbolOf(releases[0], 'data.demo_box').sections?.at(-1)).toEqual({
      role: 'example',
      isSubsection: true,
      body: [[{ syntax: 'hcl', code: 'found', inExample: true }]],
      origin: { kind: 'sample', file: 'examples/data-sources/demo_box/data-source.tf', line: 1 },
    });
    expect(warnings).toEqual([]);
  });

  it('go to the provider that they configure, when there are several', () => {
    const { releases } = read({
      'schema.json': exported({ demo: {}, other: {} }),
      'examples/provider/provider.tf': 'provider "other" {}',
    });
    expect(releases.map(({ symbols }) => Boolean(symbols[0]?.sections))).toEqual([false, true]);
  });

  it('earn a warning when they match nothing', () => {
    const { warnings } = read({ 'schema.json': schema, 'examples/resources/box/resource.tf': 'a' });
    expect(warnings).toEqual([expect.stringMatching(/^examples\/resources\/box.*matches nothing/)]);
  });
});

it.each([
  ['.terraform.lock.hcl', true],
  ['resource.tf', true],
  ['list-resource.tfquery.hcl', true],
  ['import.sh', true],
  ['build.sh', false],
  ['._resource.tf', false],
])('%s is a file to read: %s', (name, expected) => {
  expect(isCandidateFile(`examples/${name}`)).toBe(expected);
});

describe('bad input', () => {
  const withBlock = (block: object) => exported({ demo: { provider: { block } } });
  const deep: unknown = JSON.parse(`${'["list",'.repeat(500)}"string"${']'.repeat(500)}`);

  it.each([
    [{ 'a.json': { format_version: '1.0' } }, /holds no providers[^]*terraform init/],
    [{ 'a.json': { ...exported({}), format_version: '2.0' } }, /"2.0" is not supported/],
    [{ 'a.json': { format_version: '1.0', terraform_version: '1.9.0' } }, /is a Terraform state/],
    [{ 'a.json': exported({ demo: { functions: [] } }) }, /demo.functions: Expected a mapping/],
    [{ 'a.json': withBlock({ attributes: { a: { type: deep } } }) }, /nested more than 200 deep/],
    [{ 'a.json': exported({ demo: {} }), 'b.json': '{"provider_schemas": {' }, /b.json.*too early/],
    [
      { 'a.json': exported({ demo: {} }), 'b.json': withBlock({ description: 'B.' }) },
      /a.json holds a different schema for "demo"/,
    ],
  ])('stops the build: %#', (files, message) => {
    expect(() => read(files)).toThrow(message);
  });

  it.each([
    [
      { attributes: { a: { type: 'text' } } },
      'attributes.a.type: Expected a type but found "text"',
    ],
    [{ attributes: { a: {} } }, 'attributes.a.type: Expected a type but found nothing'],
    [{ block_types: { a: { nesting_mode: 'invalid' } } }, 'Unknown nesting mode "invalid"'],
    [{ block_types: { a: { nesting_mode: 'set', max_items: -1 } } }, 'a count but found "-1"'],
  ])('%j keeps the field, with a warning', (block, message) => {
    const { releases, warnings } = read({ 'a.json': withBlock(block) });
    expect(symbolOf(releases[0], 'provider.demo').inputs).toMatchObject([{ name: 'a' }]);
    expect(warnings).toEqual([expect.stringContaining(message)]);
  });
});
