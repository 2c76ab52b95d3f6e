import { expect, test } from 'vitest';
import { readReleases } from '../../../src/input/readers/index.ts';
import { pageDocument } from '../../../src/document/index.ts';
import { propertyWeight, treeBudget } from '../../../src/routes/page-weight.ts';
import { createHighlighter } from '../../../src/site/highlight/index.ts';
import { serialize } from '../../../src/site/html/markup.ts';
import { treeHtml } from '../../../src/site/html/rows.ts';
import { blocksOf, contextOf } from '../../support/documents.ts';
import { sourceFile } from '../../support/releases.ts';

const highlighter = await createHighlighter();
const many = (write: (at: number) => string) => Array.from({ length: 30 }, (_, at) => write(at));

test.each([
  ['nothing', { type: 'boolean' }],
  ['a default', { type: 'boolean', default: true, description: 'On.' }],
  ['bounds', { type: 'integer', minimum: 1, format: 'int32', default: 1 }],
  ['allowed values', { type: 'string', enum: many(String) }],
  ['code spans', { type: 'string', description: many((at) => `\`${at}\``).join(' ') }],
  ['a list', { type: 'string', description: many((at) => `- ${at}`).join('\n') }],
  ['a listing', { description: ['```yaml', ...many((at) => `a${at}: 1`), '```'].join('\n') }],
])('a page that is full of rows with %s has room for its examples', (_, field) => {
  const [release] = readReleases(
    [
      sourceFile('Chart.yaml', 'apiVersion: v2\nname: demo\nversion: 1.0.0'),
      sourceFile(
        'values.yaml',
        `field: ${JSON.stringify('default' in field ? field.default : null)}`,
      ),
      sourceFile('values.schema.json', JSON.stringify({ properties: { field } })),
    ],
    ({ message }) => expect.fail(message),
  );
  const property = release?.symbols[0]?.inputs[0];
  if (!release || !property) throw new Error('The chart has no value.');
  const context = contextOf(release);
  const route = context.routes.pages.find(({ kind }) => kind === 'symbol');
  const rows = route && blocksOf(pageDocument(context, route)).find((it) => it.kind === 'rows');
  if (!rows) throw new Error('The page has no rows.');
  const { languages } = context;
  const html = serialize(treeHtml(rows, { highlighter, languages, written: new WeakMap() }));
  const elements = html.slice(html.indexOf('<li')).split(/<[a-z]/).length - 1;
  expect(elements).toBeGreaterThan(4);
  const rowsInPage = treeBudget.elements / propertyWeight(release, property).elements;
  expect(rowsInPage * elements).toBeLessThan(18_000);
});

test('light rows go on to another page when they have too many elements', () => {
  const values = Array.from({ length: 1500 }, (_, at) => `# -- On.\nkey${at}: true`).join('\n');
  const [release] = readReleases(
    [sourceFile('Chart.yaml', 'name: demo'), sourceFile('values.yaml', values)],
    ({ message }) => expect.fail(message),
  );
  const paths = release && contextOf(release).routes.pages.map(({ path }) => path);
  expect(paths).toEqual(['', 'chart/values/', 'chart/values/part-2/']);
});
