import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { withoutVersionLists } from '../../../src/input/sources/pypi.ts';
import { tgz } from './archives.ts';
import { open } from './open.ts';
import { project } from './project.ts';
import { serveFiles, setEnvironment } from './server.ts';

/** A registry that only the project's .npmrc names. Each script of its package leaves a mark. */
async function projectWithRegistry() {
  const files = new Map<string, string | Buffer>();
  const server = await serveFiles(files);
  const root = project({ '.npmrc': `@acme:registry=${server.url}/`, 'package.json': '{}' });
  const mark = join(root, 'mark');
  const scripts = Object.fromEntries(
    ['prepack', 'prepare', 'postinstall'].map((name) => [name, `echo > "${mark}"`]),
  );
  const versions = ['1.2.0', '1.10.0', '2.0.0'].map((version) => {
    const manifest = { name: '@acme/box', version, scripts };
    const entries = { 'package/package.json': JSON.stringify(manifest), 'package/1.0/a.json': '' };
    files.set(`/box-${version}.tgz`, tgz(entries));
    return [version, { ...manifest, dist: { tarball: `${server.url}/box-${version}.tgz` } }];
  });
  const listing = { 'dist-tags': { latest: '2.0.0' }, versions: Object.fromEntries(versions) };
  files.set('/@acme/box', JSON.stringify({ name: '@acme/box', ...listing }));
  setEnvironment({
    npm_config_registry: server.url,
    npm_config_cache: join(root, 'npm-cache'),
    npm_config_fetch_retries: '0',
  });
  return { root, server, mark };
}

describe('an npm package', () => {
  it('is one release, runs no script, and is then there offline', async () => {
    const { root, server, mark } = await projectWithRegistry();
    const expected = { layout: ['@1.2.0 package.json 1.0/a.json'], warnings: [] };
    expect(await open(root, 'npm:@acme/box@1.2.0')).toMatchObject(expected);
    expect(existsSync(mark)).toBe(false);
    server.stop();
    setEnvironment({ PATH: root });
    expect(await open(root, 'npm:@acme/box@v1.2.0')).toMatchObject(expected);
  });

  it.each([{ packageManager: { name: 'pnpm' } }, { runtime: { name: 'bun' } }])(
    "is fetched with the project's registry and token, despite the devEngines %j",
    async (devEngines) => {
      const { root, server } = await projectWithRegistry();
      writeFileSync(join(root, 'package.json'), JSON.stringify({ devEngines }));
      appendFileSync(join(root, '.npmrc'), `\n//${server.host}/:_authToken=token`);
      expect((await open(root, 'npm:@acme/box@^1')).layout[0]).toMatch(/^@1\.10\.0 /);
      expect(server.requests.at(-1)?.headers.authorization).toBe('Bearer token');
    },
  );

  it('is resolved on each run without an exact version', async () => {
    const { root, server } = await projectWithRegistry();
    expect((await open(root, 'npm:@acme/box')).layout[0]).toMatch(/^@2\.0\.0 /);
    expect((await open(root, 'npm:@acme/box@^1')).layout[0]).toMatch(/^@1\.10\.0 /);
    server.stop();
    await expect(open(root, 'npm:@acme/box')).rejects.toThrow(/^npm:@acme\/box: .*ECONNREFUSED/);
  });

  it.each([
    ['npm:@acme/box@9.0.0', 'No matching version'],
    ['npm:@acme/gone@1.0.0', 'Not Found'],
  ])('names the cause when %s fails', async (source, cause) => {
    const { root } = await projectWithRegistry();
    await expect(open(root, source)).rejects.toThrow(new RegExp(`^${source}: .*${cause}`));
  });
});

describe('a package source', () => {
  it.each([
    ...['npm:', 'npm:--version', 'npm:.', 'npm:../box', 'npm:acme/box', 'npm:box.tgz'],
    ...['npm:box@.', 'npm:box@file:box', 'npm:box@a.tgz', 'npm:box@acme/box', 'npm:box@-1'],
    ...[
      'pypi:',
      'pypi:-e.',
      'pypi:./box',
      'pypi:box @ file:box',
      'pypi:box==1 --pre',
      'pypi:box>=1',
    ],
  ])('refuses %s', async (source) => {
    const root = project({});
    setEnvironment({ PATH: root });
    await expect(open(root, source)).rejects.toThrow('must name a package');
  });

  it.each([
    ['@acme/box@1.0.0', 'npm:@acme/box@1.0.0'],
    ['box@1.0.0', 'npm:box@1.0.0'],
    ['npm:box==1.0.0', 'npm:box@1.0.0'],
    ['box==1.0.0', 'pypi:box==1.0.0'],
    ['pip:box', 'pypi:box'],
    ['pypi:box@1.0.0', 'pypi:box==1.0.0'],
  ])('names %s, and suggests %s', async (source, meant) => {
    const root = project({});
    setEnvironment({ PATH: root });
    await expect(open(root, source)).rejects.toThrow(
      new RegExp(`${source}.*\\n.*Did you mean "${meant}"`),
    );
  });

  it.each([
    ['1.9.0, 1.10.0, 2.0a1', 'No box==9 (the newest is 1.10.0).'],
    ['none', 'No box==9.'],
  ])("shortens pip's list of the versions %s", (list, expected) => {
    const report = `ERROR: Ignored the following yanked versions: 0.1\nNo box==9 (from versions: ${list})`;
    expect(withoutVersionLists(report).trim()).toBe(expected);
  });

  it.each(['npm:box@1.0.0', 'pypi:box==1.0.0'])('says which program %s needs', async (source) => {
    const root = project({});
    setEnvironment({ PATH: root });
    await expect(open(root, source)).rejects.toThrow(/(npm|pip3) is needed/);
  });
});
