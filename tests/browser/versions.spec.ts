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

test('switching says when the symbol is not there', async ({ page }) => {
  await page.goto('lockbox/latest/resources/Certificate/');
  await switchTo(page, '1.0.0');
  await expect(page).toHaveURL(/\/lockbox\/1\.0\.0\/\?/);
  await expect(notice(page)).toHaveText('Certificate does not exist in version 1.0.0.');
});

test('the page that was missing is found again in a release that has it', async ({ page }) => {
  await page.goto('lockbox/latest/resources/Certificate/');
  await switchTo(page, '1.0.0');
  await expect(notice(page)).toBeVisible();
  await switchTo(page, '1.2.0');
  await expect(page).toHaveURL('lockbox/1.2.0/resources/Certificate/');
});

test('switching goes to the row that the reader has scrolled to', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  await page.goto(`${vault('latest')}#${nested}`, { waitUntil: 'networkidle' });
  await anchored(page, 'region').evaluate((row) => {
    row.scrollIntoView();
    scrollBy(0, row.getBoundingClientRect().top - 60);
  });
  await switchTo(page, '1.1.0');
  await expect(page).toHaveURL(`${vault('1.1.0')}#region`);
  await expect(anchored(page, 'region')).toBeInViewport();
});

for (const [symbol, heading, said] of [
  ['Vault', 'Vault', []],
  ['Certificate', /lockbox/i, ['Certificate does not exist in version 1.0.0.']],
] as const) {
  test(`Ctrl-click on ${symbol} opens in a new tab what a click would`, async ({
    page,
    context,
  }) => {
    await page.goto(`lockbox/latest/resources/${symbol}/`);
    await menu(page).locator('summary').click();
    const opened = context.waitForEvent('page');
    await menu(page)
      .getByRole('link', { name: '1.0.0' })
      .click({ modifiers: ['ControlOrMeta'] });
    const tab = await opened;
    await expect(tab.locator('h1')).toHaveText(heading, { useInnerText: true });
    await expect(menu(tab).locator('summary')).toHaveText('1.0.0');
    await expect(notice(tab)).toHaveText([...said]);
  });
}

test('an address that leads out of the provider is not followed', async ({ page }) => {
  await page.goto('lockbox/1.0.0/?missing=Vault&from=../../resources/Vault/');
  await expect(notice(page)).toHaveText('Vault does not exist in version 1.0.0.');
});

for (const start of [`${vault('1.0.0')}#nothing`, 'lockbox/1.0.0/?missing=Certificate']) {
  test(`the notice of ${start} goes when the reader moves on`, async ({ page }) => {
    await page.goto(start);
    await expect(notice(page)).toBeVisible();
    await page.locator('.outline a').first().click();
    await expect(notice(page)).toHaveCount(0);
    await page.goBack();
    await expect(notice(page)).toBeVisible();
  });
}

for (const how of ['its button', 'opening it again']) {
  test(`a list of releases that failed to load is retried by ${how}`, async ({ page }) => {
    await page.route('**/versions.json', (route) => route.abort());
    await page.goto(vault('1.1.0'));
    await menu(page).locator('summary').click();
    await expect(menu(page).getByRole('alert')).toContainText('could not be loaded');
    await page.unroute('**/versions.json');
    if (how === 'its button') await menu(page).getByRole('button').click();
    else {
      await menu(page).locator('summary').click();
      await menu(page).locator('summary').click();
    }
    await expect(menu(page).getByRole('link', { name: /^1\./ })).toHaveCount(3);
    await expect(menu(page).getByRole('alert')).toHaveCount(0);
  });
}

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
