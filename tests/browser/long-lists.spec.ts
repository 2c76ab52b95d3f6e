import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { filesBelow } from '../../src/build/folders.ts';
import { searchResults, test } from '../support/browser.ts';
import { Workspace } from '../support/provdoc.ts';
import { serveStatic } from '../support/static-server.ts';

const names = (stem: string, length: number) => Array.from({ length }, (_, at) => stem + at);
const properties = (stem: string, length: number) =>
  Object.fromEntries(
    names(stem, length).map((name) => [name, { type: 'string', description: `Sets ${name}.` }]),
  );
const ref = (name: string) => ({ $ref: `#/types/wide:index:${name}` });
const flat = properties('flatField', 5000);
const strict = names('strictField', 3000);
const schema = {
  name: 'wide',
  version: '1.0.0',
  config: { variables: properties('someSetting', 1500) },
  resources: {
    'wide:index:Flat': {
      inputProperties: flat,
      properties: flat,
      stateInputs: { properties: flat },
    },
    'wide:index:Strict': {
      inputProperties: Object.fromEntries(strict.map((name) => [name, ref('Small')])),
      requiredInputs: strict,
    },
    'wide:index:Deep': { inputProperties: { big: ref('Big'), size: ref('Size') } },
  },
  types: {
    'wide:index:Small': { type: 'object', properties: properties('smallField', 1) },
    'wide:index:Big': { type: 'object', properties: properties('bigField', 1500) },
    'wide:index:Size': { type: 'string', enum: names('size-', 3000).map((value) => ({ value })) },
  },
};

const workspace = new Workspace();
let site: string;
let server: Awaited<ReturnType<typeof serveStatic>>;

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  workspace.write('schema.json', JSON.stringify(schema));
  site = await workspace.build('schema.json');
  server = await serveStatic(site);
});

test.afterAll(() => {
  workspace.remove();
  server.close();
});

test('every page keeps to its weight, and every row is on one of them', () => {
  const release = path.join(site, 'wide/1.0.0');
  const pages = filesBelow(release)
    .filter((file) => file.endsWith('.html'))
    .map((file) => readFileSync(path.resolve(release, file), 'utf8'));
  for (const html of pages) {
    expect(Buffer.byteLength(html)).toBeLessThan(1_000_000);
    expect(html.match(/<[a-z]/g)?.length).toBeLessThan(20_000);
  }
  const count = (id: string) => pages.join('').match(new RegExp(`<li id="${id}\\d+"`, 'g'))?.length;
  const stems = ['flatField', 'someSetting', 'Big.bigField', 'Size.size-'];
  expect(stems.map(count)).toEqual([5000, 1500, 1500, 3000]);
});

for (const [address, id] of [
  ['resources/Flat/#flatField999', 'flatField999'],
  ['resources/Flat/#flat_field999_python', 'flatField999'],
  ['resources/Flat/part-3/#flatField0', 'flatField0'],
  ['#someSetting999', 'someSetting999'],
  ['resources/Deep/#big.bigField999', 'big.bigField999'],
  ['resources/Deep/types/#Big.bigField999', 'Big.bigField999'],
  ['resources/Deep/types-2/#Size.size-2999', 'Size.size-2999'],
]) {
  test(`${address} lands on its row`, async ({ page }) => {
    await page.goto(new URL(`/wide/latest/${address}`, server.url).href);
    await expect(page.locator('.highlighted')).toHaveAttribute('id', id ?? '');
  });
}

test('search leads to a row of a later part', async ({ page }) => {
  await page.goto(new URL('/search/?q=flatField999', server.url).href);
  await searchResults(page).first().click();
  await expect(page.locator('.highlighted')).toHaveAttribute('id', 'flatField999');
});
