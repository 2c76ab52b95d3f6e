import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page, type Route } from '@playwright/test';
import { anchored, languageButton, searchFor, searchResult, test } from '../support/browser.ts';
import { Workspace } from '../support/provdoc.ts';
import { serveStatic } from '../support/static-server.ts';
import { phone } from './sample.ts';

const fields = (stem: string, length: number) =>
  Object.fromEntries(
    Array.from({ length }, (_, at) => [stem + at, { type: 'string', description: 'Sets it.' }]),
  );
const node = { $ref: '#/types/demo:index:Node' };

/** Only `Lid` changes, in 1.2.0. `Wide` has two parts, and `Node` contains itself. */
const schemaOf = (version: string) => ({
  name: 'demo',
  version,
  resources: {
    'demo:index:Box': { inputProperties: { ...fields('boxField', 60), root: node } },
    'demo:index:Lid': { inputProperties: fields('lidField', version < '1.2' ? 5 : 6) },
    'demo:index:Wide': { inputProperties: fields('wideField', 700) },
  },
  types: {
    'demo:index:Node': { type: 'object', properties: { ...fields('nodeField', 5), next: node } },
  },
});

const workspace = new Workspace();
let site: string;
let server: Awaited<ReturnType<typeof serveStatic>>;

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: workspace.dir,
    });
  git('init', '--quiet');
  git('remote', 'add', 'origin', 'https://github.com/example/demo.git');
  workspace.write('docs/_index.md', 'Keeps boxes.');
  workspace.write('LICENSE', 'Free.');
  workspace.write('docs/setup.md', `# Setup\n\n${'Read on. '.repeat(200)}[Terms](../LICENSE)\n`);
  for (const version of ['1.0.0', '1.1.0', '1.2.0', '1.3.0-rc.1']) {
    workspace.write('schema.json', schemaOf(version));
    git('add', '.');
    git('commit', '--quiet', '--message', version);
    git('tag', `v${version}`);
  }
  workspace.write('provdoc.yaml', {
    providers: { demo: { versions: [{ git: '.', tags: 'v*' }] } },
  });
  site = await workspace.build();
  server = await serveStatic(site);
});

test.afterAll(() => {
  workspace.remove();
  server.close();
});

const at = (address: string) => `${server.url}demo/${address}`;
const box = '1.0.0/resources/Box/';
const holder = '**/1.2.0/resources/Box/';
const fileOf = (page: string) => readFileSync(path.join(site, 'demo', page, 'index.html'), 'utf8');
const hrefsIn = (page: Page) =>
  page.locator('.document a').evaluateAll((links) => links.map((it) => it.getAttribute('href')));

async function open(page: Page, address: string): Promise<void> {
  await page.goto(at(address));
  await expect(page.locator('.document')).toBeVisible();
}

test('a page is whole in the newest release that has it, and from the latest on', () => {
  const holderOf = (page: string) => /href="\/demo\/([^/]+)[^"]*">Read it/.exec(fileOf(page))?.[1];
  const holders = (page: string) =>
    ['1.0.0', '1.1.0', '1.2.0', 'latest', '1.3.0-rc.1'].map((it) => holderOf(`${it}/${page}`));
  const whole = undefined;
  expect(holders('resources/Box')).toEqual(['1.2.0', '1.2.0', whole, whole, whole]);
  expect(holders('resources/Wide/part-2')).toEqual(['1.2.0', '1.2.0', whole, whole, whole]);
  expect(holders('resources/Lid')).toEqual(['1.1.0', whole, whole, whole, whole]);
  expect(fileOf(box).length).toBeLessThan(5000);
});

test('it shows the content under its own address, title and notice', async ({ page }) => {
  await open(page, `${box}?lang=python`);
  await expect(page).toHaveTitle(/^Box · demo 1\.0\.0/);
  await expect(page.getByText('You are reading version 1.0.0')).toBeVisible();
  await expect(page.getByText('says the same')).toHaveCount(0);
  await expect(page.getByRole('navigation', { name: 'On this page' })).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Python', selected: true })).toBeVisible();
  await expect(page.locator('.sidebar [aria-current=page]')).toHaveAttribute(
    'href',
    `/demo/${box}`,
  );
  const leaving = (await hrefsIn(page)).filter((href) => href?.startsWith('/'));
  expect(leaving).not.toEqual([]);
  expect(leaving.filter((href) => !href?.startsWith('/demo/1.0.0/'))).toEqual([]);
});

test("links to the repository lead to the reader's tag", async ({ page }) => {
  expect(fileOf('1.0.0/guides/setup')).toContain('data-loan');
  await open(page, '1.0.0/guides/setup/');
  expect(await hrefsIn(page)).toEqual(['https://github.com/example/demo/blob/v1.0.0/LICENSE']);
});

test('nothing moves when the content arrives', async ({ page }) => {
  const held = new Promise<Route>((resolve) => void page.route(holder, resolve));
  await page.goto(at(box), { waitUntil: 'commit' });
  await expect(page.locator('.sidebar-tree a').first()).toBeVisible();
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const before = await page.locator('.page-head').boundingBox();
  await (await held).continue();
  await expect(page.locator('.document')).toBeVisible();
  expect(await page.locator('.page-head').boundingBox()).toEqual(before);
});

test('with an anchor, the top of the page is not shown first', async ({ page }) => {
  await page.addInitScript(() => {
    const watch = () => {
      const isShown = document.querySelector('h1')?.checkVisibility({ visibilityProperty: true });
      // After a long wait, the heading and the link are better than nothing.
      if (isShown && scrollY === 0 && performance.now() < 1500) document.title = 'Flashed';
      requestAnimationFrame(watch);
    };
    watch();
  });
  await open(page, `${box}#boxField50`);
  await expect(anchored(page, 'boxField50')).toBeInViewport();
  await expect(page).toHaveTitle(/^Box/);
});

for (const [what, address, anchor, arrived] of [
  ['a fetched branch', box, 'root.next.next.nodeField1', box],
  ['another part', '1.0.0/resources/Wide/', 'wideField99', '1.0.0/resources/Wide/part-2/'],
] as const) {
  test(`an anchor leads into ${what}, in the same release`, async ({ page }) => {
    await page.goto(at(`${address}#${anchor}`));
    await expect(anchored(page, anchor)).toBeInViewport();
    await expect(page).toHaveURL(at(`${arrived}#${anchor}`));
    expect((await hrefsIn(page)).filter((href) => href?.includes('1.2.0'))).toEqual([]);
  });
}

test('the filter searches the other parts', async ({ page }) => {
  await open(page, '1.0.0/resources/Wide/');
  await page.getByLabel('Filter properties').fill('wideField99');
  await page.getByRole('link', { name: '1 in part 2' }).click();
  await expect(page).toHaveURL(at('1.0.0/resources/Wide/part-2/?filter=wideField99'));
  await expect(page.locator('.rows > li:visible')).toHaveCount(1);
});

test('a preview comes from a page that borrows', async ({ page }) => {
  expect(fileOf(`${box}types`)).toContain('data-loan');
  await open(page, `${box}#root`);
  await anchored(page, 'root').locator('> .row-head a[href*=types]:visible').hover();
  await expect(page.getByRole('tooltip')).toContainText('nodeField1');
});

test('search and the version switch start from its release', async ({ page }) => {
  await open(page, `${box}#boxField50`);
  await page.locator('.version-switch summary').click();
  await page.locator('.version-switch').getByRole('link', { name: '1.1.0' }).click();
  await expect(page).toHaveURL(at('1.1.0/resources/Box/#boxField50'));
  await expect(anchored(page, 'boxField50')).toBeInViewport();
  await searchFor(page, 'Lid');
  await expect(searchResult(page, 'Lid')).toHaveAttribute('href', '/demo/1.1.0/resources/Lid/');
});

test('Back returns to the place in sight', async ({ page }) => {
  await open(page, box);
  await languageButton(page, 'Go').click();
  const row = anchored(page, 'boxField40');
  await row.scrollIntoViewIfNeeded();
  await expect(row).toBeInViewport();
  await page.locator('.sidebar').getByRole('link', { name: 'Lid' }).click();
  await expect(anchored(page, 'lidField1')).toBeVisible();
  await page.goBack();
  await expect(row).toBeInViewport();
});

for (const [file, pattern] of [
  ['the content', holder],
  ['its script', '**/assets/borrowed-*.js'],
] as const) {
  test(`a failure to load ${file} is said, and can be retried`, async ({ page }) => {
    await page.route(pattern, (route) => route.abort());
    await page.goto(at(`${box}#boxField50`));
    await expect(page.getByRole('alert')).toContainText('of this page could not be loaded.');
    await expect(page.getByRole('link', { name: 'Read it there' })).toBeVisible();
    await expect(page.getByText('This page has no')).toHaveCount(0);
    await page.unroute(pattern);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(anchored(page, 'boxField50')).toBeInViewport();
  });
}

test('on a slow network, the link to the content keeps the anchor', async ({ page }) => {
  await page.route(holder, (route) =>
    route.request().isNavigationRequest() ? route.continue() : undefined,
  );
  await page.goto(at(`${box}#boxField50`), { waitUntil: 'commit' });
  await page.getByRole('link', { name: 'Read it there' }).click();
  await expect(anchored(page, 'boxField50')).toBeInViewport();
});

test('a page from a cache still finds content that has moved on', async ({ page }) => {
  const stale = fileOf(box).replaceAll('1.2.0', '1.1.0');
  await page.route(at(box), (route) => route.fulfill({ body: stale, contentType: 'text/html' }));
  await open(page, box);
  expect((await hrefsIn(page)).filter((href) => /1\.[12]\.0/.test(href ?? ''))).toEqual([]);
});

test('only a page that borrows loads the script for it, and asks once', async ({ page }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(at('latest/resources/Box/'), { waitUntil: 'networkidle' });
  const extra = () => asked.filter((url) => /borrowed-|1\.2\.0\/resources/.test(url));
  expect(extra()).toEqual([]);
  await open(page, box);
  expect(extra()).toHaveLength(2);
});

test('is accessible and fits a phone', async ({ page }) => {
  await page.setViewportSize(phone);
  await open(page, '1.0.0/resources/Lid/');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a link leads to the content', async ({ page }) => {
    await page.goto(at(box));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Box');
    await expect(page.getByText('This page says the same as in version 1.2.0.')).toBeVisible();
    await page.getByRole('link', { name: 'Read it there' }).click();
    await expect(anchored(page, 'boxField1')).toBeVisible();
  });
});
