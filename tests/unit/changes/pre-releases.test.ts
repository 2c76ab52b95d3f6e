import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeFiles } from '../../../src/build/folders.ts';
import { pastKey } from '../../../src/document/history.ts';
import type { SiteDocuments } from '../../../src/document/index.ts';
import { siteOf } from '../../support/documents.ts';

const dir = mkdtempSync(join(tmpdir(), 'provdoc-'));
const inputs = {
  '1.0.0-rc.1': [],
  '1.0.0': ['gone'],
  '2.0.0-rc.1': ['trial'],
  '2.0.0-rc.2': ['size'],
  '2.0.0': ['size'],
  '2.1.0': ['size', 'lid'],
};
let provider: SiteDocuments['providers'][number] | undefined;

beforeAll(async () => {
  const files = Object.entries(inputs).map(([version, names]): [string, string] => {
    const inputProperties = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
    const schema = { name: 'demo', version, resources: { 'demo:index:Box': { inputProperties } } };
    return [`${version}/schema.json`, JSON.stringify(schema)];
  });
  writeFiles(join(dir, 'demo'), files);
  [provider] = (await siteOf(dir, [join(dir, 'demo')])).providers;
});

afterAll(() => rmSync(dir, { recursive: true }));

test.each([
  ['1.0.0', 'No breaking changes since 1.0.0-rc.1'],
  ['2.0.0-rc.1', '1 breaking change since 1.0.0'],
  ['2.0.0-rc.2', '1 breaking change since 2.0.0-rc.1'],
  ['2.0.0', '1 breaking change since 1.0.0'],
  ['2.1.0', 'No breaking changes since 2.0.0'],
])('the changelog says of %s: %s', (version, text) => {
  const entry = provider?.listing.releases.find((it) => it.version === version);
  expect(entry?.fromPrevious?.text).toBe(text);
});

test('the comparison of a stable release with its pre-release has a page', () => {
  expect(provider?.comparisons.map(({ root }) => root)).toContain(
    '/demo/changes/2.0.0-rc.2...2.0.0/',
  );
});

test("a stable release's history leaves out its pre-releases", () => {
  const history = provider?.releases.find(({ isLatest }) => isLatest)?.open().history;
  const versions = history
    ?.of(pastKey('resource', 'demo:index:Box'))
    ?.entries.map(({ version }) => version);
  expect(versions).toEqual(['2.1.0', '2.0.0', '1.0.0']);
  expect(
    history?.of(pastKey('resource', 'demo:index:Box'))?.milestones.get('size')?.added?.version,
  ).toBe('2.0.0');
});
