import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DomUtils, parseDocument } from 'htmlparser2';
import { afterAll, beforeAll, expect, it } from 'vitest';
import type { Block, Document } from '../../src/document/blocks.ts';
import type { ReleaseInfo } from '../../src/document/release-context.ts';
import type { Release } from '../../src/model/release.ts';
import type { ElementNode } from '../../src/prose/nodes.ts';
import { compare, drawPart } from '../../src/site/browser/compare/answers.ts';
import type { ComparedProvider } from '../../src/site/browser/compare/messages.ts';
import { pageNodes, writers } from '../../src/writers/markdown/blocks.ts';
import { blocksOf, siteOf } from '../support/documents.ts';
import { sampleDir, Workspace } from '../support/provdoc.ts';
import { readWhole } from '../support/site-index.ts';

const workspace = new Workspace();
let site: string;
let documents: Document[];

beforeAll(async () => {
  // Only a comparison that is too long for one page has an index and neighbours.
  const names = Array.from({ length: 800 }, (_, at) => [`p${at}`, { type: 'string' }]);
  for (const [version, inputProperties] of [
    ['1.0.0', {}],
    ['2.0.0', Object.fromEntries(names)],
  ]) {
    const resources = { 'wide:index:Box': { inputProperties } };
    workspace.write(`wide/${version}/schema.json`, { name: 'wide', resources });
  }
  // Only a page that its author cut short has stand-ins for anchors.
  workspace.write('pages/index.mdx', 'Wide boxes.');
  const sources = [path.dirname(sampleDir), 'wide'];
  workspace.write('provdoc.yaml', { sources, providers: { wide: { pages: 'pages' } } });
  site = await workspace.build();
  const { home, providers } = await siteOf(workspace.dir, []);
  documents = [
    home,
    ...providers.flatMap(({ changelog, releases, comparisons }) => [
      changelog,
      ...[...releases, ...comparisons].flatMap(({ pages }): Document[] => [...pages()]),
    ]),
  ];
}, 300_000);

afterAll(() => workspace.remove());

const shownKeys =
  /^(?:text|value|code|label|title|summary|headline|advice|token|version|contents|names|columns|intro|heading|parts|status|tag)$/;
/** The model itself, other blocks, and rows that may be on another page. */
const skippedKeys = /^(?:member|change|blocks|authored|branches|fillers|difference|data)$/;

/** The words that something holds, in the first language that spells them. */
function wordsOf(value: unknown, key = ''): string[] {
  const spellsFor = (value as ElementNode | undefined)?.data?.hProperties?.['data-lang'];
  if (skippedKeys.test(key) || spellsFor?.includes('typescript') === false) return [];
  if (typeof value === 'function') return wordsOf(value(), key);
  if (typeof value === 'string') return shownKeys.test(key) ? (value.match(/\w+/g) ?? []) : [];
  if (Array.isArray(value)) {
    const isSpelled = value[0]?.languages !== undefined && 'value' in value[0];
    return (isSpelled ? value.slice(0, 1) : value).flatMap((item) => wordsOf(item, key));
  }
  return Object.entries(value ?? {}).flatMap(([inner, item]) => wordsOf(item, inner));
}

/** The home page's cards name every release, and a table of providers only the latest. */
const wordsOfBlock = (block: Block) =>
  wordsOf(block.kind === 'providers' ? block.providers.map(({ title }) => ({ title })) : block);

it('has a sample of every kind of block', () => {
  const kinds = new Set(documents.flatMap(blocksOf).map(({ kind }) => kind));
  expect([...kinds].sort()).toEqual(Object.keys(writers).sort());
});

const loadModel = async (url: string) =>
  JSON.parse(gunzipSync(await readFile(path.join(site, url))).toString()) as Release;

/** With what a browser adds to an old release's comparison with the latest. */
async function textInBrowser({ href }: Document): Promise<string> {
  const page = parseDocument(readWhole(path.join(site, href, 'index.html')));
  const place = DomUtils.findOne(({ attribs }) => attribs.class === 'compared', page.children);
  if (!place) return DomUtils.textContent(page);
  const { 'data-provider': written = '', 'data-root': root = '' } = place.attribs;
  const provider = JSON.parse(written) as ComparedProvider;
  const [after, before] = provider.releases as [ReleaseInfo, ReleaseInfo];
  const comparison = await compare({ provider, before, after, root }, loadModel);
  const { lead, html } = await drawPart(comparison, href.slice(root.length));
  return DomUtils.textContent([page, parseDocument(lead + html)]);
}

it.each([
  ['HTML', textInBrowser],
  ['Markdown', (page: Document) => JSON.stringify(pageNodes(page, { rowsAreHeadings: false }))],
])('the %s writer passes over no word of any block', async (_, written) => {
  const texts = await Promise.all(documents.map(async (document) => written(document)));
  const lost = documents.flatMap((document, at) =>
    blocksOf(document).flatMap((block) =>
      wordsOfBlock(block)
        .filter((word) => !texts[at]?.includes(word))
        .map((word) => `${document.href} ${block.kind}: ${word}`),
    ),
  );
  expect(lost).toEqual([]);
});
