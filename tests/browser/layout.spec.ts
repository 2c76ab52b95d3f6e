import { expect } from '@playwright/test';
import { anchored, expectShown } from '../support/browser.ts';
import { pages, phone, policyPage, test } from './sample.ts';

test('the sidebar is shared between pages, and filters', async ({ page }) => {
  const response = await page.goto(pages.function);
  expect(await response?.text()).not.toContain('resources/Certificate/');
  const sidebar = page.getByRole('navigation', { name: 'Lockbox' });
  const entries = sidebar.getByRole('listitem');
  await expect(sidebar.locator('[aria-current=page]')).toHaveText('getSecret');
  await sidebar.getByRole('searchbox').fill('zzz');
  await expectShown(sidebar, 'Nothing matches');
  await sidebar.getByRole('searchbox').fill('api key');
  await expect(entries).toHaveText(['ApiKey']);
  await entries.getByRole('link').click();
  await expect(page).toHaveURL('lockbox/latest/resources/access/ApiKey/');
});

test.describe('on a phone', () => {
  test.use({ viewport: phone });

  test("a fact's long label leaves most of the row to its values", async ({ page }) => {
    await page.goto(pages.resource);
    const facts = page.locator('.facts:visible').first();
    const share = await facts.evaluate((list) => {
      list.querySelector('dt')?.replaceChildren('Allowed values (from the docs)');
      return (list.querySelector('dd')?.clientWidth ?? 0) / list.clientWidth;
    });
    expect(share).toBeGreaterThan(0.6);
  });

  test('the sidebar is a drawer', async ({ page }) => {
    await page.goto(pages.resource);
    const toggle = page.getByRole('button', { name: 'Navigation' });
    const entry = page.getByRole('link', { name: 'Certificate', exact: true });
    await expect(entry).toBeHidden();
    await toggle.click();
    await expect(entry).toBeInViewport();
    await page.keyboard.press('Escape');
    await expect(entry).toBeHidden();
    await expect(toggle).toBeFocused();
  });

  test('no page scrolls sideways', async ({ page }) => {
    const deep = `${policyPage}?lang=go#statements.condition.not.anyOf.not.equals`;
    for (const path of [...Object.values(pages), deep, `${pages.resource}?lang=csharp`]) {
      await page.goto(path, { waitUntil: 'networkidle' });
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, path).toBeLessThanOrEqual(phone.width);
    }
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the reference can be read from the home page down', async ({ page }) => {
    const main = page.getByRole('main');
    await page.goto(pages.home);
    await main.getByRole('link', { name: 'Lockbox' }).click();
    await main.getByRole('link', { name: 'Vault', exact: true }).click();
    await expectShown(main.locator('pre:visible').first(), 'new lockbox.Vault(');
    await expectShown(anchored(page, 'retentionDays'), /^retentionDays\s+number/);
    await anchored(page, 'network').getByText('2 properties').first().click();
    await expect(anchored(page, 'network.rules')).toBeVisible();
    // A button would do nothing.
    await expect(page.getByRole('button')).toHaveCount(0);
  });
});
