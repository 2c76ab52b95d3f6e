import { expect, type Locator } from '@playwright/test';
import { expectNoViolations } from '../support/axe.ts';
import {
  anchored,
  expectShown,
  languageButton,
  searchFor,
  searchResults,
} from '../support/browser.ts';
import { pages, test } from './sample.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`axe, ${colorScheme}`, () => {
    test.use({ colorScheme });

    for (const [kind, path] of Object.entries(pages)) {
      test(`${kind} page`, async ({ page }) => {
        const nested = kind === 'resource' ? '#network.rules.ports' : '';
        await page.goto(path + nested, { waitUntil: 'networkidle' });
        if (kind === 'search') await expect(searchResults(page).first()).toBeVisible();
        await expectNoViolations(page);
      });
    }

    test('search dialog', async ({ page }) => {
      await page.goto(pages.function);
      await searchFor(page, 'vault');
      await expectNoViolations(page);
    });
  });
}

test.describe('by keyboard alone', () => {
  async function tabTo(target: Locator): Promise<void> {
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 150 && !(await isFocused()); presses++) {
      await target.page().keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
    await expect(target).toBeInViewport();
    await expect(target).not.toHaveCSS('outline-style', 'none');
  }

  test('search opens, closes and leads to a result', async ({ page }) => {
    await page.goto(pages.overview);
    const field = page.getByRole('dialog').getByRole('searchbox');
    await page.keyboard.press('/');
    await expect(field).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(field).toBeHidden();
    await page.keyboard.press('Control+k');
    await expect(field).toBeFocused();
    await page.keyboard.type('intermediate');
    await expect(searchResults(page)).toHaveCount(1);
    await page.keyboard.press('ArrowDown');
    await expect(searchResults(page)).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('lockbox/latest/resources/Certificate/#chain');
  });

  test('the language and the theme change, and the theme is remembered', async ({ page }) => {
    await page.goto(pages.function);
    const colour = () => page.evaluate(() => getComputedStyle(document.body).color);
    const light = await colour();
    await tabTo(languageButton(page, 'Python'));
    await page.keyboard.press('Enter');
    await expectShown(page.getByRole('heading', { level: 1 }), 'get_secret');
    await tabTo(page.getByRole('button', { name: /light and dark/ }));
    await page.keyboard.press('Space');
    await page.reload();
    expect(await colour()).not.toBe(light);
  });

  test('moving through the masthead does not scroll the page', async ({ page }) => {
    await page.goto(`${pages.function}#path`, { waitUntil: 'networkidle' });
    await languageButton(page, 'Python').evaluate((button) =>
      button.focus({ preventScroll: true }),
    );
    const before = await page.evaluate(() => scrollY);
    expect(before).toBeGreaterThan(0);
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => scrollY)).toBe(before);
  });

  test('the skip link, tabs, trees and type links work', async ({ page }) => {
    const { keyboard } = page;
    await page.goto(pages.resource);
    await keyboard.press('Tab');
    await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
    await keyboard.press('Enter');
    await keyboard.press('Tab');
    await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);

    await tabTo(page.getByRole('tab', { name: 'TypeScript' }).first());
    await keyboard.press('ArrowRight');
    await expectShown(anchored(page, 'retentionDays'), /^retention_days/);
    await tabTo(page.getByRole('button', { name: 'Copy code' }).first());
    await tabTo(page.getByRole('button', { name: 'Expand all' }).first());
    await tabTo(anchored(page, 'network').locator('summary').first());
    await keyboard.press('Enter');
    await tabTo(anchored(page, 'network.rules').getByRole('link', { name: /NetworkRule/ }));
    await keyboard.press('Enter');
    await expect(anchored(page, 'NetworkRule')).toBeInViewport();
  });
});
