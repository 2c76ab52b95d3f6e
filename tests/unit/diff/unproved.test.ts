import { expect, test } from 'vitest';
import { countBySeverity } from '../../../src/diff/change.ts';
import { gapOf, unreadOf } from '../../../src/diff/gaps.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { countsText, verdictOf } from '../../../src/document/changes/verdicts.ts';
import { summarize } from '../../../src/document/report/summary.ts';
import { readInput } from '../../../src/input/read-sources.ts';
import type { Release } from '../../../src/model/release.ts';
import { publicChanges } from '../../../src/writers/json/changes.ts';
import { sourceFile } from '../../support/releases.ts';

function read(pages: Record<string, string>, description?: string): Release {
  const attributes = { size: { type: 'string', optional: true, description } };
  const demo = { resource_schemas: { demo_box: { block: { attributes } } } };
  const json = JSON.stringify({ format_version: '1.0', provider_schemas: { demo } });
  const files = description === undefined ? [] : [sourceFile('schema.json', json)];
  const companions = Object.entries(pages).map(([path, text]) => sourceFile(`docs/${path}`, text));
  return readInput({ label: 'demo', files, companions }, () => undefined)[0]?.model as Release;
}

const page = (name: string, ...entries: string[]) =>
  `# demo_${name}\n\nA thing.\n\n## Argument Reference\n\n* ${entries.join('\n* ')}\n`;
const box = (...entries: string[]) => ({ 'resources/box.md': page('box', ...entries) });
const plain = box('`size` - (Optional) Its size.');

function compare(before: Release, after: Release) {
  const changes = diffReleases(before, after);
  return { provider: 'demo', changes, gap: gapOf([before, after]) };
}

test('docs that gain a required argument and lose another may break', () => {
  const compared = compare(read(plain), read(box('`zone` - (Required) Where.')));
  expect(publicChanges([compared])).toMatchObject([
    { severity: 'breaking', may: true, path: 'size' },
    { severity: 'breaking', may: true, path: 'zone' },
  ]);
  expect(summarize([compared], [])).toEqual({
    verdict: 'This upgrade has 2 changes that may break.',
    counts: '2 may break, 0 compatible, 0 docs',
  });
});

test('a page that goes may break', () => {
  const before = read({ ...plain, 'resources/cup.md': page('cup', '`size` - Its size.') });
  expect(diffReleases(before, read(plain))).toMatchObject([{ kind: 'symbol-removed', may: true }]);
});

test('docs that stay as they are prove nothing', () => {
  const compared = compare(read(plain), read(plain));
  expect(summarize([compared], []).verdict).toMatch(/cannot prove the API unchanged.*add a schema/);
  expect(verdictOf(countBySeverity([], compared.gap)).headline).toBe('No breaks found in the docs');
  expect(unreadOf('demo', [read(plain), read(plain, '')])).toMatchObject([
    { place: 'demo in OLD' },
  ]);
});

test('sure breaks are counted apart from the others', () => {
  const counts = countBySeverity([{ severity: 'breaking' }, { severity: 'breaking', may: true }]);
  expect(countsText(counts)).toBe('1 breaking, 1 may break');
  expect(verdictOf(counts).headline).toBe('1 breaking change and 1 that may break');
});

test('a fact that docs stop stating is no change', () => {
  const before = read(box('`size` - (Forces new resource) Its size. Defaults to `S`.'), '');
  expect(diffReleases(before, read(plain, ''))).toMatchObject([{ kind: 'description-changed' }]);
});

test('with docs on one side only, the schemas are compared', () => {
  const docs = {
    ...plain,
    'guides/start.md': '# Start\n\nGo.',
    'ephemeral-resources/key.md': page('key', '`size` - Its size.'),
  };
  expect(diffReleases(read({}, 'Old.'), read(docs, 'Old.'))).toEqual([]);
  expect(diffReleases(read(docs, 'Old.'), read({}, 'New.'))).toMatchObject([
    { path: 'size', before: 'Old.', after: 'New.' },
  ]);
  expect(gapOf([read({}, ''), read(docs, '')])).toBe('part');
});
