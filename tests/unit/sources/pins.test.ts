import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { open } from './open.ts';
import { nodeSdk, pinned, pythonSdk } from './pinned.ts';
import { project, workFiles } from './project.ts';
import { serve, serveFiles, setEnvironment } from './server.ts';

type Files = Record<string, string>;
const json = JSON.stringify;
const inApp = (files: Files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [join('app', path), text]));
const url = 'http://127.0.0.1:9/own';

describe('the pins of a Node project', () => {
  const name = '@acme/pulumi-box';
  const file = `${url}/box.tgz`;
  const manifest = (more = {}) => ({
    'package.json': json({ dependencies: { [name]: '1.0.0' }, ...more }),
  });
  const npm = (entry: object) => ({
    'package-lock.json': json({ packages: { '': {}, [`node_modules/${name}`]: entry } }),
  });
  const pnpm = (version: string, resolution = {}) => ({
    'pnpm-lock.yaml': json({
      importers: { '.': { dependencies: { [name]: { version } } } },
      packages: { [`${name}@${version}`]: { resolution } },
    }),
  });
  const yarn = (body: string, range = '1.0.0') => ({
    'yarn.lock': `"${name}@${range}":\n  ${body}\n`,
  });
  const bun = (id: string, address = '') => ({
    'bun.lock': `{"packages": {"${name}": ["${name}@${id}", "${address}", {}],},}`,
  });
  const several = { ...yarn('version "1.1.0"'), ...npm({ version: '1.2.0' }), ...bun('1.3.0') };

  it.each<[string, Files, string]>([
    ['nodejs', pnpm('1.2.0'), `${name}@1.2.0`],
    ['nodejs', pnpm('1.2.0_typescript@5.0.0'), `${name}@1.2.0`],
    ['nodejs', pnpm('pulumi-fork@2.0.0(a@1.0.0)'), 'pulumi-fork@2.0.0'],
    ['nodejs', npm({ name: 'pulumi-fork', version: '2.0.0' }), 'pulumi-fork@2.0.0'],
    [
      'nodejs',
      {
        ...manifest({ resolutions: { [name]: '^2' } }),
        ...yarn(`resolution: "${name}@npm:2.1.0"`, 'npm:^2'),
      },
      `${name}@2.1.0`,
    ],
    ['nodejs', bun('1.3.0'), `${name}@1.3.0`],
    ['nodejs', several, `${name}@1.1.0`],
    ['{ name: nodejs, options: { packagemanager: npm } }', several, `${name}@1.2.0`],
    ['nodejs', { ...several, ...manifest({ packageManager: 'npm@10.0.0' }) }, `${name}@1.2.0`],
    [
      'nodejs',
      { ...several, '../package.json': json({ packageManager: 'bun@1.2.0' }) },
      `${name}@1.3.0`,
    ],
    ['bun', several, `${name}@1.3.0`],
  ])('come from the lock file of its package manager (%#)', async (runtime, files, expected) => {
    const { sources } = await pinned(runtime, inApp({ ...manifest(), ...files }));
    expect(sources).toEqual([`npm:${expected}`]);
  });

  it.each<[Files, string]>([
    [{}, 'own'],
    [npm({ version: '1.0.0', resolved: 'https://registry.npmjs.org/box.tgz' }), 'own'],
    [yarn('version "1.0.0"\n  resolved "https://registry.yarnpkg.com/box.tgz#00"'), 'own'],
    [
      {
        ...bun('1.0.0', 'https://registry.npmjs.org/box.tgz'),
        'bunfig.toml': `install.registry = "${url}"`,
      },
      `--registry=${url}`,
    ],
    [npm({ version: '1.0.0', resolved: file.replace('//', '//me:secret@') }), file],
    [{ '.npmrc': `registry=${url.replace('//', '//me:secret@')}` }, `--registry=${url}`],
    [
      npm({ version: '1.0.0', resolved: 'https://127.0.0.1:9/box.tgz' }),
      'https://127.0.0.1:9/box.tgz',
    ],
    [{ '../.npmrc': `registry=${url}2\n@acme:registry = ${url}\r\n` }, `--@acme:registry=${url}`],
    [{ '.npmrc': `@other:registry=${url}\n# registry=${url}` }, 'own'],
    [{ '.yarnrc': `"@acme:registry" "${url}"` }, `--@acme:registry=${url}`],
    [{ '.yarnrc.yml': `npmRegistryServer: \${UNSET_REGISTRY:-${url}}` }, `--registry=${url}`],
    [
      { '.yarnrc.yml': `npmScopes: { acme: { npmRegistryServer: "${url}" } }` },
      `--@acme:registry=${url}`,
    ],
    [{ 'bunfig.toml': `[install.scopes]\nacme = { url = "${url}" }` }, `--@acme:registry=${url}`],
    [{ '../pnpm-workspace.yaml': `registries: { default: "${url}" }` }, `--registry=${url}`],
    [npm({ version: '1.0.0', resolved: file }), file],
    [pnpm('1.0.0', { tarball: file }), file],
    [yarn(`version "1.0.0"\n  resolved "${file}"`), file],
    [yarn(`resolution: "${name}@npm:1.0.0::__archiveUrl=${encodeURIComponent(file)}"`), file],
    [bun('1.0.0', file), file],
  ])('are asked of the registry in %j', async (files, expected) => {
    expect((await pinned('nodejs', inApp({ ...manifest(), ...files }))).asked).toEqual([expected]);
  });

  it.each<Files>([
    npm({ link: true, resolved: 'box' }),
    npm({ version: '1.0.0', resolved: 'git+ssh://git@127.0.0.1/box.git#00' }),
    pnpm('link:../box/1.0.0'),
    yarn(`version: 1.0.0\n  resolution: "${name}@workspace:box"`),
    {
      '../yarn.lock': '',
      '../package.json': json({ workspaces: ['*'] }),
      '../box/package.json': json({ name }),
    },
    {
      ...manifest({ workspaces: { packages: ['./sdks/*/'] } }),
      'sdks/box/package.json': json({ name }),
    },
    bun('workspace:box'),
  ])('leave out what comes from elsewhere by %j', async (files) => {
    await expect(pinned('nodejs', inApp({ ...manifest(), ...files }))).rejects.toThrow(
      'pins no Pulumi provider',
    );
  });

  it("keep a signed address out of npm's arguments", async () => {
    const server = await serveFiles(
      new Map(['/box.tgz', '/box.tgz?key=secret'].map((path) => [path, nodeSdk])),
    );
    const lock = npm({ version: '1.0.0', resolved: `${server.url}/box.tgz?key=secret` });
    const { sources, asked } = await pinned('nodejs', inApp({ ...manifest(), ...lock }));
    expect([sources, asked]).toEqual([[`npm:${name}@1.0.0`], ['']]);
    expect(server.requests.map((it) => it.url)).toEqual(['/box.tgz?key=secret']);
  });

  it('refuse a registry whose variable is not set', async () => {
    const files = inApp({ ...manifest(), '.npmrc': 'registry=${UNSET_REGISTRY}' });
    await expect(pinned('nodejs', files)).rejects.toThrow('is no URL');
  });

  it("reach npm with Yarn's token, or as the lock file's address", async () => {
    const served = new Map<string, string | Buffer>([['/box.tgz', nodeSdk]]);
    const [named, own] = [await serveFiles(served), await serveFiles(new Map())];
    const dist = { tarball: `${named.url}/box.tgz` };
    served.set(`/${name}`, json({ name, versions: { '1.0.0': { name, version: '1.0.0', dist } } }));
    const settings = { '.yarnrc.yml': `npmRegistryServer: ${named.url}\nnpmAuthToken: secret` };
    const resolved = dist.tarball.replace('//', '//me:p%40ss@');
    for (const files of [settings, npm({ version: '1.0.0', resolved })]) {
      const root = project({ 'Pulumi.yaml': 'runtime: nodejs', ...manifest(), ...files });
      setEnvironment({ npm_config_registry: own.url, npm_config_cache: join(root, 'cache') });
      expect((await open(root, '.')).labels).toEqual([`npm:${name}@1.0.0/package.json`]);
    }
    expect(named.requests[0]?.headers.authorization).toBe('Bearer secret');
    expect(named.requests.at(-1)?.headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
    expect(own.requests).toEqual([]);
  });
});

describe('the pins of a Python project', () => {
  const list = (text: string) => ({ 'requirements.txt': `${text}\npulumi-box==1.0.0` });
  const pyproject = (more = '') => ({
    'pyproject.toml': `[project]\ndependencies = ["pulumi-box==1.0.0"]\n${more}`,
  });
  const poetry = (entry: string) => ({
    'pyproject.toml': `[tool.poetry.dependencies]\npulumi-box = ${entry}`,
  });
  const entry = (version: string, more = '') =>
    `[[package]]\nname = "pulumi-box"\nversion = "${version}"\n${more}`;
  const source = (table: string, more = '') =>
    `\n[[${table}]]\nname = "own"\nurl = "${url}"\n${more}\n`;
  const several = {
    ...pyproject(),
    'uv.lock': entry('1.1.0'),
    'poetry.lock': entry('1.2.0'),
    'requirements.txt': 'pulumi-box==1.3.0',
  };

  it.each<[string, Files, string]>([
    ['uv', several, '1.1.0'],
    ['poetry', several, '1.2.0'],
    ['pip', several, '1.3.0'],
    [
      'uv',
      {
        'pyproject.toml': '[dependency-groups]\na = ["pulumi-box", { include-group = "b" }]',
        'uv.lock': entry('1.1.0'),
      },
      '1.1.0',
    ],
    ['auto', { 'pyproject.toml': '[dependency-groups]\na = ["pytest"]', ...list('') }, '1.0.0'],
    [
      'poetry',
      {
        'pyproject.toml': '[tool.poetry.group.a.dependencies]\npulumi-box = { version = "1.4.0" }',
      },
      '1.4.0',
    ],
    [
      'pip',
      {
        'requirements.txt': '-c c.txt\npulumi-box>=1',
        'c.txt': 'pulumi_box==1.5.0\npulumi-unused==1.0.0',
      },
      '1.5.0',
    ],
    ['auto', { ...pyproject(), 'pdm.lock': entry('1.6.0') }, '1.6.0'],
  ])('follow the toolchain %s (%#)', async (toolchain, files, version) => {
    const { sources } = await pinned(
      `{ name: python, options: { toolchain: ${toolchain} } }`,
      inApp(files),
    );
    expect(sources).toEqual([`pypi:pulumi-box==${version}`]);
  });

  it.each<[Files, string]>([
    [list(''), 'own'],
    [list('-i https://127.0.0.1:9/public/'), 'own'],
    [list(`-i ${url}\n--extra-index-url https://127.0.0.1:9/public`), url],
    [list(`--index-url ${url}`), url],
    [list(`-i ${url}2\n-i${url} --pre`), url],
    [list(`--extra-index-url="${url}"`), url],
    [{ ...list('-r ../base.txt'), '../base.txt': `--index-url=${url}` }, url],
    [list(`-i ${url}2\n--no-index --find-links ${url}`), `files ${url}`],
    [list('--no-index'), 'files'],
    [{ ...pyproject(), 'uv.lock': entry('1.0.0', `source = { registry = "${url}" }`) }, url],
    [
      {
        ...pyproject(),
        'poetry.lock': entry('1.0.0', `source = { type = "legacy", url = "${url}" }`),
      },
      url,
    ],
    [pyproject(source('tool.uv.index')), url],
    [pyproject(source('tool.uv.index', 'explicit = true')), 'own'],
    [
      pyproject(
        source(
          'tool.uv.index',
          'explicit = true\n[tool.uv.sources]\npulumi_box = { index = "own" }',
        ),
      ),
      url,
    ],
    [{ ...pyproject(), '../uv.toml': `index-url = "${url}"` }, url],
    [pyproject(source('tool.pdm.source')), url],
    [
      poetry(
        `{ version = "1.0.0", source = "own" }${source('tool.poetry.source', 'priority = "explicit"')}`,
      ),
      url,
    ],
    [
      {
        Pipfile: `[packages]\npulumi-box = "*"${source('source')}`,
        'Pipfile.lock': json({ default: { 'pulumi-box': { version: '==1.0.0', index: 'own' } } }),
      },
      url,
    ],
  ])('are asked of the index in %j', async (files, expected) => {
    expect((await pinned('python', inApp(files))).asked).toEqual([expected]);
  });

  it.each<Files>([
    pyproject('[tool.uv.sources]\npulumi-box = { path = "box" }'),
    pyproject('[tool.poetry.dependencies]\npulumi-box = { git = "box" }'),
    { ...pyproject(), 'pdm.lock': entry('1.0.0', 'git = "box"') },
    { ...list('-c c.txt'), 'c.txt': `pulumi-box @ ${url}` },
  ])('leave out what comes from elsewhere by %j', async (files) => {
    await expect(pinned('python', inApp(files))).rejects.toThrow('pins no Pulumi provider');
  });

  describe('with pip itself', () => {
    const wheel = 'pulumi_box-1.0.0-py3-none-any.whl';
    const page = new Map<string, string | Buffer>([
      ['/pulumi-box/', `<!DOCTYPE html><a href="/${wheel}">${wheel}</a>`],
      [`/${wheel}`, pythonSdk],
    ]);
    async function asking(options: string) {
      const own = await serveFiles(page, 'text/html');
      const root = project({ 'Pulumi.yaml': 'runtime: python', ...list(options) });
      setEnvironment({
        PIP_INDEX_URL: own.url,
        PIP_EXTRA_INDEX_URL: own.url,
        PIP_NO_CACHE_DIR: '1',
        TOKEN: 'secret',
      });
      return { root, own };
    }

    it('ask no other index, and are cached for that one alone', async () => {
      const [named, other] = [await serveFiles(page, 'text/html'), await serveFiles(new Map())];
      const { root, own } = await asking(`-i http://me:\${TOKEN}@${named.host}`);
      expect((await open(root, '.')).labels).toHaveLength(1);
      expect(named.requests[0]?.headers.authorization).toBe(`Basic ${btoa('me:secret')}`);
      expect(workFiles(root)).not.toContain('secret');
      writeFileSync(join(root, 'requirements.txt'), list(`-i ${other.url}`)['requirements.txt']);
      await expect(open(root, '.')).rejects.toThrow('No matching distribution');
      expect(own.requests).toEqual([]);
    });

    it.each([
      [404, true],
      [403, false],
    ])('go on from an extra index that answers %i: %s', async (status, goesOn) => {
      const named = await serve((_, response) => response.writeHead(status).end());
      const { root, own } = await asking(`--extra-index-url http://me:secret@${named.host}`);
      const outcome = await open(root, '.').then(({ labels }) => labels.join(), String);
      expect(outcome).toContain(goesOn ? 'pulumi-plugin.json' : 'The download failed');
      expect(outcome).not.toContain('secret');
      expect(own.requests.length > 0).toBe(goesOn);
    });
  });
});
