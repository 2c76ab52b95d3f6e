import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { anchored } from '../support/browser.ts';
import { sampleDir, Workspace } from '../support/provdoc.ts';
import { serveStatic } from '../support/static-server.ts';
import { pages, test } from './sample.ts';

test('a type in a signature leads to its properties', async ({ page }) => {
  await page.goto(pages.resource);
  await page.locator('.signature').getByRole('link', { name: 'VaultArgs' }).click();
  await expect(page).toHaveURL(/#inputs$/);
  await expect(anchored(page, 'inputs')).toBeInViewport();
});

test('a property leads to the line that sets it, whose key leads back', async ({ page }) => {
  await page.goto(pages.resource);
  await anchored(page, 'retentionDays').getByRole('link', { name: 'Example' }).click();
  const key = anchored(page, 'retentionDays:example');
  await expect(key).toBeInViewport();
  await expect(page.locator('.code', { has: key }).getByRole('tab', { selected: true })).toHaveText(
    'YAML',
  );
  await expect(page.locator('html')).toHaveAttribute('data-language', 'typescript');
  // Its middle would be that of the line's mark.
  await key.click({ position: { x: 5, y: 5 } });
  await expect(anchored(page, 'retentionDays')).toBeInViewport();
});

test.describe('a kind', () => {
  test.describe.configure({ mode: 'default' });
  let workspace: Workspace;
  let server: Awaited<ReturnType<typeof serveStatic>>;
  let url: string;

  test.beforeAll(async () => {
    test.setTimeout(300_000);
    workspace = new Workspace();
    server = await serveStatic(await workspace.build(path.join(sampleDir, '../lockbox-operator')));
    url = `${server.url}lockbox-operator/latest/resources/lockbox.example.com/v1/Vault/`;
  });

  test.afterAll(() => {
    server.close();
    workspace.remove();
  });

  test('opens on its spec, with the fields of every kind folded', async ({ page }) => {
    await page.goto(url);
    await expect(anchored(page, 'spec.storage')).toBeVisible();
    await expect(anchored(page, 'apiVersion')).toBeHidden();
    await page.locator('.envelope > summary').click();
    await expect(anchored(page, 'apiVersion')).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test('shows a folded field when the address names it', async ({ page }) => {
    await page.goto(`${url}#kind`);
    await expect(anchored(page, 'kind')).toBeInViewport();
  });

  for (const [key, anchor] of [
    ['volume', 'spec.storage.volume'],
    ['metadata', 'metadata'],
  ]) {
    test(`has an example whose key ${key} leads to its field`, async ({ page }) => {
      await page.goto(url);
      await page.locator('.example pre').getByRole('link', { name: key, exact: true }).click();
      await expect(page.locator('.highlighted')).toHaveId(anchor);
      await expect(anchored(page, anchor)).toBeInViewport();
    });
  }
});
