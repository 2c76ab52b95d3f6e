import { expect } from '@playwright/test';
import { holdBack, searchFor, searchResult, searchResults } from '../support/browser.ts';
import { pages, test } from './sample.ts';

for (const kind of ['home', 'resource', 'missing'] as const) {
  test(`finds a resource from the ${kind} page`, async ({ page }) => {
    await page.goto(pages[kind]);
    await searchFor(page, 'Schedule');
    await searchResult(page, 'Schedule').first().click();
    await expect(page).toHaveURL('lockbox/latest/resources/rotation/Schedule/');
  });
}

test('a resource ranks above the page of its types', async ({ page }) => {
  await page.goto('search/?q=Schedule');
  await expect(searchResults(page).first()).toHaveAttribute('href', /\/Schedule\/$/);
});

test('searches descriptions, and keeps the query in the address', async ({ page }) => {
  await page.goto('search/?q=intermediate');
  await expect(searchResults(page)).toHaveText([/^Certificate.*intermediate/]);
  await page.getByRole('searchbox').fill('"qqqqqq"');
  await expect(page.getByText('No results')).toBeVisible();
  await expect(page).toHaveURL(/q=%22qqqqqq/);
});

test('Enter lands on a nested property, named in another language', async ({ page }) => {
  await page.goto(pages.home);
  await searchFor(page, 'Vault.Network.Rules.Ports');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${pages.resource}#network.rules.ports`);
  await expect(page.locator('[id="network.rules.ports"]')).toBeInViewport();
});

test('names are in the language that the reader chose', async ({ page }) => {
  await page.goto(`${pages.function}?lang=python`);
  await searchFor(page, 'getSecret');
  await expect(searchResults(page).first()).toHaveText(/^get_secret Function/);
});

test('a filter is kept in the address', async ({ page }) => {
  await page.goto('search/?q=vault');
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Property');
  await expect(page).toHaveURL('search/?q=vault&kind=property');
  await page.reload();
  await expect(page.getByRole('status').filter({ hasText: 'results' })).toBeVisible();
  expect(new Set(await searchResults(page).locator('.kind').allTextContents())).toEqual(
    new Set(['Property']),
  );
});

test('says so when the index is out of reach', async ({ page }) => {
  await page.route('**/search/names/**', (route) => route.fulfill({ body: 'not an index' }));
  await page.goto('search/?q=vault');
  await expect(page.getByText('The search index could not be loaded.')).toBeVisible();
});

test('keeps the keys that are typed while search loads', async ({ page }) => {
  await page.goto(pages.home);
  const release = await holdBack(page, /\.js$/);
  await page.keyboard.type('/Schedx');
  await page.keyboard.press('Backspace');
  release();
  await expect(searchResult(page, 'Schedule').first()).toBeVisible();
  await page.keyboard.type('ule');
  await expect(page.getByRole('searchbox', { name: 'Search' })).toHaveValue('Schedule');
});

test('a name may break after its dots and between its words', async ({ page }) => {
  await page.goto('search/?q=Vault.network.allowTrustedServices');
  const name = searchResults(page).first().locator('strong');
  expect(await name.innerHTML()).toContain('network.<wbr>allow<wbr>Trusted<wbr>Services');
});
