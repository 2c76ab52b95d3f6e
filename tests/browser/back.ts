import { expect, type Page } from '@playwright/test';
import {
  anchored,
  expectShown,
  languageButton,
  searchFor,
  searchResults,
} from '../support/browser.ts';
import { chromiumLaunchOptions } from '../support/chromium.ts';
import { portalPages } from '../support/portal.ts';
import { phone, portalTest as test } from './sample.ts';

const { vault, policy, getSecret, service } = portalPages;

/** What Back must bring back, whether the browser has kept the page frozen or loads it again. */
export function testBack({ bfcache }: { bfcache: boolean }): void {
  // Playwright turns the cache off.
  const ignoreDefaultArgs = ['--disable-back-forward-cache'];
  if (bfcache) test.use({ launchOptions: { ...chromiumLaunchOptions(), ignoreDefaultArgs } });

  async function leaveAndReturn(page: Page, leave: () => Promise<unknown>): Promise<void> {
    const { pathname } = new URL(page.url());
    // The browser need not keep a page that was still fetching.
    await page.waitForLoadState('networkidle');
    await page.evaluate('window.wasKept = true');
    await leave();
    await page.waitForURL((url) => url.pathname !== pathname);
    // `goBack` would wait for a load, which a frozen page does not have.
    await page.evaluate('setTimeout(() => history.back())');
    await expect(async () => {
      const now = await page.evaluate('[location.pathname, "wasKept" in window]');
      expect(now).toEqual([pathname, bfcache]);
    }).toPass({ timeout: 30_000 });
  }

  const follow = (page: Page, href: string) =>
    page.evaluate(`location.assign(document.documentElement.dataset.base + '${href}')`);

  test('open branches, fetched ones too, and the place in sight', async ({ page }) => {
    await page.goto(`${policy}#statements.condition.not`);
    await anchored(page, 'statements.condition.not').getByText('4 properties').click();
    const row = anchored(page, 'statements.condition.not.attribute');
    await row.evaluate((it) => it.scrollIntoView());
    const top = async () => (await row.boundingBox())?.y ?? NaN;
    const before = await top();
    await leaveAndReturn(page, () => follow(page, getSecret));
    await expect.poll(top).toBeCloseTo(before, -1);
    await page.reload();
    await expect.poll(top).toBeCloseTo(before, -1);
  });

  test('a newer choice of language outlasts the link that set an older one', async ({ page }) => {
    await page.goto(`${getSecret}?lang=python`);
    await leaveAndReturn(page, async () => {
      await follow(page, vault);
      await page.waitForURL(vault);
      await languageButton(page, 'Go').click();
      await expect(page).toHaveURL(vault);
    });
    await expectShown(page.locator('h1'), 'LookupSecret');
    await expect.poll(() => page.evaluate('location.search')).toBe('');
  });

  test('on a phone, the page and not the drawer', async ({ page }) => {
    await page.setViewportSize(phone);
    await page.goto(vault);
    await page.getByRole('button', { name: 'Navigation' }).click();
    const entry = page.getByRole('link', { name: 'Certificate', exact: true });
    await leaveAndReturn(page, () => entry.click());
    await expect(entry).toBeHidden();
  });

  test('the filter of the properties', async ({ page }) => {
    await page.goto(vault);
    const filter = page.getByRole('searchbox', { name: 'Filter properties' });
    await filter.fill('cidr');
    await expect(anchored(page, 'region')).toBeHidden();
    await leaveAndReturn(page, () => follow(page, getSecret));
    await expect(anchored(page, 'network.rules.cidrBlock')).toBeVisible();
    await expect(anchored(page, 'region')).toBeHidden();
    await expect(filter).toHaveValue('cidr');
  });

  test('the search dialog, with all that "Show more" added', async ({ page }) => {
    await page.goto(service);
    await searchFor(page, 'vault');
    const more = page.getByRole('button', { name: 'Show more' });
    await expect(more).toBeVisible();
    const opened = searchResults(page).nth(await searchResults(page).count());
    await more.click();
    const href = await opened.getAttribute('href');
    await leaveAndReturn(page, () => opened.click());
    await expect(opened).toHaveAttribute('href', href ?? '');
    await expect(opened).toBeFocused();
  });
}
