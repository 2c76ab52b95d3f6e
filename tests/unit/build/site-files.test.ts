import { chmodSync, readFileSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Contents } from '../../../src/build/cache/contents.ts';
import { Cache } from '../../../src/build/cache/index.ts';
import { SiteFiles } from '../../../src/build/publish/site-files.ts';
import { Workspace } from '../../support/provdoc.ts';

const page = { path: 'a/index.html', digest: '1' };

/** A site of one page. `meanwhile` runs between its publishing and its record. */
function published(meanwhile?: (workspace: Workspace) => void) {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  const [site, staging] = [join(workspace.dir, 'site'), join(workspace.dir, 'staging')];
  const nextBuild = () => new SiteFiles(new Cache(join(workspace.dir, 'work')), site);
  const first = nextBuild();
  first.write(staging, page, Buffer.from('first'));
  renameSync(staging, site);
  meanwhile?.(workspace);
  first.record('key', []);
  return { workspace, staging, nextBuild, file: join(site, page.path) };
}

test('an unchanged file is linked, and counts towards the size of the site', () => {
  const { staging, nextBuild, file } = published();
  const next = nextBuild();
  expect([next.warningsIfCurrent('key'), next.warningsIfCurrent('other')]).toEqual([[], undefined]);
  expect(next.reuse(staging, { ...page, digest: '2' } as typeof page)).toBe(false);
  expect([next.reuse(staging, page), next.bytes]).toEqual([true, 5]);
  expect(statSync(join(staging, page.path)).ino).toBe(statSync(file).ino);
});

test('writing over a linked file leaves the published one alone', () => {
  const { staging, nextBuild, file } = published();
  const next = nextBuild();
  next.reuse(staging, page);
  next.write(staging, page, Buffer.from('second'));
  expect(readFileSync(file, 'utf8')).toBe('first');
});

test.each<[string, (site: ReturnType<typeof published>) => void]>([
  ['deleted', ({ file }) => rmSync(file)],
  ['given other rights', ({ file }) => chmodSync(file, 0o600)],
  [
    'edited, with its size and time kept',
    ({ workspace, file }) => {
      const { atimeMs, mtimeMs } = statSync(file);
      workspace.write(`site/${page.path}`, 'FIRST');
      utimesSync(file, atimeMs / 1000, mtimeMs / 1000);
    },
  ],
])('a file that was %s is not trusted', async (_, touch) => {
  const site = published();
  // A file's times are only as exact as the system's tick.
  await new Promise((resolve) => setTimeout(resolve, 20));
  touch(site);
  const next = site.nextBuild();
  expect([next.warningsIfCurrent('key'), next.reuse(site.staging, page)]).toEqual([
    undefined,
    false,
  ]);
});

test('a file that changed before it was recorded is not trusted', () => {
  const { staging, nextBuild } = published((it) =>
    it.write(`site/${page.path}`, 'of another build'),
  );
  const next = nextBuild();
  expect([next.warningsIfCurrent('key'), next.reuse(staging, page)]).toEqual([undefined, false]);
});

test('damaged contents are not given out, and adding them again mends them', () => {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  const contents = new Contents(workspace.dir);
  const digest = contents.add(Buffer.from('page'));
  workspace.write(`contents/${digest}`, 'pa');
  expect(contents.get(digest)).toBeUndefined();
  expect(contents.get(contents.add(Buffer.from('page')))?.toString()).toBe('page');
});
