import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { phone, test } from './sample.ts';

const changePage = 'lockbox/changes/1.0.0...1.2.0/';

const shownChanges = (page: Page) => page.locator('.change:visible');
const listedSymbols = (page: Page) =>
  page.getByRole('navigation', { name: 'Changed symbols' }).getByRole('link');

/** The browser makes this comparison. */
async function openChanges(page: Page): Promise<void> {
  await page.goto(changePage);
  await expect(page.locator('.changes')).toBeVisible();
}

async function unfoldAll(page: Page): Promise<void> {
  for (const summary of await page.getByText('Changes that break nothing').all())
    await summary.click();
}

test('mild changes are folded beside breaking ones, until a filter asks for them', async ({
  page,
}) => {
  await openChanges(page);
  const docs = page.locator('.change[data-severity=docs]');
  expect(await docs.and(shownChanges(page)).count()).toBeLessThan(await docs.count());
  await page.getByRole('button', { name: /^Docs/ }).click();
  await expect(shownChanges(page)).toHaveCount(await docs.count());
});

test('the changelog leads to a verdict, with breaking changes first', async ({ page }) => {
  await page.goto('lockbox/changelog/');
  await page.getByRole('link', { name: 'Upgrade from 1.0.0 to 1.2.0' }).click();
  await expect(page).toHaveURL(changePage);
  await expect(page.locator('.verdict')).toContainText(/\d+ breaking change/);
  await expect(shownChanges(page).first()).toHaveAttribute('data-severity', 'breaking');
});

test('filters by severity, and keeps the choice in the address', async ({ page }) => {
  await openChanges(page);
  const total = await page.locator('.change').count();
  const breaking = await page.locator('.change[data-severity=breaking]').count();
  expect(breaking).toBeLessThan(total);

  await page.getByRole('button', { name: /^Breaking/ }).click();
  await expect(page).toHaveURL(`${changePage}?severity=breaking`);
  await page.reload();
  await expect(page.getByRole('button', { name: /^Breaking/, pressed: true })).toBeVisible();
  await expect(shownChanges(page)).toHaveCount(breaking);
  await expect(page.getByText(`${breaking} of ${total} changes`)).toBeVisible();
  await expect(listedSymbols(page)).toHaveCount(
    await page.locator('.changed-subject:visible').count(),
  );

  await page.getByRole('button', { name: /^All/ }).click();
  await unfoldAll(page);
  await expect(shownChanges(page)).toHaveCount(total);
});

test('without a policy, the filter offers no accepted breaks', async ({ page }) => {
  await page.goto('lockbox/changes/1.0.0...1.1.0/');
  await expect(page.getByRole('group', { name: 'Severity' }).getByRole('button')).toHaveText([
    /All/,
    /Breaking/,
    /Compatible/,
    /Docs/,
  ]);
});

test('filters by text', async ({ page }) => {
  await openChanges(page);
  const total = await shownChanges(page).count();
  const filter = page.getByRole('searchbox', { name: 'Filter changes' });
  await filter.fill('VAULT');
  await expect(page).toHaveURL(`${changePage}?q=VAULT`);
  await expect(page.getByRole('heading', { name: 'Vault', exact: true })).toBeVisible();
  expect(await shownChanges(page).count()).toBeLessThan(total);

  await filter.fill('qqqqqq');
  await expect(shownChanges(page)).toHaveCount(0);
  await expect(page.getByText('No changes match')).toBeVisible();
});

test('an example shows unified or side by side', async ({ page }) => {
  await openChanges(page);
  await unfoldAll(page);
  const added = page.locator('.lines > ins:visible').first();
  const unified = await added.boundingBox();
  await page.getByRole('button', { name: 'Side by side' }).click();
  expect((await added.boundingBox())?.x).toBeGreaterThan((unified?.x ?? 0) + 100);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`is accessible and fits a phone, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(phone);
    for (const path of [changePage, 'lockbox/changelog/']) {
      await page.goto(path);
      await expect(page.locator('.changes, .release-picker')).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
    }
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every change shows, and the filter does not', async ({ page }) => {
    await page.goto('lockbox/changes/1.1.0...1.2.0/');
    await unfoldAll(page);
    await expect(shownChanges(page)).toHaveCount(await page.locator('.change').count());
    await expect(page.locator('.change-filter')).toBeHidden();
  });
});
