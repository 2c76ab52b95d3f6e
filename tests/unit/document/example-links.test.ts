import { describe, expect, test } from 'vitest';
import { hide } from '../../../src/build/narrow/hide.ts';
import type { Document, Row } from '../../../src/document/blocks.ts';
import { sampleBlocks } from '../../../src/document/explain/examples.ts';
import { PageContext } from '../../../src/document/page-context.ts';
import { readInput } from '../../../src/input/read-sources.ts';
import type { Release } from '../../../src/model/release.ts';
import { readDescription } from '../../../src/prose/sections.ts';
import { coveredBy } from '../../../src/query/pattern.ts';
import { firstStepsOf, followSteps } from '../../../src/query/property-path.ts';
import { createHighlighter } from '../../../src/site/highlight/index.ts';
import { chartRelease } from '../../support/chart-release.ts';
import { blocksOf, contextOf, documentOf } from '../../support/documents.ts';
import { kindWith } from '../../support/kubernetes.ts';
import { pulumiRelease, sourceFile } from '../../support/releases.ts';
import { terraformRelease } from '../../support/terraform.ts';

const fenced = (syntax: string, code: string) => `\`\`\`${syntax}\n${code}\n\`\`\``;

/** The page of a symbol, once it has this example. */
function pageWith(release: Release, name: string, syntax: string, code: string): Document {
  const symbol = release.symbols.find((it) => it.name === name);
  const text = `## Example Usage\n\n${fenced(syntax, code)}`;
  Object.assign(symbol ?? {}, readDescription(text, { kind: 'schema' }));
  return pageOf(release, name);
}

function pageOf(release: Release, name: string): Document {
  const { routes } = contextOf(release);
  const page = routes.pages.find((it) => it.kind === 'symbol' && it.symbol.name === name);
  return documentOf(release, page?.path ?? name);
}

const listingOf = (page: Document) => blocksOf(page).find((it) => it.kind === 'code')?.snippets[0];

function linksOf(page: Document): string[] {
  const { code = '', links: linksOf } = listingOf(page) ?? {};
  const links = linksOf?.() ?? [];
  return links.map(({ start, end, href }) => `${code.slice(start, end)} ${href}`);
}

function exampleOf(page: Document, anchor: string) {
  const within = (row: Row): Row[] => [
    row,
    ...row.branches.flatMap((it) => it.rows()).flatMap(within),
  ];
  const rows = blocksOf(page).flatMap((it) => (it.kind === 'rows' ? it.rows.flatMap(within) : []));
  const row = rows.find((it) => it.anchor === anchor);
  if (!row) throw new Error(`There is no row ${anchor}`);
  return row.example?.();
}

describe('HCL', () => {
  const text = { type: 'string', optional: true };
  const attributes = {
    name: text,
    colour: text,
    tags: { type: ['map', 'string'], optional: true },
    size: { type: ['object', { width: 'number' }], optional: true },
  };
  const lid = { nesting_mode: 'list', block: { attributes: { name: text } } };
  const pageFor = (code: string) =>
    pageWith(
      terraformRelease({
        resource_schemas: {
          demo_box: { block: { attributes, block_types: { lid } } },
          demo_shelf: { block: { attributes: { name: text } } },
        },
      }),
      'demo_box',
      'hcl',
      code,
    );
  const box = (body: string) => `resource "demo_box" "name" {\n${body}\n}`;

  test.each([
    ['an attribute, and no text or comment', '# name = 1\nname = "name = 2"', ['name #name']],
    ['no unknown key', 'count = 2\nshape { name = "a" }', []],
    ['no key of a map', 'tags = { name = "a" }', ['tags #tags']],
    ['a quoted key', 'size = { "width" = 1 }', ['size #size', 'width #size.width']],
    ['each block', 'lid { name = "a" }\nlid {}', ['lid #lid', 'name #lid.name', 'lid #lid']],
    [
      'a dynamic block',
      'dynamic "lid" {\nfor_each = []\ncontent { name = "a" }\n}',
      ['lid #lid', 'name #lid.name'],
    ],
    ['nothing in code that does not parse', 'name = "a"\n...', []],
  ])('links %s', (_, body, links) => {
    expect(linksOf(pageFor(box(body)))).toEqual(links);
  });

  test('links another resource by its type, and none of another provider', () => {
    const code = ['demo_shelf', 'other_box'].map((it) => `resource "${it}" "a" { name = "a" }`);
    const page = pageFor(code.join('\n'));
    expect(linksOf(page)).toEqual(['demo_shelf /demo/1/resources/demo_shelf/']);
    expect(exampleOf(page, 'name')).toBeUndefined();
  });

  test('a row leads to the first key that sets it, and the text stays the same', async () => {
    const code = box('  lid { name = "<a>" }\n  lid { name = "b" }');
    const page = pageFor(code);
    expect(exampleOf(page, 'lid.name')).toEqual({ href: '#lid.name:example' });
    expect(exampleOf(page, 'colour')).toBeUndefined();
    const html = (await createHighlighter()).highlight(code, 'hcl', listingOf(page)?.links?.());
    expect(html.match(/ id="[^"]*"/g)).toEqual([' id="lid:example"', ' id="lid.name:example"']);
    const shown = html.replace(/<[^>]*>/g, '').replace('&lt;', '<');
    expect(shown.replace('&gt;', '>')).toBe(code);
  });
});

describe('a manifest', () => {
  const lid = '{type: object, properties: {hinge: {type: string}}}';
  const spec = `{type: object, properties: {lid: ${lid}, spare: ${lid}, lids: {type: array, items: ${lid}}, byName: {type: object, additionalProperties: ${lid}}}}`;
  const specLinks = (yaml: string, kind = 'Box') =>
    linksOf(
      pageWith(kindWith(spec), 'Box', 'yaml', `apiVersion: demo.dev/v1\nkind: ${kind}\n${yaml}`),
    ).filter((link) => link.includes('#spec.'));

  test.each([
    ['spec: {lid: {hinge: "lid: a"}}', ['lid #spec.lid', 'hinge #spec.lid.hinge']],
    ['spec:\n  lids:\n  - "hinge": a', ['lids #spec.lids', 'hinge #spec.lids.hinge']],
    ['spec: {byName: {hinge: {hinge: a}}}', ['byName #spec.byName', 'hinge #spec.byName.hinge']],
    [
      'spec: {lid: &a {hinge: a}, spare: *a}',
      ['lid #spec.lid', 'hinge #spec.lid.hinge', 'spare #spec.spare'],
    ],
    ['spec: {lid: {', []],
  ])('%j', (yaml, links) => {
    expect(specLinks(yaml)).toEqual(links);
  });

  test('of another kind has no links', () => {
    expect(specLinks('spec: {lid: {}}', 'Crate')).toEqual([]);
  });
});

test('a Pulumi program links the inputs of resources and of calls', () => {
  const properties = { name: { type: 'string' } };
  const release = () =>
    pulumiRelease({
      resources: { 'demo:index/box:Box': { inputProperties: properties } },
      functions: { 'demo:index/getBox:getBox': { inputs: { properties } } },
    });
  const code = `name: a
resources:
  name: {type: demo:Box, name: b, properties: {name: c}}
variables:
  d: {fn::invoke: {function: demo:getBox, arguments: {name: e}}}`;
  const valuesOf = (name: string) =>
    listingOf(pageWith(release(), name, 'yaml', code))
      ?.links?.()
      .map(({ end }) => code[end + 2]);
  expect([valuesOf('Box'), valuesOf('getBox')]).toEqual([['c'], ['e']]);
});

test.each([
  ['image:\n  tag: b', ['image #image', 'tag #image.tag']],
  ['image: a\nports: []', []],
])('YAML is a chart’s values only if it has no other top key: %j', (code, links) => {
  expect(linksOf(pageWith(chartRelease('image:\n  tag: a'), 'values', 'yaml', code))).toEqual(
    links,
  );
});

function read(
  files: Record<string, string>,
  companions: Record<string, string>,
  isModule?: true,
): Release {
  const filesOf = (texts: object) =>
    Object.entries(texts).map(([a, b]) => sourceFile(a, b as string));
  const input = { label: '.', files: filesOf(files), companions: filesOf(companions), isModule };
  const [release] = readInput(input, () => undefined);
  if (!release) throw new Error('Nothing was read.');
  return release.model;
}

test('a module’s calls link to its variables, whose rows show them', () => {
  const call = (source: string) =>
    `module "a" {\n  source = "${source}"\n  ports = [\n    80,\n  ]\n}`;
  const release = read(
    { 'main.tf': 'variable "ports" {}' },
    { 'examples/small/main.tf': `${call('acme/other/aws')}\n${call('../..')}` },
    true,
  );
  const name = release.symbols[0]?.name ?? '';
  const page = pageOf(release, name);
  expect(linksOf(documentOf(release, 'guides/examples/small/'))).toEqual([
    `ports ${page.href}#ports`,
  ]);
  expect(exampleOf(page, 'ports')).toMatchObject({
    origin: 'examples/small',
    code: 'ports = [\n  80,\n]',
  });
});

describe('a sample that the page has no room for', () => {
  const crd = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec: {group: demo.dev, names: {kind: Box}, versions: [{name: v1, schema: {openAPIV3Schema: {properties: {spec: {properties: {
  size: {type: integer}, backup: {properties: {days: {type: array, items: {type: integer}}, vault: {type: string}}}}}}}}}]}`;
  const head = 'apiVersion: demo.dev/v1\nkind: Box\nmetadata: {name: a}\nspec:\n';
  const long = `${head}  backup:\n    vault: ours\n    days:\n${'    - 1\n'.repeat(400)}  size: 2\n`;
  const release = () =>
    read({ 'crd.yaml': crd }, { 'examples/a.yaml': `${head}  size: 1`, 'examples/b.yaml': long });

  test('gives a row the lines that set it', () => {
    const page = pageOf(release(), 'Box');
    expect(exampleOf(page, 'spec.size')).toEqual({ href: '#spec.size:example' });
    expect(exampleOf(page, 'spec.backup.vault')).toMatchObject({ code: 'vault: ours' });
    expect(exampleOf(page, 'spec.backup')).toMatchObject({
      origin: 'examples/b.yaml',
      code: `backup:\n  vault: ours\n  days:\n${'  - 1\n'.repeat(7)}# 393 more lines`,
    });
  });

  test('gives them to an explanation', () => {
    const context = contextOf(release());
    const [box] = context.release.symbols;
    if (!box) throw new Error('There is no kind.');
    const path = ['spec', 'backup', 'vault'];
    const steps = followSteps(context.release, firstStepsOf(context.release, box), path);
    const page = new PageContext(context, context.routes.homeOf(box));
    expect(sampleBlocks(page, box, steps)).toMatchObject([
      { text: ['As set in ', { text: 'examples/b.yaml' }, ':'] },
      { snippets: [{ code: 'vault: ours' }] },
    ]);
  });

  test('goes if it sets what is hidden', () => {
    const whole = release();
    const rest = hide(whole, coveredBy(whole, 'Box.spec.backup.vault'));
    expect(exampleOf(pageOf(rest, 'Box'), 'spec.backup')).toBeUndefined();
  });
});
