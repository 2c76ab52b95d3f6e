import { expect, test } from 'vitest';
import { addTerraformDocs } from '../../../src/input/overlays/terraform-docs/index.ts';
import type { Release } from '../../../src/model/release.ts';

test.each([
  ['../img/a.png', true],
  ['https://raw.githubusercontent.com/acme/terraform-provider-shop/main/docs/img/a.png', true],
  ['https://github.com/acme/terraform-provider-shop/blob/main/docs/img/a.png?raw=true', true],
  ['https://github.com/acme/terraform-provider-other/raw/main/docs/img/a.png', false],
  ['a.png', false],
])('a guide that shows %s has the image of its repository: %s', (url, isFound) => {
  const release: Release = {
    name: 'shop',
    ecosystem: 'terraform',
    format: 'terraform-docs',
    configuration: [],
    symbols: [],
    types: [],
  };
  const texts = { 'docs/guides/start.md': `# Start\n\n![Plan](${url})`, 'docs/img/a.png': 'a' };
  const companions = Object.entries(texts).map(([path, text]) => ({
    path,
    label: path,
    text: () => text,
    bytes: () => Buffer.from(text),
  }));
  addTerraformDocs(release, { companions, warn: ({ message }) => expect.fail(message) });
  expect(release.pictures?.map(({ file }) => file)).toEqual(
    isFound ? ['docs/img/a.png'] : undefined,
  );
});
