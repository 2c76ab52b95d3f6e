import { expect, test } from 'vitest';
import type { Release } from '../../../src/model/release.ts';
import { pageNodes } from '../../../src/writers/markdown/blocks.ts';
import { blocksOf, comparisonOf } from '../../support/documents.ts';
import { kindWith } from '../../support/kubernetes.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { terraformRelease } from '../../support/terraform.ts';

function listingsOf(before: Release, after: Release) {
  return comparisonOf(before, after)
    .flatMap(blocksOf)
    .flatMap((block) => (block.kind === 'changes' ? block.sections : []))
    .flatMap(({ rows }) => rows.map((row) => row.details().code))
    .flatMap((code) => (code?.kind === 'lines' ? code.listings : []));
}

/** The code before and after each break that has any, in one language. */
function codeOf(before: Release, after: Release, language: string): string[][] {
  return listingsOf(before, after)
    .filter((listing) => listing.language === language)
    .map(({ older, newer }) => [older.join('\n'), newer.join('\n')]);
}

const string = { type: 'string' };
const box = (resource: object, types = {}) =>
  pulumiRelease({ resources: { 'demo:index:Box': resource }, types });
const lid = (type: object, side = 'inputProperties') =>
  box(
    { [side]: { lids: { type: 'array', items: { $ref: '#/types/demo:index:Lid' } } } },
    { 'demo:index:Lid': { type: 'object', ...type } },
  );
const terraformBox = (block: object) =>
  terraformRelease({ resource_schemas: { demo_box: { block } } });

test('a renamed input is shown in each language, without the program around it', () => {
  const [before, after] = ['hostName', 'hostNames'].map((name) =>
    box({ inputProperties: { [name]: { type: 'boolean' }, size: string } }),
  ) as [Release, Release];
  expect(
    Object.fromEntries(listingsOf(before, after).map((it) => [it.language, it.newer.join('\n')])),
  ).toMatchInlineSnapshot(`
    {
      "csharp": "var example = new Demo.Box("example", new()
    {
        HostNames = true,
    });",
      "go": "_, err := demo.NewBox(ctx, "example", &demo.BoxArgs{
    	HostNames: pulumi.Bool(true),
    })",
      "java": "var example = new Box("example", BoxArgs.builder()
        .hostNames(true)
        .build());",
      "python": "example = demo.Box(
        "example",
        host_names=True,
    )",
      "typescript": "const example = new demo.Box("example", {
      hostNames: true,
    });",
      "yaml": "example:
      type: demo:Box
      properties:
        hostNames: true",
    }
  `);
  expect(codeOf(before, after, 'python')[0]?.[0]).toContain('host_name=');
});

test('a block that became an attribute', () => {
  const attributes = { size: { type: 'number', required: true } };
  const before = terraformBox({
    block_types: { lid: { nesting_mode: 'list', block: { attributes } } },
  });
  const after = terraformBox({
    attributes: { lid: { optional: true, nested_type: { nesting_mode: 'list', attributes } } },
  });
  expect(codeOf(before, after, 'hcl')).toMatchInlineSnapshot(`
    [
      [
        "resource "demo_box" "example" {
      lid {
        size = 10
      }
    }",
        "resource "demo_box" "example" {
      lid = [
        {
          size = 10
        },
      ]
    }",
      ],
    ]
  `);
  const [page] = comparisonOf(before, after);
  const markdown = JSON.stringify(page && pageNodes(page, { rowsAreHeadings: false }));
  expect(markdown).toMatch(/"lang":"diff".*\\n- {2}lid \{.*\\n\+ {2}lid = \[/);
});

test('a new required field of a manifest', () => {
  const spec = (required: string) =>
    kindWith(
      `{type: object, properties: {lid: {type: object, required: [${required}], properties: {open: {type: boolean}}}}}`,
    );
  expect(codeOf(spec(''), spec('open'), 'yaml')).toMatchInlineSnapshot(`
    [
      [
        "apiVersion: demo.dev/v1
    kind: Box
    spec:
      lid: {}",
        "apiVersion: demo.dev/v1
    kind: Box
    spec:
      lid:
        open: true",
      ],
    ]
  `);
});

test('a new required member of a type is shown in a symbol that takes the type', () => {
  const before = lid({ properties: { size: string } });
  const after = lid({
    properties: { size: string, open: { type: 'boolean' } },
    required: ['open'],
  });
  expect(codeOf(before, after, 'typescript')).toMatchInlineSnapshot(`
    [
      [
        "const example = new demo.Box("example", {
      lids: [{}],
    });",
        "const example = new demo.Box("example", {
      lids: [
        {
          open: true,
        },
      ],
    });",
      ],
    ]
  `);
});

test('a renamed resource', () => {
  const after = pulumiRelease({
    resources: { 'demo:index:Crate': { aliases: [{ type: 'demo:index:Box' }] } },
  });
  expect(codeOf(box({}), after, 'typescript')).toMatchInlineSnapshot(`
    [
      [
        "const example = new demo.Box("example");",
        "const example = new demo.Crate("example");",
      ],
    ]
  `);
});

test('another API version', () => {
  const before = kindWith('{type: object}');
  const after = JSON.parse(JSON.stringify(before).replaceAll('v1', 'v2')) as Release;
  expect(codeOf(before, after, 'yaml')).toEqual([
    ['apiVersion: demo.dev/v1\nkind: Box', 'apiVersion: demo.dev/v2\nkind: Box'],
  ]);
});

test.each([
  ['an optional input', box({}), box({ inputProperties: { size: string } })],
  ['a removal', box({ inputProperties: { size: string } }), box({})],
  [
    'an output',
    lid({ properties: { size: string } }, 'properties'),
    lid({ properties: { size: { type: 'boolean' } } }, 'properties'),
  ],
])('%s has no code', (_, before, after) => {
  expect(listingsOf(before, after)).toEqual([]);
});

test('code takes only the room that a page has left', () => {
  const names = Array.from({ length: 400 }, (_, at) => `p${at}`);
  const inputProperties = Object.fromEntries(names.map((name) => [name, string]));
  const after = box({ inputProperties, requiredInputs: names });
  expect(comparisonOf(box({}), after)).toHaveLength(1);
  const shown = codeOf(box({}), after, 'go').length;
  expect(shown).toBeGreaterThan(20);
  expect(shown).toBeLessThan(100);
});

test('a block that became an attribute keeps an argument that is now optional', () => {
  const required = { type: 'string', required: true };
  const before = terraformBox({
    block_types: {
      lid: { nesting_mode: 'set', block: { attributes: { hinge: required, trim: required } } },
    },
  });
  const attributes = { hinge: required, trim: { type: 'string', optional: true } };
  const after = terraformBox({
    attributes: { lid: { optional: true, nested_type: { nesting_mode: 'list', attributes } } },
  });
  const [[older, newer]] = codeOf(before, after, 'hcl');
  const assignments = (code: string) => code.match(/\w+ += ".*"/g);
  expect(assignments(newer)).toHaveLength(2);
  expect(assignments(newer)).toEqual(assignments(older));
});
