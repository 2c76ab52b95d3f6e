import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { open } from './open.ts';
import { project, workFiles } from './project.ts';
import { serve, setEnvironment } from './server.ts';

const path = 'cmd/[x] y/schema.json';

/** Its first tag lacks `path`. In the others, that file holds the tag's name. */
function repository(hash = 'sha1'): string {
  const cwd = project({ 'other.json': '' });
  setEnvironment({ GIT_CONFIG_GLOBAL: join(cwd, 'none'), GIT_CONFIG_NOSYSTEM: '1' });
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd });
  const release = (tag: string) => {
    git('add', '.');
    git('commit', '--quiet', '-m', tag);
    git('tag', '-m', tag, tag);
  };
  git('init', '--quiet', '--initial-branch=main', `--object-format=${hash}`);
  git('config', 'uploadpack.allowFilter', 'true');
  release('v0.1.0');
  mkdirSync(join(cwd, path, '..'), { recursive: true });
  symlinkSync('../other.json', join(cwd, 'cmd/link.json'));
  mkdirSync(join(cwd, 'links'));
  const links = {
    'file.json': `../${path}`,
    'chain.json': 'folder/../[x] y/schema.json',
    folder: '../cmd/[x] y',
    'absolute.json': join(cwd, 'other.json'),
    'climbing.json': '../../other.json',
    'circle.json': 'circle.json',
    'dangling.json': 'gone.json',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, 'links', name));
  for (const tag of ['v1.10.0', 'v1.2.0', 'v1.9.0', 'sdk/chart-3.0.0']) {
    writeFileSync(join(cwd, path), tag);
    release(tag);
  }
  git('update-server-info');
  return cwd;
}

describe('a git repository', () => {
  it('gives the newest tags by version', async () => {
    expect(await open(project({}), repository(), { tags: '*', path, limit: 2 })).toMatchObject({
      layout: ['@v1.9.0 schema.json', '@v1.10.0 schema.json'],
      texts: ['v1.9.0', 'v1.10.0'],
      warnings: [],
    });
  });

  it('reads a folder without its links, and finds the version in a longer tag', async () => {
    expect(await open(project({}), repository(), { tags: 'sdk/*', path: 'cmd' })).toMatchObject({
      layout: ['@3.0.0 [x] y/schema.json'],
      warnings: [expect.stringContaining('cmd/link.json: This entry is a link')],
    });
  });

  it.each([
    ['sha256', 'sha1'],
    ['sha1', 'sha256'],
  ])('is read when it uses %s, and new ones would use %s', async (hash, usualHash) => {
    const source = repository(hash);
    setEnvironment({ GIT_DEFAULT_HASH: usualHash });
    expect((await open(project({}), source, { tags: 'v1.2.0', path })).texts).toEqual(['v1.2.0']);
  });

  it.each(['file.json', 'chain.json', 'folder', 'folder/schema.json'])(
    'follows the link in links/%s',
    async (name) => {
      const selection = { tags: 'v1.2.0', path: `links/${name}` };
      expect(await open(project({}), repository(), selection)).toMatchObject({
        texts: ['v1.2.0'],
        warnings: [],
      });
    },
  );

  it.each(['absolute', 'climbing', 'circle', 'dangling'])('follows no %s link', async (name) => {
    const selection = { tags: 'v1.2.0', path: `links/${name}.json` };
    await expect(open(project({}), repository(), selection)).rejects.toThrow('No chosen tag has');
  });

  it('leaves alone the repository of a hook that runs it', async () => {
    const [root, source] = [project({}), repository()];
    setEnvironment({ GIT_INDEX_FILE: join(root, 'index') });
    const { layout } = await open(root, source, { tags: 'v0.?.0', path: '' });
    expect([layout, existsSync(join(root, 'index'))]).toEqual([['@v0.1.0 other.json'], false]);
  });

  it('is read over HTTP with credentials, and then offline', async () => {
    const [root, source] = [project({}), repository()];
    const server = await serve(({ url = '', headers }, response) => {
      const file = join(source, '.git', url.replace(/\?.*/, ''));
      if (headers.authorization !== `Basic ${btoa('me:secret')}`) {
        response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
      } else if (existsSync(file)) response.end(readFileSync(file));
      else response.writeHead(404).end();
    });
    const read = (from: string) =>
      open(from, `http://me:secret@${server.host}/`, { tags: 'v*', path });
    const online = await read(root);
    expect(online.texts).toEqual(['v1.2.0', 'v1.9.0', 'v1.10.0']);
    expect(online.warnings).toEqual([expect.stringContaining('@v0.1.0: This tag has no schema')]);

    server.stop();
    const offline = await read(root);
    expect(offline.texts).toEqual(online.texts);
    expect(offline.warnings[0]).toContain('An earlier list of tags is used');
    const failure = await read(project({})).catch(String);
    expect(failure).toMatch(new RegExp(`${server.url}/: The download failed: .*connect`));
    expect(JSON.stringify([online, offline, failure]) + workFiles(root)).not.toContain('secret');
  });

  it.each([
    [{ tags: 'release-*', path }, /No tag matches "release-\*"/],
    [{ tags: 'v0*', path }, /No chosen tag has a schema/],
  ])('refuses %j', async (selection, message) => {
    await expect(open(project({}), repository(), selection)).rejects.toThrow(message);
  });

  it.each(['--upload-pack=echo', 'ext::echo'])('refuses the address %s', async (source) => {
    await expect(open(project({}), source, { tags: '*', path })).rejects.toThrow('not the address');
  });
});
