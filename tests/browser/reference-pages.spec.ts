import path from 'node:path';
import { expect } from '@playwright/test';
import { anchored, expectShown, test } from '../support/browser.ts';
import { Workspace } from '../support/provdoc.ts';
import { serveStatic } from '../support/static-server.ts';

const prefix = 'https://docs.test/ref/';
const text = (description?: string) => ({ type: 'string', description });
const cites = (url: string) => text(`Words. [Reference Page](${prefix}${url}).`);

const schema = (resources: object) => ({
  name: 'demo',
  resources: {
    'demo:index:Box': {
      inputProperties: {
        topLid: { $ref: '#/types/demo:index:BoxLid' },
        paintColour: cites('box#colour'),
        size: text(`Depends on the [colour](${prefix}box#colour).`),
        weight: text('[Reference Page](https://elsewhere.test/weight)'),
      },
    },
    'demo:index:PackingList': {
      inputProperties: { items: text(`The [boxes](${prefix}box#current) to pack.`) },
    },
    ...resources,
  },
  types: {
    'demo:index:BoxLid': {
      type: 'object',
      properties: { hingeCount: text(), innerLid: { $ref: '#/types/demo:index:BoxLid' } },
    },
  },
});

let workspace: Workspace;
let server: Awaited<ReturnType<typeof serveStatic>>;
let messages: string;
const box = () => `${server.url}demo/latest/resources/Box/`;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  workspace = new Workspace();
  const old = { 'demo:index:BoxStrap': { inputProperties: { length: cites('strap#long') } } };
  workspace.write('schemas/demo/1.0.0/schema.json', schema(old));
  workspace.write('schemas/demo/2.0.0/schema.json', schema({}));
  const other = { name: 'other', resources: { 'other:index:Box': {} } };
  workspace.write('schemas/other/1.0.0/schema.json', other);
  const referenceTargets = { 'box#big': 'Box.size', 'box#lost': 'Box.nothing' };
  workspace.write('provdoc.yaml', {
    providers: { demo: { referencePages: [prefix], referenceTargets } },
  });
  messages = (await workspace.run('build', '--base', '/docs/')).stderr;
  server = await serveStatic(path.join(workspace.dir, 'dist'), '/docs/');
});

test.afterAll(() => {
  server.close();
  workspace.remove();
});

for (const [from, to] of Object.entries({
  'ref/box': 'latest/resources/Box/',
  'ref/box#colour': 'latest/resources/Box/#paintColour',
  'ref/box#big': 'latest/resources/Box/#size',
  'ref/box#hinge-count': 'latest/resources/Box/#topLid.hingeCount',
  'ref/box#unknown': 'latest/resources/Box/',
  'ref/box#current': 'latest/resources/Box/',
  'ref/packinglist#items': 'latest/resources/PackingList/#items',
  'ref/strap#long': '1.0.0/resources/BoxStrap/#length',
})) {
  test(`${from} leads to ${to}`, async ({ page }) => {
    await page.goto(server.url + from, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${server.url}demo/${to}`);
  });
}

for (const [written, anchor] of Object.entries({
  paint_colour: 'paintColour',
  PaintColour: 'paintColour',
  'top_lid.inner_lid.hinge_count': 'topLid.innerLid.hingeCount',
  state_paintcolour_nodejs: 'paintColour',
  'topLid[0].hingeCount': 'topLid.hingeCount',
  hinge_count: 'topLid.hingeCount',
  boxlid: 'topLid',
})) {
  test(`#${written} reaches ${anchor}`, async ({ page }) => {
    await page.goto(`${box()}#${written}`);
    await expect(anchored(page, anchor)).toHaveClass(/highlighted/);
    await expect(page.locator('.notice[role=status]')).toHaveCount(0);
  });
}

test("a Registry anchor's suffix sets the language", async ({ page }) => {
  await page.goto(`${box()}#hingecount_python`);
  await expect(page).toHaveURL(`${box()}#topLid.hingeCount`);
  await expectShown(page.locator('.highlighted'), /^hinge_count/);
});

test('a claimed link leads to its target, but never to its own row', async ({ page }) => {
  await page.goto(box());
  await expect(anchored(page, 'paintColour').locator('.prose')).toHaveText('Words.');
  await expect(anchored(page, 'weight').locator('.reference-link a')).toHaveAttribute(
    'href',
    'https://elsewhere.test/weight',
  );
  await anchored(page, 'size').locator('.prose a').click();
  await expect(page).toHaveURL(`${box()}#paintColour`);
});

test('an override that cannot be placed is reported, and all links hold', async () => {
  expect(messages).toContain('No release has "Box.nothing"');
  expect((await workspace.run('check')).stdout).toContain('no problems');
});

test('the 404 page names the last release of a page, and similar names', async ({ page }) => {
  await page.goto(`${server.url}demo/latest/resources/BoxStrap/#length`);
  await expect(page.getByRole('main').getByRole('link', { name: /^Box Resource/ })).toBeVisible();
  await page.getByRole('link', { name: 'version 1.0.0' }).click();
  await expect(page).toHaveURL(`${server.url}demo/1.0.0/resources/BoxStrap/#length`);
});

test('the 404 page tries the earlier segments of a path', async ({ page }) => {
  await page.goto(`${server.url}ref/box/general`);
  await expect(page.getByRole('main').getByRole('link', { name: /^Box Resource/ })).toBeVisible();
});

test("below a claimed prefix, the 404 page offers only its provider's pages", async ({ page }) => {
  const linksTo = (provider: string) => page.locator(`.search-results [href*="/${provider}/"]`);
  await page.goto(`${server.url}elsewhere/box/general`);
  await expect(linksTo('other')).toHaveCount(1);
  await page.goto(`${server.url}ref/box/general`);
  await expect(linksTo('demo').first()).toBeVisible();
  await expect(linksTo('other')).toHaveCount(0);
  await expect(page.locator('.prose', { hasText: 'Similar names' })).toHaveCSS(
    'margin-top',
    '36px',
  );
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a claimed URL offers its target as a link', async ({ page }) => {
    await page.goto(`${server.url}ref/box#colour`);
    await page.locator(':target a').click();
    await expect(page).toHaveURL(`${box()}#paintColour`);
  });
});
