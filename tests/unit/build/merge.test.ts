import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeFiles } from '../../../src/build/folders.ts';
import * as hostLimits from '../../../src/build/publish/host-limits.ts';
import { mergeShards } from '../../../src/build/publish/merge.ts';
import { writeShardManifest } from '../../../src/build/publish/shard-manifest.ts';
import { Workspace } from '../../support/provdoc.ts';

test.each([
  [[500], []],
  [[500, 450], ['The site has 950 MB, and GitHub Pages takes at most 1 GB.']],
])('shards of %j MB are judged by their sum', async (sizes, expected) => {
  const workspace = new Workspace();
  // Each byte stands for a megabyte.
  const { warnOfLargeSite } = hostLimits;
  const scaled = vi
    .spyOn(hostLimits, 'warnOfLargeSite')
    .mockImplementation((bytes, warn) => warnOfLargeSite(bytes * 1e6, warn));
  onTestFinished(() => {
    scaled.mockRestore();
    workspace.remove();
  });
  const shards = sizes.map((size, at) => {
    const dir = join(workspace.dir, `shard-${at}`);
    writeFiles(dir, [[`${at}/index.html`, 'x'.repeat(size)]]);
    writeShardManifest(dir, { index: at + 1, count: sizes.length, base: '/', siteKey: 'site' });
    return dir;
  });

  const warnings: string[] = [];
  await mergeShards(shards, join(workspace.dir, 'site'), ({ message }) => warnings.push(message));
  expect(warnings).toEqual(expected);
});
