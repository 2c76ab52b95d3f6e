import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { anchored, languageButton } from '../support/browser.ts';
import { phone, test } from './sample.ts';

const compared = 'lockbox/compare/?from=1.1.0&to=1.2.0';
const built = 'lockbox/changes/1.1.0...1.2.0/';
const drawn = 'lockbox/changes/1.0.0...1.2.0/';
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

test('the picker leads to an address that shows what the build would', async ({ page }) => {
  await page.goto(built);
  const expected = await page.locator('.changes').innerHTML();

  await page.goto('lockbox/changelog/');
  await page.getByLabel('From', { exact: true }).selectOption('1.1.0');
  await page.getByRole('button', { name: 'Compare' }).click();
  await expect(page).toHaveURL(compared);
  await expect(heading(page)).toHaveText('Lockbox 1.1.0 to 1.2.0');
  await expect(page.getByLabel('From', { exact: true })).toHaveValue('1.1.0');
  expect(await page.locator('.changes').innerHTML()).toBe(expected);
});

test('a shared address keeps its filter, language and row', async ({ page }) => {
  await page.goto(built);
  const anchor = await page.locator('.change[data-severity=breaking]').last().getAttribute('id');
  await page.goto(`${compared}&severity=breaking&lang=python#${anchor ?? ''}`);
  await expect(anchored(page, anchor ?? '')).toBeInViewport();
  await expect(languageButton(page, 'Python')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.change[data-severity=compatible]:visible')).toHaveCount(0);
  await expect(page.getByText('This page has no')).toHaveCount(0);
});

test('a downgrade says so, and leads to the upgrade', async ({ page }) => {
  await page.goto('lockbox/compare/?from=latest&to=v1.0.0');
  await expect(heading(page)).toHaveText('Lockbox 1.2.0 to 1.0.0');
  await expect(page.locator('.change', { hasText: 'resource removed' }).first()).toBeVisible();
  await page.getByRole('link', { name: 'See the upgrade from 1.0.0' }).click();
  await expect(page).toHaveURL('lockbox/compare/?from=1.0.0&to=1.2.0');
});

test('an address that names no two releases says what is wrong', async ({ page }) => {
  await page.goto('lockbox/compare/?from=<b>9&to=1.2.0');
  await expect(page.getByText('This site has no release <b>9.')).toBeVisible();
  await page.goto('lockbox/compare/?from=1.2.0');
  await expect(page.getByText('Choose two different releases.')).toBeVisible();
});

for (const file of ['assets/compare-*.js', '1.1.0/model.json.gz']) {
  test(`a failure to load ${file} is said, and can be retried`, async ({ page, context }) => {
    await context.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await page.goto(compared);
    await expect(page.getByRole('alert')).toContainText('The comparison could not be loaded.');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('.verdict')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('no other page loads the models or the code that compares them', async ({ page }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  for (const path of ['lockbox/changelog/', built, 'lockbox/compare/'])
    await page.goto(path, { waitUntil: 'networkidle' });
  const heavy = () => asked.filter((url) => /compare-|model\.json/.test(url));
  expect(heavy()).toEqual([]);
  await page.getByRole('button', { name: 'Compare' }).click();
  await expect(page.locator('.verdict')).toBeVisible();
  expect(heavy()).toHaveLength(3);
});

test('is accessible and fits a phone', async ({ page }) => {
  await page.setViewportSize(phone);
  await page.goto(compared);
  await expect(page.locator('.verdict')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
});

test("an old release's notice opens its comparison with the latest", async ({ page }) => {
  await page.goto('lockbox/1.0.0/resources/Vault/');
  await page.getByRole('link', { name: 'see what changed' }).click();
  await expect(page).toHaveURL(drawn);
});

test.describe("an old release's comparison with the latest", () => {
  test('has its verdict at once, which stays put when the changes arrive', async ({
    page,
    context,
  }) => {
    await context.route('**/1.0.0/model.json.gz', (route) => route.abort(), { times: 1 });
    await page.goto(drawn);
    await expect(page.getByRole('alert')).toContainText('The comparison could not be loaded.');
    await expect(heading(page)).toHaveText('Lockbox 1.0.0 to 1.2.0');
    const verdict = page.locator('.verdict');
    const seen = async () => [await verdict.innerHTML(), await verdict.boundingBox()];
    const [first, title] = [await seen(), await page.title()];

    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('.change').first()).toBeVisible();
    expect([await seen(), await page.title()]).toEqual([first, title]);
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false });

    test('links to the steps between the two', async ({ page }) => {
      await page.goto(drawn);
      await expect(page.locator('.verdict')).toContainText(/\d+ breaking change/);
      const links = page.locator('.comparison .prose').getByRole('link');
      await expect(links).toHaveText(['1.0.0 to 1.1.0', '1.1.0 to 1.2.0', 'All releases']);
      await links.nth(1).click();
      await expect(page).toHaveURL(built);
    });
  });
});

test('pages link to a feed of the releases and their breaks', async ({ page }) => {
  const feed = '/docs/lockbox/changelog/feed.xml';
  for (const path of ['lockbox/latest/resources/Vault/', built, 'lockbox/changelog/']) {
    await page.goto(path);
    await expect(page.locator('link[type="application/atom+xml"]')).toHaveAttribute('href', feed);
  }
  await expect(page.getByRole('link', { name: 'Atom feed' })).toHaveAttribute('href', feed);

  const { titles, firstBreak } = await page.evaluate(async (href) => {
    const parser = new DOMParser();
    const xml = parser.parseFromString(await (await fetch(href)).text(), 'application/xml');
    const content = xml.querySelector('entry > content')?.textContent ?? '';
    return {
      titles: [...xml.querySelectorAll('entry > title')].map((title) => title.textContent),
      firstBreak: parser
        .parseFromString(content, 'text/html')
        .querySelector('li a')
        ?.getAttribute('href'),
    };
  }, feed);
  expect(titles).toEqual([
    expect.stringMatching(/^Lockbox 1\.2\.0: \d+ breaking/),
    expect.stringMatching(/^Lockbox 1\.1\.0: \d+ breaking/),
    'Lockbox 1.0.0',
  ]);
  await page.goto(firstBreak ?? '');
  await expect(page.locator('.change:target')).toHaveAttribute('data-severity', 'breaking');
});
