import { expect } from '@playwright/test';
import { searchFor, searchResult, searchResults } from '../support/browser.ts';
import { pages, test } from './sample.ts';

for (const kind of ['home', 'resource', 'missing'] as const) {
  test(`finds a resource from the ${kind} page`, async ({ page }) => {
    await page.goto(pages[kind]);
    await searchFor(page, 'Schedule');
    await searchResult(page, 'Schedule').click();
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
