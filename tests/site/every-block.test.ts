import { readFileSync } from 'node:fs';
import path from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { afterAll, beforeAll, expect, it } from 'vitest';
import type { Block, Document } from '../../src/document/blocks.ts';
import type { ElementNode } from '../../src/prose/nodes.ts';
import { pageNodes, writers } from '../../src/writers/markdown/blocks.ts';
import { blocksOf, siteOf } from '../support/documents.ts';
import { sampleDir, Workspace } from '../support/provdoc.ts';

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

it.each([
  [
    'HTML',
    ({ href }: Document) =>
      DomUtils.textContent(
        parseDocument(readFileSync(path.join(site, href, 'index.html'), 'utf8')),
      ),
  ],
  ['Markdown', (page: Document) => JSON.stringify(pageNodes(page, { rowsAreHeadings: false }))],
])('the %s writer passes over no word of any block', (_, written) => {
  const lost = documents.flatMap((document) => {
    const text = written(document);
    return blocksOf(document).flatMap((block) =>
      wordsOfBlock(block)
        .filter((word) => !text.includes(word))
        .map((word) => `${document.href} ${block.kind}: ${word}`),
    );
  });
  expect(lost).toEqual([]);
});
