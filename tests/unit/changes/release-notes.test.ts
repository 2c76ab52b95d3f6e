import { expect, test } from 'vitest';
import type { ProviderListing } from '../../../src/document/blocks.ts';
import { changelogDocument } from '../../../src/document/pages/site.ts';

const origin = { repository: 'https://github.com/acme/box', ref: 'v1.0.0' };

test.each([
  ['CHANGELOG.md', 'docs/upgrade.md#keys', 'docs/upgrade.md#keys'],
  ['docs/CHANGELOG.md', '../examples/a.ts', 'examples/a.ts'],
  ['docs/CHANGELOG.md', '#090', 'docs/CHANGELOG.md#090'],
  ['CHANGELOG.md', '../other.md', undefined],
])('in %s, a link to %s leads to %s at the tag', (file, url, path) => {
  const notes = { markdown: `See [this](${url}).`, file, origin };
  const releases = [{ version: '1.0.0', href: '/box/1.0.0/', isLatest: true, notes }];
  const { blocks } = changelogDocument({ title: 'Box', releases } as ProviderListing);
  const [entry] = blocks.flatMap((block) => (block.kind === 'releases' ? block.releases : []));
  const shown = JSON.stringify(entry?.notes?.nodes());
  expect(shown).toContain('this');
  expect(/"url":"(.*?)"/.exec(shown)?.[1]).toBe(path && `${origin.repository}/blob/v1.0.0/${path}`);
});
