import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { anchored, expectShown, languageButton, test } from '../support/browser.ts';
import { Workspace } from '../support/provdoc.ts';
import { serveStatic } from '../support/static-server.ts';

const string = { type: 'string' };
const fields = (length: number) =>
  Object.fromEntries(Array.from({ length }, (_, at) => [`field${at}`, string]));

/** From 2.0.0 on it has so many more fields that a comparison with 1.0.0 is split. */
function schemaOf(major: number) {
  const isNew = major > 1;
  const many = fields(isNew ? 340 : 0);
  const description = isNew
    ? 'Keeps **many** `things`, see [why](https://example.com/).'
    : 'Keeps.';
  return {
    name: 'demo',
    version: `${major}.0.0`,
    resources: {
      'demo:east:Box': {
        description,
        inputProperties: { ...many, [isNew ? 'hostNames' : 'hostName']: string },
      },
      'demo:west:Crate': {
        inputProperties: { ...many, ...(isNew ? { quokka: string } : { gone: string }) },
      },
    },
  };
}

const workspace = new Workspace();
let site: string;
let server: Awaited<ReturnType<typeof serveStatic>>;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  for (const major of [1, 2, 3, 4])
    workspace.write(`schemas/demo/${major}.0.0/schema.json`, schemaOf(major));
  site = await workspace.build();
  server = await serveStatic(site);
});

test.afterAll(() => {
  workspace.remove();
  server.close();
});

const open = (page: Page, address: string) => page.goto(`${server.url}demo/${address}`);
const filter = (page: Page) => page.getByRole('searchbox', { name: 'Filter changes' });
const shownChanges = (page: Page) => page.locator('.change:visible');

test('the build compares only neighbours, and each release with the latest', () => {
  expect(readdirSync(path.join(site, 'demo/changes'))).toHaveLength(5);
  expect(readdirSync(path.join(site, 'demo/changes'))).not.toContain('1.0.0...3.0.0');
});

for (const [where, whole, east] of [
  ['built', 'changes/1.0.0...2.0.0/', 'changes/1.0.0...2.0.0/east/'],
  [
    'made in the browser',
    'compare/?from=1.0.0&to=3.0.0',
    'compare/?from=1.0.0&to=3.0.0&part=east/',
  ],
] as const) {
  test.describe(`a comparison that is ${where}`, () => {
    test("shows a break's code in the reader's language", async ({ page }) => {
      await open(page, east);
      const row = anchored(page, 'east/Box.hostName:property-removed');
      await languageButton(page, 'Python').click();
      await expectShown(row.locator('.lines > del:visible'), 'host_name=');
      await expectShown(row.locator('.lines > ins:visible'), 'host_names=');
    });

    test('renders a changed description, and repeats no version in a row', async ({ page }) => {
      await open(page, east);
      await page.getByRole('button', { name: /^Docs/ }).click();
      const row = anchored(page, 'east/Box:description-changed');
      await expect(row.locator('ins strong')).toHaveText('many');
      await expect(row.locator('ins code')).toHaveText('things');
      await expect(row.getByRole('link', { name: 'why' })).toBeVisible();
      await expect(page.locator('.change', { hasText: /\d\.0\.0|\*\*/ })).toHaveCount(0);
    });

    test('finds a word of another part, from a part', async ({ page }) => {
      await open(page, east);
      await filter(page).fill('Crate.quokka');
      await expect(page.getByText('No changes match in this part')).toBeVisible();
      await expect(page.locator('.elsewhere')).toHaveText('west (1 change)');
      await page.locator('.elsewhere').getByRole('link').click();
      await expect(shownChanges(page)).toHaveText([/quokka/]);
    });

    for (const [start, address, anchor] of [
      ['another part', east, 'west/Crate.gone:property-removed'],
      ['another part', east, 'west/Crate'],
      ['the first page', whole, 'west/Crate.gone:property-removed'],
    ] as const) {
      test(`leads to ${anchor} from ${start}`, async ({ page }) => {
        await open(page, `${address}#${anchor}`);
        await expect(anchored(page, anchor)).toBeInViewport();
      });
    }

    test('says that no part has a change', async ({ page }) => {
      await open(page, `${east}#west/Crate.never:property-added`);
      await expect(page.getByText('This page has no')).toBeVisible();
    });

    test('finds a word of a part, from the first page', async ({ page }) => {
      await open(page, whole);
      await filter(page).fill('things');
      const parts = page.getByRole('navigation', { name: 'Parts' }).getByRole('listitem');
      await expect(parts).toHaveText([/^east 1 match/]);
      await page.getByRole('navigation', { name: 'Changed symbols' }).getByRole('link').click();
      await expect(shownChanges(page)).toHaveText([/Keeps many things/]);
    });
  });
}

test('a long name in the list of changed symbols takes the room beside it', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page, 'changes/1.0.0...2.0.0/');
  const link = page.locator('.changed-subjects li > a').first();
  const short = await link.boundingBox();
  await link.evaluate((it) => it.replaceChildren('LongName'.repeat(8)));
  expect((await link.boundingBox())?.height).toBe(short?.height);
});

test('says when the words of the other parts fail to load, and tries again', async ({ page }) => {
  await page.route('**/filter.json', (route) => route.abort(), { times: 1 });
  await open(page, 'changes/1.0.0...2.0.0/east/?q=quokka');
  await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('.elsewhere')).toHaveText('west (1 change)');
});
