import { expect } from '@playwright/test';
import { expectNoViolations } from '../support/axe.ts';
import { anchored, expectShown } from '../support/browser.ts';
import { portalPages } from '../support/portal.ts';
import { phone, portalTest as test } from './sample.ts';

const { vault } = portalPages;

test('properties are filtered by any spelling, and by being required', async ({ page }) => {
  await page.goto(vault);
  const filter = page.getByRole('searchbox', { name: 'Filter properties' });
  await filter.fill('cidr_block');
  await expect(page).toHaveURL(`${vault}?filter=cidr_block`);
  await expect(anchored(page, 'network.rules.cidrBlock')).toBeVisible();
  await expect(anchored(page, 'network.rules.ports')).toBeHidden();
  await expect(page.locator('.row-filter')).toContainText('1 match.');
  await expectNoViolations(page);

  await filter.fill('');
  await page.getByRole('checkbox', { name: 'Required only' }).check();
  await expect(anchored(page, 'region')).toBeVisible();
  await expect(anchored(page, 'tier')).toBeHidden();

  // A link to a row that the filter hides ends the filter.
  await page.evaluate('location.hash = "tier"');
  await expect(anchored(page, 'tier')).toBeInViewport();
  await expect(page).toHaveURL(`${vault}#tier`);
});

for (const size of [{ width: 1280, height: 500 }, phone]) {
  test(`at ${size.width} px the filter stays with its rows, and covers none`, async ({ page }) => {
    await page.setViewportSize(size);
    await page.goto(`${vault}#tier`);
    const bar = page.locator('#inputs ~ .row-filter');
    await expect(anchored(page, 'tier')).toHaveClass(/highlighted/);
    await expect(bar).toBeInViewport({ ratio: 1 });
    const [above, row] = [await bar.boundingBox(), await anchored(page, 'tier').boundingBox()];
    expect(row?.y).toBeGreaterThanOrEqual(above ? above.y + above.height : Infinity);

    const expand = page.locator('.row-filter + .tree > .expand-all');
    const [field, button] = [
      await bar.getByRole('searchbox').boundingBox(),
      await expand.boundingBox(),
    ];
    expect(button?.y).toBeCloseTo(field?.y ?? NaN, 0);
    await expand.click();
    await expect(expand).toHaveText('Collapse all');

    await bar.getByRole('searchbox').fill('cidr');
    await expect(expand).toBeHidden();
    await expect(anchored(page, 'network.rules.cidrBlock')).toBeInViewport();
    await bar.getByRole('searchbox').fill('');
    await expect(anchored(page, 'tier')).toBeVisible();
    await expect(bar).toBeInViewport({ ratio: 1 });
  });

  test(`at ${size.width} px the filter leaves with the last row`, async ({ page }) => {
    await page.setViewportSize({ ...size, height: 250 });
    await page.goto(vault);
    await page.locator('#import').evaluate((heading) => heading.scrollIntoView());
    await expect(page.locator('#import')).toBeInViewport();
    const [bar, heading] = [page.locator('.row-filter'), page.locator('#import')];
    await page.evaluate(() => scrollBy(0, 20));
    const [above, below] = [await bar.boundingBox(), await heading.boundingBox()];
    expect(above && above.y + above.height).toBeLessThanOrEqual((below?.y ?? NaN) + 1);
  });
}

test('the outline marks nothing that the filter hides', async ({ page }) => {
  await page.setViewportSize({ width: 1400, height: 250 });
  await page.goto(`${vault}?filter=network`);
  await expect(page.locator('#import')).toBeHidden();
  await page.evaluate(() => scrollBy(0, document.body.scrollHeight));
  const current = page.locator('.outline [aria-current]');
  await expect(current).toHaveCount(1);
  await expect(page.locator((await current.getAttribute('href')) ?? '')).toBeVisible();
});

test('a link to a type shows a preview on hover and on focus', async ({ page }) => {
  await page.goto(`${vault}#network`);
  const preview = page.getByRole('tooltip');
  const link = anchored(page, 'network').getByRole('link', { name: /NetworkPolicy/ });
  await link.hover();
  await expectShown(preview, /^NetworkPolicy.*rules/s);
  await expectNoViolations(page);
  await page.keyboard.press('Escape');
  await expect(preview).toBeHidden();

  const tier = anchored(page, 'tier').getByRole('link', { name: /Tier/ });
  await tier.focus();
  await expectShown(preview, /^Tier.*Premium/s);
  await expect(tier).toHaveAccessibleDescription(/Premium/);
});

test('the home page filters its cards, which leave out a template sentence', async ({ page }) => {
  await page.goto('');
  const cards = page.locator('.cards > li:visible');
  await expect(cards).toHaveCount(3);
  await expect(cards.filter({ hasText: 'Mesh' })).not.toContainText('A Pulumi package');
  await page.getByRole('searchbox', { name: 'Filter providers' }).fill('kubernetes');
  await expect(cards).toHaveCount(1);
  await expectNoViolations(page);
  await page.reload();
  await expect(cards).toHaveCount(1);
  await page.getByRole('searchbox', { name: 'Filter providers' }).press('Enter');
  await expect(page).toHaveURL('operator/latest/');
});
