import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { anchored } from '../support/browser.ts';
import { test } from './sample.ts';

const nested = 'network.rules.ports.first';
const vault = (version: string) => `lockbox/${version}/resources/Vault/`;
const menu = (page: Page) => page.locator('.version-switch');
const notice = (page: Page) => page.getByRole('main').getByRole('status');

async function switchTo(page: Page, version: string): Promise<void> {
  await menu(page).locator('summary').click();
  await menu(page).getByRole('link', { name: version }).click();
}

test('the switch lists the releases, newest first, and closes on Escape', async ({ page }) => {
  await page.goto(vault('1.1.0'));
  await menu(page).locator('summary').press('Enter');
  const links = menu(page).getByRole('link');
  await expect(links).toHaveText(['Changelog', '1.2.0 latest', '1.1.0', '1.0.0']);
  await expect(menu(page).locator('[aria-current]')).toHaveText('1.1.0');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(links).toHaveCount(0);
  await expect(menu(page).locator('summary')).toBeFocused();
});

test('switching keeps the page and a nested anchor', async ({ page }) => {
  await page.goto(`${vault('latest')}#${nested}`);
  for (const version of ['1.0.0', '1.1.0']) {
    await switchTo(page, version);
    await expect(page).toHaveURL(`${vault(version)}#${nested}`);
    await expect(anchored(page, nested)).toBeInViewport();
  }
});

test('switching says when the property is not there', async ({ page }) => {
  await page.goto(`${vault('latest')}#network.rules.ports.last`);
  await switchTo(page, '1.0.0');
  await expect(notice(page)).toHaveText(
    'This page has no network.rules.ports.last in this version.',
  );
  await expect(notice(page)).toBeInViewport();
});

test('switching says when the symbol is not there', async ({ context }) => {
  // The switch learns this from a 404, which the usual page would count as a fault.
  const page = await context.newPage();
  await page.goto('lockbox/latest/resources/Certificate/');
  await switchTo(page, '1.0.0');
  await expect(page).toHaveURL(/\/lockbox\/1\.0\.0\/\?/);
  await expect(notice(page)).toHaveText('Certificate does not exist in version 1.0.0.');
});

test('an old release leads to the same place in the latest', async ({ page }) => {
  await page.goto(`${vault('1.0.0')}#${nested}`, { waitUntil: 'networkidle' });
  const warning = page.getByText('not the latest release');
  await expect(warning).toContainText('1.0.0');
  await warning.getByRole('link', { name: 'Go to the latest' }).click();
  await expect(page).toHaveURL(`${vault('latest')}#${nested}`);
  await expect(anchored(page, nested)).toBeInViewport();
  await expect(warning).toHaveCount(0);
});

test('a removed symbol leads to the latest overview, which says why', async ({ page }) => {
  await page.goto('lockbox/1.0.0/resources/access/RootToken/');
  await page.getByRole('link', { name: 'Go to the latest' }).click();
  await expect(page).toHaveURL(/\/lockbox\/latest\/\?/);
  await expect(notice(page)).toContainText('RootToken does not exist in version 1.2.0.');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe accepts the notices, the history and the open switch, ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    for (const path of [`${vault('1.1.0')}#publicAccess`, 'lockbox/1.0.0/?missing=Certificate']) {
      await page.goto(path, { waitUntil: 'networkidle' });
      await expect(notice(page)).toBeVisible();
      await menu(page).locator('summary').click();
      await expect(menu(page).getByRole('link', { name: '1.2.0' })).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
    }
  });
}
