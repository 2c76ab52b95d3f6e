import { describe, expect, test } from 'vitest';
import type { Document, Listing } from '../../../src/document/blocks.ts';
import { outlineOf, rowsIn } from '../../../src/document/outline.ts';
import { blocksOf, documentOf } from '../../support/documents.ts';
import { pulumiRelease } from '../../support/releases.ts';
import { terraformRelease } from '../../support/terraform.ts';

const text = { type: 'string' };
const lid = { $ref: '#/types/demo:index:Lid' };
const pulumi = pulumiRelease({
  functions: {
    'demo:index:getBox': {
      inputs: { properties: { lid } },
      outputs: { properties: { name: text } },
    },
  },
  resources: {
    'demo:index:Box': {
      inputProperties: {
        name: { ...text, default: 'lids: { name = 1 }' },
        lids: { type: 'array', items: lid },
        spare: { ...lid, description: 'In case.' },
      },
      requiredInputs: ['name', 'lids'],
    },
  },
  types: {
    'demo:index:Lid': {
      type: 'object',
      description: 'Keeps the dust out.',
      properties: { name: text, hingeSide: { ...text, secret: true } },
      required: ['name', 'hingeSide'],
    },
  },
});
const box = documentOf(pulumi, 'resources/Box/');

const linksOf = ({ code, links = () => [] }: Listing) =>
  links().map(({ start, end, href }) => [code.slice(start, end), href]);

const signaturesOf = (document: Document) =>
  blocksOf(document).flatMap((block) => (block.kind === 'signature' ? block.snippets : []));

const minimalOf = (document: Document) =>
  blocksOf(document).find((block) => block.kind === 'code')?.snippets ?? [];

test.each(['typescript', 'python', 'go', 'csharp', 'java', 'yaml'])(
  'in %s, each key of an example leads to its own property, and no text does',
  (language) => {
    const links = minimalOf(box)
      .filter((it) => it.language === language)
      .flatMap(linksOf);
    const spelled = links.map(([key, href]) => `${key.replace('_', '').toLowerCase()} ${href}`);
    expect(spelled.sort()).toEqual([
      'hingeside #lids.hingeSide',
      'lids #lids',
      'name #lids.name',
      'name #name',
    ]);
  },
);

test('the types of a signature lead to where they are described', () => {
  const pages = [box, documentOf(pulumi, 'functions/getBox/')];
  const links = pages.flatMap(signaturesOf).flatMap(({ value }) => linksOf(value));
  expect(links).toContainEqual(['BoxArgs', '#inputs']);
  expect(links).toContainEqual(['GetBoxResult', '#result']);
  expect(links).toContainEqual([
    expect.stringMatching(/^Lid/),
    expect.stringMatching(/types\/#Lid$/),
  ]);
  expect(links.map(([name]) => name)).not.toContain('string');
});

test('an object input with no description of its own shows that of its type', () => {
  const rows = box.blocks.flatMap(rowsIn);
  const described = (anchor: string) =>
    rows.find((row) => row.anchor === anchor)?.description?.source;
  expect(['lids', 'spare', 'name'].map(described)).toEqual([
    'Keeps the dust out.',
    'In case.',
    undefined,
  ]);
});

describe('a Terraform resource', () => {
  const attributes = {
    type: { type: 'string', required: true },
    password: { type: 'string', required: true, sensitive: true },
  };
  const block_types = {
    rule: { nesting_mode: 'list', min_items: 1, block: { attributes: { type: attributes.type } } },
  };
  const release = terraformRelease({
    resource_schemas: { demo_box: { block: { attributes, block_types } } },
  });
  const page = documentOf(release, 'resources/demo_box/');

  test('has no signature, and keeps its headings', () => {
    expect(signaturesOf(page)).toEqual([]);
    expect(outlineOf(page.blocks).map(({ href }) => href)).toEqual(['#examples', '#arguments']);
  });

  test('links its arguments and blocks, but not those of a variable', () => {
    const [listing] = minimalOf(page);
    expect(
      linksOf(listing)
        .map(([, href]) => href)
        .sort(),
    ).toEqual(['#password', '#rule', '#rule.type', '#type']);
    expect(listing.links?.()[0]?.start).toBeGreaterThan(listing.code.indexOf('resource "'));
  });
});
