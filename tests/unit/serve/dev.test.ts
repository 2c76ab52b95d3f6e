import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startDev } from '../../../src/tools/serve/dev.ts';
import { resolveSettings } from '../../../src/input/config/settings.ts';
import { project } from '../sources/project.ts';
import { setEnvironment } from '../sources/server.ts';

const patience = { timeout: 20_000 };

/** Runs `dev` with a site whose one page is the title and the schema's text. */
async function develop(
  root: string,
  read = () => readFileSync(join(root, 'schemas/a.json'), 'utf8'),
) {
  const errors: unknown[] = [];
  const server = await startDev({
    port: 0,
    expectedPaths: [join(root, 'provdoc.yaml'), join(root, 'schemas')],
    loadSettings: () => resolveSettings({}, () => undefined, root),
    onError: (error) => errors.push(error),
    async openSite({ base, title = 'Untitled' }) {
      const text = read();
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

it.each(['.', 'git:.#v*'])('notices a tag, and its removal, in the source %s', async (source) => {
  const root = project({
    'schemas/a.json': '',
    'provdoc.yaml': JSON.stringify({ sources: [source] }),
  });
  setEnvironment({ GIT_CONFIG_GLOBAL: join(root, 'none'), GIT_CONFIG_NOSYSTEM: '1' });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) => execFileSync('git', [...author, ...args], { cwd: root });
  git('init', '--quiet');
  git('commit', '--quiet', '--allow-empty', '--message=First');
  const { get } = await develop(root, () => git('tag').toString());
  git('tag', 'v1.0.0');
  await expect.poll(get, patience).toContain('v1.0.0');
  git('pack-refs', '--all');
  git('tag', '--delete', 'v1.0.0');
  await expect.poll(get, patience).not.toContain('v1.0.0');
});

it('fails when the first build does', async () => {
  await expect(develop(project({}))).rejects.toThrow('ENOENT');
});
