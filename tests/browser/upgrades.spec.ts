import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { anchored, expectShown, test } from '../support/browser.ts';
import { Workspace } from '../support/provdoc.ts';
import { serveStatic } from '../support/static-server.ts';

const text = { type: 'string' };

function crd(...versions: [name: string, fields: string[], role?: 'storage' | 'unserved'][]) {
  const schemaOf = (fields: string[]) => {
    const properties = Object.fromEntries(fields.map((field) => [field, text]));
    return { type: 'object', properties: { spec: { type: 'object', properties } } };
  };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    spec: {
      group: 'demo.dev',
      names: { kind: 'Box' },
      versions: versions.map(([name, fields, role]) => ({
        name,
        served: role !== 'unserved',
        storage: role === 'storage',
        schema: { openAPIV3Schema: schemaOf(fields) },
      })),
    },
  };
}

/** With enough words on `Base`, `Lid` no longer fits on the first page of types. */
function pulumi(words: number, deprecationMessage?: string) {
  const ref = (name: string) => ({ $ref: `#/types/pack:index:${name}` });
  const description = 'word '.repeat(words);
  return {
    name: 'pack',
    resources: {
      'pack:index:Crate': {
        inputProperties: { base: ref('Base'), lid: ref('Lid'), tier: ref('Tier') },
      },
    },
    types: {
      'pack:index:Base': { type: 'object', properties: { size: { ...text, description } } },
      'pack:index:Lid': { type: 'object', properties: { hinge: text } },
      'pack:index:Tier': { type: 'string', enum: [{ value: 'gold', deprecationMessage }] },
    },
  };
}

let workspace: Workspace;
let server: Awaited<ReturnType<typeof serveStatic>>;
const box = (release: string, version: string) =>
  `${server.url}boxes/${release}/resources/demo.dev/${version}/Box/`;
const crate = (release: string) => `${server.url}pack/${release}/resources/Crate/`;

async function switchTo(page: Page, version: string): Promise<void> {
  await page.locator('.version-switch summary').click();
  await page.locator('.version-switch').getByRole('link', { name: version }).click();
}

test.beforeAll(async () => {
  test.setTimeout(300_000);
  workspace = new Workspace();
  const releases = {
    'boxes/0.10.0': crd(['v1alpha1', ['size']], ['v1beta1', ['size', 'colour'], 'storage']),
    'boxes/0.11.0': crd(['v1beta1', ['size', 'colour', 'lid'], 'storage']),
    'boxes/2.9.0': crd(
      ['v1beta1', ['noise'], 'unserved'],
      ['v1', ['size', 'lid', 'weight'], 'storage'],
    ),
    'pack/1.0.0': pulumi(1),
    'pack/1.1.0': pulumi(100_000, 'Too dear.'),
  };
  for (const [folder, schema] of Object.entries(releases))
    workspace.write(`schemas/${folder}/schema.json`, schema);
  workspace.write('provdoc.yaml', 'policy: policy.yaml');
  workspace.write('policy.yaml', {
    accept: [{ symbol: 'demo.dev/v1alpha1/*', reason: 'Alpha versions carry <b>no</b> promise' }],
  });
  server = await serveStatic(path.resolve(await workspace.build()), '/');
});

test.afterAll(() => {
  server.close();
  workspace.remove();
});

for (const [from, to] of [
  [
    ['2.9.0', 'v1'],
    ['0.11.0', 'v1beta1'],
  ],
  [
    ['0.11.0', 'v1beta1'],
    ['2.9.0', 'v1'],
  ],
  [
    ['0.10.0', 'v1alpha1'],
    ['2.9.0', 'v1'],
  ],
  [
    ['2.9.0', 'v1beta1'],
    ['0.10.0', 'v1beta1'],
  ],
] as const) {
  test(`the switch leads from ${from.join(' ')} to ${to.join(' ')}`, async ({ page }) => {
    await page.goto(`${box(from[0], from[1])}#spec`);
    await switchTo(page, to[0]);
    await expect(page).toHaveURL(`${box(to[0], to[1])}#spec`);
  });
}

test('an old API version leads to its successor in the latest release without a script', async ({
  page,
}) => {
  await page.goto(box('0.10.0', 'v1alpha1'));
  const link = page.getByRole('link', { name: 'Go to the latest' });
  await expect(link).toHaveJSProperty('href', box('latest', 'v1'));
});

test('the switch follows a type to another page, and back', async ({ page }) => {
  await page.goto(`${crate('1.0.0')}types/#Lid.hinge`);
  await switchTo(page, '1.1.0');
  await expect(page).toHaveURL(`${crate('1.1.0')}types-2/#Lid.hinge`);
  await expect(anchored(page, 'Lid.hinge')).toBeInViewport();
  await switchTo(page, '1.0.0');
  await expect(page).toHaveURL(`${crate('1.0.0')}types/#Lid.hinge`);
});

test('a change page names the successor and what the move breaks', async ({ page }) => {
  await page.goto(`${server.url}boxes/changes/0.11.0...2.9.0/`);
  const rows = page.locator('.change[data-severity=breaking]');
  await expect(rows).toContainText(['Move to v1.', 'Moving to v1: removed']);
  await expect(page.getByRole('main')).not.toContainText('noise');
  await rows.first().getByRole('link', { name: 'New reference' }).click();
  await expect(page).toHaveURL(box('2.9.0', 'v1'));
});

test('a version that is not served names the one to use, and which is stored', async ({ page }) => {
  await page.goto(box('2.9.0', 'v1beta1'));
  await expect(page.getByRole('main')).toContainText('This API version is not served. Use v1.');
  await page.getByRole('link', { name: 'What differs?' }).click();
  await expect(page.getByRole('main')).toContainText('Objects are stored as v1');
  await expect(page.locator('.page-head')).toContainText(
    /Compares v1beta1 \(not served.*\) with v1 \(storage\)\./,
  );
});

test('history follows a kind, and claims no more than the releases show', async ({ page }) => {
  await page.goto(`${box('2.9.0', 'v1')}#spec.lid`);
  await expect(anchored(page, 'spec.lid')).toContainText('added in 0.11.0');
  await expect(anchored(page, 'spec.weight')).toContainText('added after 0.11.0');
  await expect(page.locator('.milestone').first()).toHaveText('v1 added after 0.11.0');
  await expect(page.locator('.history > li')).toContainText([
    /by 2\.9\.0.*spec\.colour Moving to v1: removed/s,
    /0\.11\.0.*spec\.lid A new optional input\. In v1beta1\./s,
  ]);
});

test('history names a deprecated enum value, and leaves its type undeprecated', async ({
  page,
}) => {
  await page.goto(crate('1.1.0'));
  await expectShown(page.locator('.history'), 'tier "gold" Now deprecated');
  await page.goto(`${crate('1.1.0')}types-2/`);
  await expect(page.locator('.milestone')).toHaveText('changed in 1.1.0');
});

test('the policy also holds where the browser compares', async ({ page }) => {
  await page.goto(`${server.url}boxes/compare/?from=0.10.0&to=0.11.0`);
  await expect(page.locator('.verdict')).toContainText('1 accepted break');
  await expect(page.locator('.change[data-severity=breaking]')).toHaveCount(0);
  await expect(page).toHaveURL(/\/compare\//);
});

test('a break that the policy accepts is shown as accepted, with the reason', async ({ page }) => {
  await page.goto(`${server.url}boxes/changelog/`);
  await expect(page.locator('.badge[data-severity=accepted]').first()).toHaveText('1 accepted');
  await page.goto(`${server.url}boxes/changes/0.10.0...0.11.0/`);
  await expect(page.locator('.verdict')).toContainText('1 accepted break');
  await page.getByRole('button', { name: 'Accepted' }).click();
  await expect(page.locator('.change:visible')).toHaveText([
    /Accepted: Alpha versions carry <b>no<\/b> promise\./,
  ]);
});
