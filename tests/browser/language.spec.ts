import { expect } from '@playwright/test';
import { anchored, expectShown, holdBack, languageButton } from '../support/browser.ts';
import { laterScripts, pages, test } from './sample.ts';

test('one switch changes names, types, prose and examples', async ({ page }) => {
  await page.goto(pages.resource);
  const row = anchored(page, 'adminGroupObjectIDs');
  const example = page.locator('pre:visible').first();
  for (const [language, head, code] of [
    ['Python', /^admin_group_object_ids\s+Sequence\[str\]/, 'import example_lockbox'],
    ['Go', /^AdminGroupObjectIDs\s+\S*(\[\]string|StringArray)/, 'lockbox.NewVault('],
    ['C#', /^AdminGroupObjectIDs\s+\w*List<string>/, 'using Pulumi;'],
    ['Java', /^adminGroupObjectIDs\s+List<String>/, 'VaultArgs.builder()'],
    ['YAML', /^adminGroupObjectIDs\s+List<String>/, 'type: lockbox:Vault'],
    ['TypeScript', /^adminGroupObjectIDs\s+string\[\]/, 'import * as lockbox'],
  ] as const) {
    await languageButton(page, language).click();
    await expect(languageButton(page, language)).toHaveAttribute('aria-pressed', 'true');
    await expectShown(row, head);
    await expectShown(example, code);
  }
  await page.getByRole('tab', { name: 'Python' }).first().click();
  await expectShown(page.getByRole('main'), 'once retention_days have passed');
  await expect(row.getByText('The directory groups')).toHaveCount(1);
});

test('the choice is remembered, and a link overrides it', async ({ page }) => {
  const title = page.getByRole('heading', { level: 1 });
  await page.goto(pages.resource);
  await languageButton(page, 'Python').click();
  await page.goto(pages.function);
  await expectShown(title, 'get_secret');
  await page.goto(`${pages.function}?lang=go`);
  await expectShown(title, 'LookupSecret');
  await page.goto(`${pages.function}?lang=cobol`);
  await expectShown(title, 'LookupSecret');
});

test('the language is there from the first paint, and nothing shifts', async ({ page }) => {
  const release = await holdBack(page, laterScripts);
  await page.goto(`${pages.resource}?lang=python`, { waitUntil: 'commit' });
  const row = anchored(page, 'retentionDays');
  await expectShown(row, /^retention_days/);
  await page.evaluate(async () => {
    await Promise.all([...document.fonts].map((font) => font.load()));
  });
  const before = await row.boundingBox();

  release();
  await expect(page.getByRole('link', { name: 'Certificate', exact: true })).toBeVisible();
  expect(await row.boundingBox()).toEqual(before);
});

test('switching keeps the row that is being read in place', async ({ page }) => {
  await page.goto(`${pages.resource}#tier`);
  const top = async () => (await anchored(page, 'tier').boundingBox())?.y ?? NaN;
  await expect(anchored(page, 'tier')).toBeInViewport();
  await page.waitForLoadState('networkidle');
  const before = await top();
  // A real click would have Playwright scroll first.
  await languageButton(page, 'Go').dispatchEvent('click');
  await expectShown(anchored(page, 'tier'), /^Tier/);
  expect(Math.abs((await top()) - before)).toBeLessThan(2);
});
