import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startDev } from '../../../src/tools/serve/dev.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { project } from '../sources/project.ts';

const patience = { timeout: 20_000 };

/** Runs `dev` with a site whose one page is the title and the schema's text. */
async function develop(root: string) {
  const errors: unknown[] = [];
  const server = await startDev({
    port: 0,
    expectedPaths: [join(root, 'provdoc.yaml'), join(root, 'schemas')],
    loadSettings: () => resolveSettings({}, () => undefined, root),
    onError: (error) => errors.push(error),
    async openSite({ base, title = 'Untitled' }) {
      const text = readFileSync(join(root, 'schemas/a.json'), 'utf8');
      return { base, read: async () => Buffer.from(`${title}: ${text}`) };
    },
  });
  onTestFinished(() => server.close());
  const get = async (path = '') => (await fetch(server.url + path)).text();
  return { errors, get };
}

it('rebuilds when a schema changes, and tells open pages', async () => {
  const root = project({ 'schemas/a.json': 'first' });
  const { get } = await develop(root);
  const build = await get('__provdoc/build');
  expect(await get()).toContain(`data-build="${build}"`);
  writeFileSync(join(root, 'schemas/a.json'), 'second');
  await expect.poll(get, patience).toContain('second');
  expect(await get('__provdoc/build')).not.toBe(build);
});

it('keeps the last good site while a new configuration is broken', async () => {
  const root = project({ 'schemas/a.json': 'first' });
  const { get, errors } = await develop(root);
  writeFileSync(join(root, 'provdoc.yaml'), 'title: [');
  await expect.poll(() => errors.length, patience).toBeGreaterThan(0);
  expect(await get()).toContain('Untitled: first');
  writeFileSync(join(root, 'provdoc.yaml'), 'title: Mended');
  await expect.poll(get, patience).toContain('Mended: first');
});

it('notices a folder that is deleted and made again', async () => {
  const root = project({ 'schemas/a.json': 'first' });
  const { get, errors } = await develop(root);
  rmSync(join(root, 'schemas'), { recursive: true });
  await expect.poll(() => errors.length, patience).toBeGreaterThan(0);
  mkdirSync(join(root, 'schemas'));
  writeFileSync(join(root, 'schemas/a.json'), 'again');
  await expect.poll(get, patience).toContain('again');
});

it('fails when the first build does', async () => {
  await expect(develop(project({}))).rejects.toThrow('ENOENT');
});
