import { expect } from '@playwright/test';
import { anchored, expectShown, languageButton } from '../support/browser.ts';
import { portalPages } from '../support/portal.ts';
import { portalTest as test } from './sample.ts';

const { vault, policy, kind, service } = portalPages;

test('Back after a link within the page returns to where the reader was', async ({ page }) => {
  await page.goto(`${vault}#tier`);
  await expect(anchored(page, 'tier')).toHaveClass(/highlighted/);
  await page.evaluate('scrollBy(0, -700)');
  const top = async () => (await anchored(page, 'tier').boundingBox())?.y ?? NaN;
  const before = await top();
  await page.locator('.outline a').last().click();
  await expect(page).not.toHaveURL(/#tier$/);
  await page.goBack();
  await expect.poll(top).toBeCloseTo(before, -1);
  await page.waitForLoadState('networkidle');
  expect(await top()).toBeCloseTo(before, -1);
});

test("a manifest's YAML is not Pulumi's", async ({ page }) => {
  await page.goto(kind);
  await languageButton(page, 'YAML').click();
  await page.goto(vault);
  await expect(languageButton(page, 'TypeScript')).toHaveAttribute('aria-pressed', 'true');
});

test('a copied link has no language and does not scroll, and Markdown has the language', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
  await page.goto(`${vault}?lang=python`);
  await page.getByRole('button', { name: 'Copy as Markdown' }).click();
  await clipboard.toMatch(/written for Python.*`?retention\\?_days/s);

  await anchored(page, 'region').evaluate((row) => row.scrollIntoView({ block: 'center' }));
  await anchored(page, 'region').hover();
  const before = await anchored(page, 'region').boundingBox();
  await anchored(page, 'region').getByRole('link', { name: 'Copy link' }).click();
  await clipboard.toBe(`${baseURL ?? ''}${vault}#region`);
  expect(await anchored(page, 'region').boundingBox()).toEqual(before);
});

test('"Expand all" says what stays shut, and the sidebar leads to the exact name', async ({
  page,
}) => {
  await page.goto(policy);
  await page.getByRole('button', { name: 'Expand all' }).first().click();
  await expect(
    page.getByText(/Still shut: \d+ branches where a type contains itself/),
  ).toBeVisible();

  await page.goto('mesh/latest/');
  const sidebar = page.getByRole('navigation', { name: 'Mesh' });
  await sidebar.getByRole('searchbox').fill('Service');
  await expect(sidebar.getByRole('listitem').first()).toHaveText('AgentService');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(service);
});

test('a branch or the navigation that fails to load says so, and is tried again', async ({
  page,
}) => {
  const failing = /navigation\.json|\/types\/$/;
  await page.route(failing, (route) => route.abort());
  await page.goto(`${service}#route.fallback.fallback.prefix`);
  const [sidebar, main] = [page.getByRole('navigation', { name: 'Mesh' }), page.getByRole('main')];
  await expectShown(sidebar, 'The navigation could not be loaded.');
  await expectShown(main, 'These properties could not be loaded.');
  await expect(page.getByText('This page has no')).toHaveCount(0);

  await page.unroute(failing);
  for (const part of [sidebar, main]) await part.getByRole('button', { name: 'Try again' }).click();
  await expect(sidebar.getByRole('link', { name: 'AgentService' })).toBeVisible();
  await expect(page.locator('.highlighted')).toHaveId('route.fallback.fallback.prefix');
});

test('at 375 px the copy button covers nothing, and controls are 24 px or more', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await page.goto(vault);
  const covered = await page.locator('.code:visible').evaluateAll((blocks) =>
    blocks.flatMap((block) => {
      const button = block.querySelector('.copy')?.getBoundingClientRect();
      return [...block.querySelectorAll('.tabs button, pre')].flatMap((part) => {
        const { right, top, bottom } = part.getBoundingClientRect();
        const isBelow = button && right > button.left && top < button.bottom && bottom > button.top;
        return isBelow ? part.textContent : [];
      });
    }),
  );
  expect(covered).toEqual([]);
  const controls = page.locator(
    ':is(button, summary, .permalink, header a, .breadcrumbs a):visible',
  );
  const small = await controls.evaluateAll((all) =>
    all.flatMap((it) => {
      const { width, height } = it.getBoundingClientRect();
      return Math.min(width, height) < 24 ? it.outerHTML : [];
    }),
  );
  expect(small).toEqual([]);
});

test('the outline breaks a name between its words', async ({ page }) => {
  await page.goto(`${vault}types/`);
  const name = page.locator('.outline a', { hasText: 'PortRange' });
  await expect.poll(() => name.innerHTML()).toContain('Port<wbr>Range');
});

test('the line for an editor names the host that serves the schema', async ({ page, baseURL }) => {
  await page.goto(kind);
  const line = page.locator('pre', { hasText: 'yaml-language-server' });
  const url = `${baseURL ?? ''}operator/latest/`;
  await expect(line).toContainText(`# yaml-language-server: $schema=${url}`);
  const schema = await page.request.get((await line.innerText()).replace(/.*=/, '').trim());
  expect(await schema.json()).toHaveProperty('properties.spec');
});
