import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { anchored, expectShown, languageButton, test as guarded } from '../support/browser.ts';
import { writeGuidedSite } from '../support/guided-site.ts';
import { Workspace } from '../support/provdoc.ts';
import { serveStatic } from '../support/static-server.ts';

const test = guarded.extend<object, { siteUrl: string }>({
  siteUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures that one needs from here.
    async ({}, use) => {
      const workspace = new Workspace();
      writeGuidedSite(workspace, 'https://example.com/docs/');
      const server = await serveStatic(await workspace.build(), '/docs/');
      await use(server.url);
      server.close();
      workspace.remove();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),
});

test.describe.configure({ mode: 'default' });

test('a guide is in the sidebar, and follows the language switch', async ({ page }) => {
  await page.goto('lockbox/1.1.0/');
  await page.getByRole('link', { name: 'Restricting access to a vault' }).click();
  await languageButton(page, 'Python').click();
  await expectShown(anchored(page, 'Grant.policyId'), 'policy_id');
  await expectShown(page.locator('.code'), 'vault = lockbox.Vault("internal"');
  await page.getByRole('link', { name: 'Vault.network.allow_trusted_services' }).click();
  await expect(anchored(page, 'network.allowTrustedServices')).toBeInViewport();
});

test("a single property's table starts with its first level open", async ({ page }) => {
  await page.goto('lockbox/guides/restricting-access/');
  await expect(anchored(page, 'Vault.network.allowTrustedServices')).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`a guide with a yellow accent is accessible in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto('lockbox/guides/restricting-access/');
    await expect(page.locator('.guide a[href*="Policy"]').first()).not.toHaveCSS(
      'color',
      /11, 107, 99|94, 211, 195/,
    );
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test('a page is copied as Markdown', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('lockbox/latest/resources/Vault/');
  await page.getByRole('button', { name: 'Copy as Markdown' }).click();
  await expect(page.getByText('Markdown copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^# Vault\n/);
});

test('the sidebar leads to the types of a provider that has nothing else', async ({ page }) => {
  await page.goto('shapes/latest/');
  await page.locator('.sidebar').getByRole('link', { name: 'v1' }).click();
  await expect(anchored(page, 'Point.x')).toBeVisible();
  await expect(page.locator('.sidebar [aria-current]')).toHaveText('v1');
});
