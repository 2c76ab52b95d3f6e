import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { filesBelow } from '../../src/build/folders.ts';
import { searchResults, test } from '../support/browser.ts';
import { activeTexts, anyText, propertyRuns } from '../support/property.ts';
import { Workspace } from '../support/provdoc.ts';
import { formats, providerFiles, textFields } from '../support/providers.ts';
import { readUnlessRefused } from '../support/stages.ts';
import { serveStatic } from '../support/static-server.ts';

type Texts = Record<string, string>;

const runs = propertyRuns(12);
const allActive = activeTexts.join(' ');
const renamed = ['provider', 'package', 'module', 'name', 'function', 'method', 'type', 'enum'];
const everyField = (text: (field: string) => string): Texts =>
  Object.fromEntries(textFields.map((field) => [field, text(field)]));

/** A provider's texts in two releases, which share their symbols. */
const generated = fc
  .sample(fc.infiniteStream(anyText), runs)
  .map((stream) => [0, 1].map(() => everyField(() => String(stream.next().value))));
const active = [
  everyField((field) => (renamed.includes(field) ? `${field}<img src=probe>` : `old ${allActive}`)),
  everyField(() => `findable ${allActive}`),
];
const providers = [...formats.map(() => active), ...generated];

const workspace = new Workspace();
let site: string;
let server: Awaited<ReturnType<typeof serveStatic>>;

test.describe.configure({ mode: 'default', timeout: 300_000 + 10_000 * runs.numRuns });

/** Gives the folders of its releases, or none if a reader refuses them. */
function writeProvider([before = {}, after = {}]: Texts[], at: number): string[] {
  const format = formats[at % formats.length] ?? 'pulumi-schema';
  const names = Object.fromEntries(renamed.map((field) => [field, before[field] ?? '']));
  const releases = [before, after].map((texts, index) => {
    const version = `${index + 1}.0.0`;
    // A collection's folders would take the place of a schema's own name and version.
    const isVersionInside = format === 'pulumi-schema';
    return {
      folder: isVersionInside ? `own/${at}${index ? 'new' : 'old'}` : `in/case${at}/${version}`,
      files: providerFiles(format, {
        ...texts,
        ...names,
        provider: `${names.provider}${at}`,
        version: isVersionInside ? `${version}-${texts.version}` : `v2${before.version}`,
      }),
    };
  });
  if (releases.some(({ files }) => readUnlessRefused(files).length === 0)) return [];
  for (const { folder, files } of releases) {
    for (const [file, text] of Object.entries(files)) workspace.write(`${folder}/${file}`, text);
  }
  return releases.map(({ folder }) => folder);
}

test.beforeAll(async () => {
  test.setTimeout(300_000 + 10_000 * runs.numRuns);
  const sources = providers.flatMap(writeProvider);
  expect(sources.length).toBeGreaterThan(providers.length);
  site = await workspace.build('in', ...sources.filter((it) => it.startsWith('own/')));
  server = await serveStatic(site);
});

test.afterAll(() => {
  workspace.remove();
  server.close();
});

const htmlFiles = () => filesBelow(site).filter((file) => file.endsWith('.html'));

test('the site checks clean, and nothing is written beside it', async () => {
  expect(await workspace.run('check', site)).toMatchObject({ status: 0 });
  expect(readdirSync(workspace.dir).sort()).toEqual(['.provdoc', 'in', 'own', 'site']);
});

test('no page holds an element, handler or address that a schema put there', () => {
  const found = htmlFiles().flatMap((file) =>
    DomUtils.findAll(
      ({ name, attribs }) =>
        /^(iframe|style|object|embed)$/.test(name) ||
        (name === 'script' && !attribs.src?.startsWith('/assets/')) ||
        Object.keys(attribs).some((key) => key.startsWith('on')) ||
        /^\s*(javascript:|data:|\/?probe)/i.test(attribs.href ?? attribs.src ?? ''),
      parseDocument(readFileSync(path.join(site, file), 'utf8')).children,
    ).map((element) => `${file}: ${DomUtils.getOuterHTML(element)}`),
  );
  expect(found).toEqual([]);
});

/** The `page` fixture reports what the policy refuses and what the server lacks. */
async function expectInert(page: Page): Promise<void> {
  await page.waitForLoadState();
  expect(await page.evaluate(() => 'ran' in globalThis)).toBe(false);
  await expect(page.locator('[onerror], [onload], iframe, [src$="probe"]')).toHaveCount(0);
}

test('symbols, their examples and their changes show the text, and run none', async ({ page }) => {
  const kinds = {
    symbol: /^[^/]+\/latest\/resources\/(?!.*\/(types|changes)\/)/,
    change: /^[^/]+\/changes\/[^/]+\/index/,
  };
  for (const pattern of Object.values(kinds)) {
    const files = htmlFiles().filter((file) => pattern.test(file));
    let showing = 0;
    for (const file of new Map(files.map((it) => [it.split('/')[0], it])).values()) {
      await page.goto(server.url + file.replace(/index\.html$/, ''));
      await page.evaluate(() => {
        for (const fold of document.querySelectorAll('details')) fold.open = true;
      });
      await expectInert(page);
      const text = await page.getByRole('main').textContent();
      if (text?.includes('<script>globalThis.ran=1</script>')) showing++;
    }
    expect(showing).toBeGreaterThanOrEqual(formats.length);
  }
});

test('search results show the text, and run none', async ({ page }) => {
  for (const query of ['findable', 'name<img src=probe>', 'findable globalThis']) {
    await page.goto(`${server.url}search/?q=${encodeURIComponent(query)}`);
    await expect(
      searchResults(page)
        .filter({ hasText: /<(script|img)/ })
        .first(),
    ).toBeVisible();
    await expectInert(page);
  }
});
