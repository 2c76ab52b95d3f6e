import path from 'node:path';
import { expect } from '@playwright/test';
import {
  anchored,
  expectShown,
  languageButton,
  searchFor,
  searchResult,
  test,
} from '../support/browser.ts';
import { corpusDir } from '../support/corpus.ts';
import { Workspace } from '../support/provdoc.ts';
import { indexSite } from '../support/site-index.ts';
import { serveStatic } from '../support/static-server.ts';

let workspace: Workspace;
let site: string;
let server: Awaited<ReturnType<typeof serveStatic>> | undefined;

test.beforeAll(async () => {
  workspace = new Workspace();
  site = await workspace.build(path.join(corpusDir, 'pulumi/consul/3.11.3'));
  server = await serveStatic(site);
});

test.afterAll(() => {
  server?.close();
  workspace.remove();
});

test('consul 3.11.3 has pages for 32 resources and 23 functions', () => {
  const count = (folder: string) =>
    indexSite(path.join(site, 'consul/3.11.3', folder)).filter((page) => page.token).length;
  expect([count('resources'), count('functions')]).toEqual([32, 23]);
});

test('a reader finds Peering, switches to Python and follows a type link', async ({ page }) => {
  await page.goto(server?.url ?? '');
  await searchFor(page, 'Peering');
  await searchResult(page, 'Peering').click();
  await expect(page).toHaveURL(/\/consul\/latest\/resources\/Peering\/$/);
  await languageButton(page, 'Python').click();
  await expectShown(anchored(page, 'peerName'), /^peer_name\s+str/);

  // Peering itself has no object type.
  await page.getByRole('link', { name: 'get_peerings', exact: true }).click();
  await anchored(page, 'peers')
    .getByRole('link', { name: /GetPeeringsPeer/ })
    .click();
  await expect(page).toHaveURL(/\/getPeerings\/types\/#getPeeringsPeer$/i);
  await expectShown(page.locator(':target'), /Used by.*peer_server_name/is);
});
