import { expect, type Page } from '@playwright/test';
import { expectShown, holdBack, languageButton } from '../support/browser.ts';
import { laterScripts, pages, phone, policyPage, test } from './sample.ts';

/** On a slow network, a reader acts before the page's scripts have come. */
async function early(page: Page, address: string, act: () => Promise<void>): Promise<void> {
  const release = await holdBack(page, laterScripts);
  await page.goto(address, { waitUntil: 'commit' });
  await act();
  release();
  await page.waitForLoadState();
}

test('a language that was chosen shows', async ({ page }) => {
  await early(page, pages.function, () => languageButton(page, 'Python').click());
  await expectShown(page.locator('h1'), 'get_secret');
});

test('a button that was pressed twice acts once', async ({ page }) => {
  await page.setViewportSize(phone);
  const toggle = page.getByRole('button', { name: 'Navigation' });
  await early(page, pages.resource, () => toggle.dblclick());
  await expect(toggle).toHaveAttribute('aria-expanded', 'true');
});

test('a version switch that was opened gets its releases', async ({ page }) => {
  const menu = page.locator('.version-switch');
  await early(page, pages.resource, () => menu.locator('summary').click());
  await expect(menu.getByRole('link', { name: /^1\./ })).toHaveCount(3);
});

test('a branch that was opened gets its rows', async ({ page }) => {
  const branch = page.locator('.branch:has(> .branch-source)').first();
  await early(page, policyPage, () => branch.evaluate((it) => it.setAttribute('open', '')));
  await expect(page.locator('.branch[open] > .rows')).toHaveCount(1);
});

test("what was typed into the sidebar's filter stays", async ({ page }) => {
  const sidebar = page.getByRole('navigation', { name: 'Lockbox' });
  await early(page, pages.function, () => sidebar.getByRole('searchbox').fill('api key'));
  await expect(sidebar.getByRole('listitem')).toHaveText(['ApiKey']);
});
