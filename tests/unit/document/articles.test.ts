import { describe, expect, it } from 'vitest';
import { addLogo } from '../../../src/build/plan/images.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { PageContext } from '../../../src/document/page-context.ts';
import type { Release } from '../../../src/model/release.ts';
import { navigationOf } from '../../../src/writers/listings/navigation.ts';
import { pageNodes } from '../../../src/writers/markdown/blocks.ts';
import { twinOf } from '../../../src/writers/markdown/twin.ts';
import { topicsOfPages } from '../../../src/writers/search/page-topics.ts';
import { blocksOf, comparisonOf, contextOf, documentOf } from '../../support/documents.ts';
import { terraformRelease } from '../../support/terraform.ts';

const guide =
  '# Moving up\n\nRead {this}.\n\n## Import\n\nFirst.\n\n## Example Usage\n\nSecond.\n\n## Last step\n\nThird.';

function demo(description = guide): Release {
  const thing = { block: { attributes: { max_size: { type: 'number', optional: true } } } };
  const release = terraformRelease({
    resource_schemas: { demo_box: thing, demo_lid: thing },
    data_source_schemas: { demo_box: thing, demo_lid: thing },
  });
  for (const symbol of release.symbols) if (symbol.name === 'demo_box') symbol.category = 'Boxes';
  return { ...release, articles: [{ name: 'upgrade', title: 'Upgrading', description }] };
}

const markdownOf = (release: Release, path: string) =>
  twinOf(documentOf(release, path), { twinned: new Set() });

describe('an article', () => {
  it('is a guide in its author’s order', () => {
    const { identity, blocks, summary } = documentOf(demo(), 'guides/upgrade/');
    expect([identity().kind, identity().title, summary]).toEqual([
      'guide',
      'Upgrading',
      'Read {this}.',
    ]);
    const anchors = blocks.flatMap((block) => (block.kind === 'heading' ? block.anchor : []));
    expect(anchors).toEqual(['import', 'example-usage', 'last-step']);
  });

  it.each([
    ['<my guide.md>', 'my guide', 'my-guide'],
    ['café.md', 'café', 'caf_e9'],
    ['caf%C3%A9.md', 'café', 'caf_e9'],
  ])('is reached by the link %s', (link, name, path) => {
    const release = demo(`See [this](${link}).`);
    release.articles?.push({ name, title: 'Other', description: 'Text.' });
    expect(markdownOf(release, 'guides/upgrade/')).toContain(`[this](/demo/1/guides/${path}/)`);
  });

  it('is listed and searched', () => {
    expect(markdownOf(demo(), '')).toContain('[Upgrading](/demo/1/guides/upgrade/)');
    const topics = topicsOfPages(contextOf(demo()));
    const found = topics.find(({ subject }) => subject.kind === 'guide');
    expect(found?.sections.at(-1)).toEqual({
      anchor: 'last-step',
      title: 'Last step',
      text: 'Third.',
    });
  });

  it('changes only the docs', () => {
    const [edited, without] = [demo(`${guide} Fourth.`), { ...demo(), articles: [] }];
    const kinds = (before: Release, after: Release) =>
      diffReleases(before, after).map(
        ({ severity, kind, symbol }) => `${severity} ${kind} ${symbol}`,
      );
    expect(kinds(demo(), edited)).toEqual(['docs description-changed upgrade']);
    expect(kinds(demo(), without)).toEqual(['docs symbol-removed upgrade']);
    expect(kinds(without, demo())).toEqual(['docs symbol-added upgrade']);
    const pages = comparisonOf(without, demo()).map((page) =>
      pageNodes(page, { rowsAreHeadings: false }),
    );
    expect(JSON.stringify(pages)).toContain('/demo/2/guides/upgrade/');
  });
});

it("shortens the sidebar's names by the provider's prefix, and keeps the whole ones", () => {
  const groups = navigationOf(contextOf(demo()))[0]?.groups ?? [];
  expect(groups.flatMap(({ entries }) => entries)).toContainEqual(
    expect.objectContaining({ name: 'demo_box', shortName: 'box' }),
  );
});

it('groups the sidebar and the overview by category', () => {
  const groups = navigationOf(contextOf(demo()))[0]?.groups ?? [];
  expect(groups.map(({ category = '', label }) => `${category}/${label}`)).toEqual(
    expect.arrayContaining(['/Guides', '/Resources', 'Boxes/Resources', 'Boxes/Data sources']),
  );
  expect(markdownOf(demo(), '')).toMatch(/demo_lid[^]*### Boxes[^]*demo_box/);
});

it.each([
  [
    {},
    [
      'Default (from the docs)',
      'Allowed values (from the docs)',
      'replaces on change (from the docs)',
    ],
  ],
  [
    { default: 1, replaceOnChange: true },
    ['Default', 'Allowed values (from the docs)', 'replaces on change'],
  ],
])('shows stated facts beside the schema’s %j', (own, labels) => {
  const release = demo();
  const stated = { default: 0, values: [0, 1], replaceOnChange: true };
  for (const property of release.symbols.flatMap(({ inputs }) => inputs))
    Object.assign(property, own, { known: { stated } });
  const rows = blocksOf(documentOf(release, 'resources/demo_box/')).find(
    (block) => block.kind === 'rows',
  );
  const { facts = [], badges = [] } = rows?.rows[0]?.head() ?? {};
  expect([...facts, ...badges].map(({ label }) => label)).toEqual(labels);
});

const registry = 'https://registry.terraform.io/providers';

it.each([
  ['../r/box.html', '/demo/1/resources/demo_box/'],
  ['../resources/demo_box.md#max_size-1', '/demo/1/resources/demo_box/#max_size'],
  ['lid.html.markdown#max_size', '/demo/1/data-sources/demo_lid/#max_size'],
  ['../guides/upgrade.md#last-step', '/demo/1/guides/upgrade/#last-step'],
  ['../guides/upgrade.md#gone', '/demo/1/guides/upgrade/'],
  ['../guides/up%20grade.md#last%2Dstep', '/demo/1/guides/upgrade/#last-step'],
  ['../guides/gone.md', undefined],
  ['../index.html', '/demo/1/'],
  ['/docs/state/index.html', undefined],
  ['/docs/providers/demo/d/box.html', '/demo/1/data-sources/demo_box/'],
  ['/docs/providers/other/r/box.html', 'https://www.terraform.io/docs/providers/other/r/box.html'],
  ['/providers/acme/other/latest/docs', `${registry}/acme/other/latest/docs`],
  ['https://www.terraform.io/docs/providers/demo/index.html', '/demo/1/'],
  [
    `${registry}/acme/demo/latest/docs/resources/box#max_size`,
    '/demo/1/resources/demo_box/#max_size',
  ],
  [`${registry}/fork/demo/latest/docs/resources/box`, 'itself'],
  [`${registry}/acme/demo/0.1.0/docs/resources/box`, 'itself'],
  [`${registry}/acme/demo/latest/docs/resources/gone`, 'itself'],
  ['https://www.pulumi.com/registry/packages/demo/', 'itself'],
])('leads %s to %s', (url, href) => {
  const release = demo();
  const page = new PageContext(
    contextOf(release),
    documentOf(release, 'data-sources/demo_box/').route,
  );
  const found = URL.canParse(url) ? page.followAddress(url) : page.resolveLink(url);
  expect(found).toBe(href === 'itself' ? url : href);
});

it('copies a logo only as an image', () => {
  const files = new Map<string, Uint8Array>();
  const base64 = btoa('<svg><script/></svg>');
  expect(addLogo({ extension: 'html', base64 }, files)).toBeUndefined();
  const path = addLogo({ extension: 'svg', base64 }, files) ?? '';
  const written = new TextDecoder().decode(files.get(path));
  expect(written).toContain(base64);
  expect(written).not.toContain('<script');
});
