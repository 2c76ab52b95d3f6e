import { expect } from '@playwright/test';
import { anchored, expectShown } from '../support/browser.ts';
import { pages, policyPage, test } from './sample.ts';

test('rows show the facts of their properties', async ({ page }) => {
  await page.goto(pages.resource);
  await expectShown(anchored(page, 'region'), /required\s*replaces on change/i);
  await expectShown(anchored(page, 'tier'), /Default\s*"?standard/i);
  await expectShown(anchored(page, 'tier'), /premium.*dedicated/s);
  await expectShown(anchored(page, 'softDelete'), /deprecated.*are always kept/is);
  await expectShown(anchored(page, 'issueToken().token'), /secret/i);
});

test('a type links to its section, which links back to what uses it', async ({ page }) => {
  await page.goto(pages.resource);
  await anchored(page, 'tier').getByRole('link', { name: /Tier/ }).click();
  await expect(page).toHaveURL(`${pages.types}#Tier`);
  const section = anchored(page, 'Tier');
  await expectShown(section, /Used by.*Premium.*shared hardware module/is);
  await section.getByRole('link', { name: /Vault/ }).click();
  await expect(page).toHaveURL(`${pages.resource}#tier`);
});

for (const [name, path, anchor] of [
  ['a nested property', pages.resource, 'network.rules.ports.first'],
  ['a property deep in a recursive type', policyPage, 'statements.condition.not.anyOf.not.equals'],
] as const) {
  test(`a link to ${name} opens its parents and highlights it`, async ({ page }) => {
    await page.goto(`${path}#${anchor}`);
    await expect(anchored(page, anchor)).toBeInViewport();
    await expect(page.locator('.highlighted')).toHaveId(anchor);
  });
}

test('a recursive branch is fetched when it opens', async ({ page }) => {
  await page.goto(`${policyPage}#statements.condition.not`);
  const child = anchored(page, 'statements.condition.not.attribute');
  await expect(anchored(page, 'statements.condition.not')).toBeVisible();
  await expect(child).toHaveCount(0);
  await anchored(page, 'statements.condition.not').getByText('4 properties').click();
  await expectShown(child, 'What to look at');
  await expect(child.getByRole('link', { name: 'Copy link' })).toHaveAttribute(
    'href',
    '#statements.condition.not.attribute',
  );
});

test('expands and collapses a whole tree', async ({ page }) => {
  await page.goto(pages.resource);
  const deepest = anchored(page, 'network.rules.ports.last');
  await expect(deepest).toBeHidden();
  await page.getByRole('button', { name: 'Expand all' }).first().click();
  await expect(deepest).toBeVisible();
  await page.getByRole('button', { name: 'Collapse all' }).click();
  await expect(deepest).toBeHidden();
});

test('copies the shown example, and the link to a property', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
  await page.goto(`${pages.resource}?lang=python`);
  await page.getByRole('button', { name: 'Copy code' }).first().click();
  await clipboard.toMatch(/^import example_lockbox as lockbox\n\nvault = .*=30\)\n?$/s);
  await expect(page.getByRole('status')).toHaveText('Code copied');
  await anchored(page, 'region').getByRole('link', { name: 'Copy link' }).click();
  await clipboard.toBe(`${baseURL ?? ''}${pages.resource}#region`);
});
