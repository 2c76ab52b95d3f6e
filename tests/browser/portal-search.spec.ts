import { expect } from '@playwright/test';
import { expectNoViolations } from '../support/axe.ts';
import {
  expectShown,
  holdBack,
  searchFor,
  searchResult,
  searchResults,
} from '../support/browser.ts';
import { portalPages } from '../support/portal.ts';
import { base, portalTest as test } from './sample.ts';

const { vault, service } = portalPages;
const settled = '.search-results:not([aria-busy])';

test('the first result is the thing that was meant', async ({ page }) => {
  await page.goto('search/');
  for (const [query, target] of Object.entries({
    mesh_service_health: 'functions/getServiceHealth/',
    mesh_service: 'resources/Service/',
    'data.mesh_service': 'functions/getService/',
    mesh_sevrice: 'resources/Service/',
    AuthMethod: 'resources/AclAuthMethod/',
    authMethod: 'resources/AclBindingRule/#authMethod',
    mesh_namespace: 'resources/Namespace/',
    'pulumi:providers:mesh': 'provider/',
    'with splitters instead': 'resources/Service/#weight',
    'registering twice': 'resources/Service/',
  })) {
    await page.getByRole('searchbox').fill(query);
    await expect(page.locator(settled)).toBeVisible();
    const href = await searchResults(page).first().getAttribute('href');
    expect.soft(href, query).toBe(`${base}mesh/latest/${target}`);
  }
  await expect(searchResults(page).first()).not.toContainText('WARNING');
  await page.getByRole('searchbox').fill('dynamodb');
  await expect(page.getByText('No results')).toBeVisible();
});

test('the dialog has an address, and leads to the search page', async ({ page }) => {
  await page.goto(vault);
  await searchFor(page, 'policy');
  await expect(page).toHaveURL(`${vault}?search=policy`);
  await page.reload();
  await page.getByRole('link', { name: 'Open as a page' }).click();
  await expect(page).toHaveURL('search/?q=policy');
});

test("filters take any case, and keep a provider's guides and components", async ({ page }) => {
  await page.goto('search/?q=restricting&provider=LockBox');
  await expect(page.getByRole('combobox', { name: 'Provider' })).toHaveValue('lockbox');
  await expect(searchResults(page).first()).toContainText('Restricting access');

  await page.goto('search/?q=cluster&kind=resource');
  await expect(searchResult(page, 'ServiceCluster')).toBeVisible();
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Guide');
  await expect(page.getByText('No results')).toBeVisible();
  await expect(page.getByText(/There are \d+ results without the filters/)).toBeVisible();
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await expect(searchResult(page, 'ServiceCluster')).toBeVisible();
  await expect(page).toHaveURL('search/?q=cluster');
});

test('a next step is offered only when it has results', async ({ page }) => {
  await page.goto('search/?q=dynamodb&kind=resource');
  await expect(page.getByText('Check the spelling')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Clear the filters' })).toHaveCount(0);

  await page.getByRole('searchbox').fill('"twice registering"');
  await expect(page.getByText('without the quotes.')).toBeVisible();
  await page.getByRole('button', { name: 'Show the results' }).click();
  await expect(searchResult(page, 'Service')).toBeVisible();
  await expect(page).toHaveURL('search/?q=twice+registering&kind=resource');
});

test('a result that is opened while more are loading stays the one to come back to', async ({
  page,
}) => {
  await page.goto('search/?q=vault');
  const more = page.getByRole('button', { name: 'Show more' });
  await expect(more).toBeVisible();
  const opened = searchResults(page).nth((await searchResults(page).count()) + 1);
  const release = await holdBack(page, /\.pf_/);
  await more.click();
  await opened.click({ modifiers: ['ControlOrMeta'] });
  await expect(page.locator(settled)).toHaveCount(0);
  release();
  await expect(page.locator(settled)).toBeVisible();
  await expect(opened).toBeFocused();
  await page.reload();
  await expect(opened).toBeFocused();
});

test('a count and its next step go when the next search starts', async ({ page }) => {
  await page.goto('search/?q=dynamodb');
  const nextStep = page.getByText('Check the spelling');
  await expect(nextStep).toBeVisible();
  await page.route(/\.pf_/, () => undefined);
  await page.getByRole('searchbox').fill('overwrites');
  await expect(page.locator('.search-status')).toHaveText('Searching…');
  await expect(nextStep).toBeHidden();
});

for (const [what, failing] of Object.entries({
  names: /search\/names\//,
  'full text': /\.pf_index/,
})) {
  test(`a failure to load the ${what} is told, and tried again`, async ({ page }) => {
    await page.route(failing, (route) => route.abort());
    await page.goto('search/?q=overwrites');
    await expect(page.getByText('The search index could not be loaded.')).toBeVisible();
    await expect(page.getByText('No results')).toBeHidden();
    await page.unroute(failing);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(searchResult(page, 'Service')).toBeVisible();
  });
}

test('an older release has its own names, and a removed symbol says when it went', async ({
  page,
}) => {
  await page.goto('mesh/1.0.0/');
  await searchFor(page, 'Intention.verdict');
  const old = `${base}mesh/1.0.0/resources/Intention/`;
  await expect(searchResults(page).first()).toHaveAttribute('href', `${old}#verdict`);

  await page.goto('search/?q=Intention');
  await expect(searchResults(page).first()).toHaveAttribute('href', old);
  await expect(searchResults(page).first()).toContainText('removed in 2.0.0');
});

test('the 404 page mends case and a version, and keeps the anchor', async ({ page }) => {
  for (const [typed, meant] of Object.entries({
    'Mesh/Latest/resources/service/#weight': `${service}#weight`,
    'mesh/v1.0.0/resources/agent-service': 'mesh/1.0.0/resources/AgentService/',
    'mesh/Changelog/': 'mesh/changelog/',
  })) {
    await page.goto(typed, { waitUntil: 'commit' });
    await expect(page).toHaveURL(meant);
  }
});

test('the 404 page offers what a typo most likely meant', async ({ page }) => {
  const guess = page.locator('.lead a');
  for (const [typed, meant] of Object.entries({
    'mesh/1.0.7/resources/Service/#weight': 'mesh/1.0.0/resources/Service/#weight',
    'lockbx/': 'lockbox/latest/',
    'lockbox/latest/modules/acess/': 'lockbox/latest/modules/access/',
    'lockbox/guides/restricting-acess/': 'lockbox/guides/restricting-access/',
    'mesh/chagelog/': 'mesh/changelog/',
    'mesh/latest/resources/Sevrice/#weight': `${service}#weight`,
  })) {
    await page.goto(typed);
    await expect.soft(guess, typed).toHaveAttribute('href', base + meant);
  }
  await expectShown(page.getByRole('main'), /Similar names.*Places to start.*Mesh changelog/s);
  await expectNoViolations(page);
});
