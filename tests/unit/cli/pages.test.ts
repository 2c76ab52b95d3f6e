import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Workspace } from '../../support/provdoc.ts';

let workspace: Workspace;
beforeEach(() => {
  workspace = new Workspace();
  for (const [version, input] of [
    ['1.0.0', 'cost'],
    ['2.0.0', 'price'],
  ] as const) {
    const cart = {
      description: `Holds goods, as of ${version}.`,
      inputProperties: { [input]: { type: 'number' } },
    };
    workspace.write(`${version}.json`, {
      name: 'shop',
      version,
      resources: { 'shop:index:Cart': cart },
    });
  }
  workspace.write('provdoc.yaml', {
    providers: { shop: { versions: ['1.0.0.json', '2.0.0.json'], pages: 'pages' } },
  });
});
afterEach(() => workspace.remove());

const generate = () => workspace.run('generate', '--format', 'markdown', '--out', 'docs');

describe("an author's page", { timeout: 60_000 }, () => {
  it('is the document of its page, and need not fit an older release', async () => {
    workspace.write(
      'pages/resources/Cart.mdx',
      'Mind the [](symbol:Cart.price).\n\n<Description />\n',
    );
    expect(await generate()).toMatchObject({ status: 0 });
    const page = readFileSync(path.join(workspace.dir, 'docs/shop/resources/cart.md'), 'utf8');
    expect(page).toMatch(/Mind the .*price.*\n\nHolds goods, as of 2\.0\.0\./);
    expect(page).not.toContain('Inputs');
  });

  it('is refused with the line of each thing that does not fit', async () => {
    const tags = ['<Methods />', '[](symbol:Cart.cost)', '<Examples />', '<Examples />'];
    workspace.write('pages/resources/Cart.mdx', tags.join('\n\n'));
    workspace.write('pages/resources/Kart.mdx', 'Text');
    workspace.write('pages/index.mdx', 'Text\n\n{1 + 1}');
    const { status, stderr } = await generate();
    expect(status).not.toBe(0);
    for (const fault of [
      /Cart\.mdx.*line 1.*no <Methods \/>/,
      /Cart\.mdx.*line 3.*cost/,
      /Cart\.mdx.*line 7.*twice/,
      /Kart\.mdx.*no page/,
      /index\.mdx.*line 3.*JavaScript/,
    ])
      expect(stderr).toMatch(fault);
  });
});
