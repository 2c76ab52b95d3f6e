import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, type Page, type Route } from '@playwright/test';
import { anchored, expectShown, languageButton, test } from '../support/browser.ts';
import { Workspace } from '../support/provdoc.ts';
import { serveStatic } from '../support/static-server.ts';
import { phone } from './sample.ts';

const longName = 'StorageAccountNetworkRuleVirtualNetworkSubnetAssociation';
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
      ...(major > 2 && { [`demo:west:${longName}`]: {}, 'demo:west:Lid': {} }),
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

test('only neighbours, and each release with the latest, have an address', () => {
  expect(readdirSync(path.join(site, 'demo/changes'))).toHaveLength(5);
  expect(readdirSync(path.join(site, 'demo/changes'))).not.toContain('1.0.0...3.0.0');
});

for (const [where, whole, part] of [
  ['built', 'changes/1.0.0...2.0.0/', ''],
  ['made at its own address', 'changes/1.0.0...4.0.0/', ''],
  ['made in the browser', 'compare/?from=1.0.0&to=3.0.0', '&part='],
] as const) {
  const docs = `${whole}${part}part-2/`;
  test.describe(`a comparison that is ${where}`, () => {
    test("shows a break's code in the reader's language", async ({ page }) => {
      await open(page, whole);
      const row = anchored(page, 'east/Box.hostName:property-removed');
      await languageButton(page, 'Python').click();
      await expectShown(row.locator('.lines > del:visible'), 'host_name=');
      await expectShown(row.locator('.lines > ins:visible'), 'host_names=');
    });

    test('renders a changed description, and repeats no version in a row', async ({ page }) => {
      await open(page, docs);
      const row = anchored(page, 'east/Box:description-changed');
      await expect(row.locator('ins strong')).toHaveText('many');
      await expect(row.locator('ins code')).toHaveText('things');
      await expect(row.getByRole('link', { name: 'why' })).toBeVisible();
      await expect(page.locator('.change', { hasText: /\d\.0\.0|\*\*/ })).toHaveCount(0);
    });

    test('has all breaks on its first page, and names the other parts', async ({ page }) => {
      await open(page, whole);
      await expect(page.locator('.change[data-severity=breaking]:visible')).toHaveCount(2);
      const parts = page.getByRole('navigation', { name: 'Parts', exact: true }).getByRole('link');
      await expect(parts).toHaveText([
        /^API changes, 1 of 2 2 breaking/,
        /^API changes, 2 of 2 \d+ compatible/,
        /^Documentation 1 docs/,
      ]);
      await expect(parts.first()).toHaveAttribute('aria-current', 'page');
    });

    test('counts the changes of all parts in its filter', async ({ page }) => {
      await open(page, whole);
      await expect(page.getByRole('button', { name: /^Docs/ })).toHaveText('Docs 1');
      await open(page, docs);
      await expect(page.getByRole('button', { name: /^Breaking/ })).toHaveText('Breaking 2');
    });

    test('finds a word of the first page, from a part', async ({ page }) => {
      await open(page, docs);
      await filter(page).fill('Crate.gone');
      await expect(page.getByText('No changes match in this part')).toBeVisible();
      await expect(page.locator('.elsewhere')).toHaveText('API changes, 1 of 2 (1 change)');
      await page.locator('.elsewhere').getByRole('link').click();
      await expect(shownChanges(page)).toHaveText([/gone/]);
    });

    for (const [start, address, anchor] of [
      ['another part', docs, 'west/Crate.gone:property-removed'],
      ['a part in which it goes on', docs, 'east/Box'],
      ['the first page', whole, 'east/Box:description-changed'],
      ['a part that is gone', `${whole}${part}east/part-9/`, 'east/Box:description-changed'],
    ] as const) {
      test(`leads to ${anchor} from ${start}`, async ({ page }) => {
        await open(page, `${address}#${anchor}`);
        await expect(anchored(page, anchor)).toBeInViewport();
      });
    }

    test('says that no part has a change', async ({ page }) => {
      await open(page, `${docs}#west/Crate.never:property-added`);
      await expect(page.getByText('This page has no')).toBeVisible();
    });

    for (const [what, ask] of [
      ['word', (page: Page) => filter(page).fill('things')],
      ['severity', (page: Page) => page.getByRole('button', { name: /^Docs/ }).click()],
    ] as const) {
      test(`finds a ${what} of a part, from the first page`, async ({ page }) => {
        await open(page, whole);
        await ask(page);
        await expect(page.locator('.elsewhere')).toHaveText('Documentation (1 change)');
        await page.locator('.elsewhere').getByRole('link').click();
        await expect(shownChanges(page)).toHaveText([/Keeps many things/]);
      });
    }
  });
}

test('the filter shows once its script has come', async ({ page }) => {
  const asked = new Promise<Route>((resolve) => void page.route('**/changes-*.js', resolve));
  await open(page, 'changes/1.0.0...2.0.0/');
  const script = await asked;
  await expect(filter(page)).toBeHidden();
  await script.continue();
  await expect(filter(page)).toBeVisible();
});

test('a part that is gone leads to a comparison that is now one page', async ({ page }) => {
  await open(page, 'changes/2.0.0...3.0.0/part-1/?lang=python');
  await expect(page).toHaveURL(`${server.url}demo/changes/2.0.0...3.0.0/?lang=python`);
});

test('the parts take one row on a phone', async ({ page }) => {
  await page.setViewportSize(phone);
  await open(page, 'changes/1.0.0...2.0.0/');
  const tops = await page
    .locator('.change-parts a')
    .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().top));
  expect(tops).toEqual([tops[0], tops[0], tops[0]]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
});

test('a long name wraps between its words', async ({ page }) => {
  await page.setViewportSize(phone);
  await open(page, 'changes/2.0.0...3.0.0/');
  for (const place of ['.changed-subjects a', '.changed-subject h2 a']) {
    const lines = await page.locator(place, { hasText: longName }).evaluate((link) => {
      const texts = document.createTreeWalker(link, NodeFilter.SHOW_TEXT);
      const range = document.createRange();
      const tops: number[][] = [];
      while (texts.nextNode()) {
        range.selectNode(texts.currentNode);
        tops.push(Array.from(range.getClientRects(), ({ top }) => top));
      }
      return {
        ofName: new Set(tops.flat()).size,
        ofWord: Math.max(...tops.map((it) => it.length)),
      };
    });
    expect(lines.ofName).toBeGreaterThan(1);
    expect(lines.ofWord).toBe(1);
  }
});

test('says when the words of the other parts fail to load, and tries again', async ({ page }) => {
  await page.route('**/filter.json', (route) => route.abort(), { times: 1 });
  await open(page, 'changes/1.0.0...2.0.0/?q=things');
  await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('.elsewhere')).toHaveText('Documentation (1 change)');
});
