import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { cachePath, downloadOnce } from '../../../src/input/sources/cache.ts';
import type { SourceContext } from '../../../src/input/sources/source.ts';
import { project } from './project.ts';

test('a download is made once, and again when its copy was cut short', async () => {
  const root = project({});
  const context = {
    cacheDir: join(root, 'downloads'),
    scratchDir: join(root, 'unpacked'),
    queue: (work) => work(),
  } as SourceContext;
  const download = vi.fn(async (folder: string) => {
    writeFileSync(join(folder, 'file'), 'whole');
    return join(folder, 'file');
  });
  const get = () => downloadOnce(cachePath(['a'], context), context, download);

  const copy = await get();
  await get();
  expect(download).toHaveBeenCalledTimes(1);
  truncateSync(copy, 2);
  expect(readFileSync(await get(), 'utf8')).toBe('whole');
});
