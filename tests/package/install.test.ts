import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { afterAll, describe, expect, test } from 'vitest';
import { filesBelow } from '../../src/build/folders.ts';
import { packageDir } from '../../src/build/compile/program.js';
import { Workspace } from '../support/provdoc.ts';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const tool = (name: string) => join(packageDir, 'node_modules', '.bin', name);
// A user's shell has none of the settings that `npm run` and vitest hand down.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|VITEST|NODE_(ENV|PATH)$)/.test(name),
  ),
);
const shellIn = (cwd: string) => execa({ cwd, env, extendEnv: false });

/** What a project may have of its own. Each of these fails the build if it is obeyed. */
const ownFiles = {
  'tsconfig.json': { extends: './absent.json' },
  'astro.config.mjs': 'throw new Error("astro.config.mjs was read");',
  'vite.config.js': 'throw new Error("vite.config.js was read");',
  'postcss.config.js': 'throw new Error("postcss.config.js was read");',
  'src/pages/index.astro': '---\nthrow new Error("src/pages was read");\n---',
};
/** Older than the ones that provdoc and Astro use. */
const ownDependencies = { 'js-yaml': '3.14.1', cookie: '0.4.2' };

function createProject(name: string): string {
  const files = { ...ownFiles, 'package.json': { private: true, dependencies: ownDependencies } };
  for (const [file, content] of Object.entries(files)) workspace.write(join(name, file), content);
  const dir = join(workspace.dir, name);
  for (const part of ['schemas/lockbox/1.1.0', 'schemas/lockbox/1.2.0', 'docs/sample-guides'])
    cpSync(join(packageDir, part), join(dir, part), { recursive: true });
  return dir;
}

async function installTarballWithNpm(project: string): Promise<void> {
  const { stdout } = await shellIn(packageDir)`npm pack --silent --pack-destination ${project}`;
  await shellIn(project)`npm install --prefer-offline --no-audit --no-fund ./${stdout}`;
}

/** From a repository made of the working tree, so that changes count before they are committed. */
async function installGitUrlWithPnpm(project: string): Promise<void> {
  const repository = join(workspace.dir, 'repository');
  mkdirSync(repository);
  const git = shellIn(repository);
  await git`git init`;
  await git`git --work-tree ${packageDir} add --all`;
  await git`git -c user.name=test -c user.email=test@example.com commit --no-gpg-sign --message all`;
  await shellIn(
    project,
  )`${tool('pnpm')} add --prefer-offline git+${pathToFileURL(repository).href}`;
}

/** Folders too, whose times tell of a file that was written and removed. */
function stateOf(dir: string): string[] {
  // An install from git keeps its compiled code there.
  const files = filesBelow(dir).filter((file) => !file.startsWith('node_modules/'));
  const paths = new Set([...files, ...files.map((file) => join(file, '..'))]);
  return [...paths].map((path) => `${path} ${String(statSync(join(dir, path)).mtimeMs)}`);
}

const contentOf = (dir: string) =>
  filesBelow(dir).map((file) => [file, readFileSync(join(dir, file), 'latin1')]);

const projects = { npm: createProject('npm café'), pnpm: createProject('pnpm café') };

describe.concurrent('in a project with its own tools', () => {
  test.for([
    ['the tarball, with npm,', projects.npm, installTarballWithNpm],
    ['a git URL, with pnpm,', projects.pnpm, installGitUrlWithPnpm],
  ] as const)('%s builds a site and leaves itself alone', async ([, project, install]) => {
    await install(project);
    const installed = realpathSync(join(project, 'node_modules', 'provdoc'));
    const provdoc = (...args: string[]) => shellIn(project)('node_modules/.bin/provdoc', args);
    await provdoc('init');
    const before = stateOf(installed);

    const config = readFileSync(join(project, 'provdoc.yaml'), 'utf8');
    expect(existsSync(join(project, /\$schema=(.*)/.exec(config)?.[1] ?? 'absent'))).toBe(true);
    writeFileSync(
      join(project, 'provdoc.yaml'),
      `${config}providers: { lockbox: { guides: docs/sample-guides } }`,
    );
    await provdoc('build', '--strict');
    await provdoc('check');

    expect(readFileSync(join(project, 'dist/lockbox/latest/index.html'), 'utf8')).toContain(
      'Vault',
    );
    expect(stateOf(installed)).toEqual(before);
  });
});

test('the package has no install script, tests or samples', () => {
  const installed = join(projects.npm, 'node_modules', 'provdoc');
  const { scripts } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')) as {
    scripts: object;
  };
  expect(Object.keys(scripts).filter((name) => /install$|^prepare/.test(name))).toEqual([]);
  expect(filesBelow(installed).filter((file) => /^(tests|schemas)\//.test(file))).toEqual([]);
});

test('the tarball runs as it is, and compiles nothing', () => {
  const installed = join(projects.npm, 'node_modules', 'provdoc');
  expect(existsSync(join(installed, 'lib', 'code.js'))).toBe(true);
  expect(existsSync(join(installed, 'node_modules', '.cache'))).toBe(false);
  expect(existsSync(join(projects.npm, 'node_modules', 'tsx'))).toBe(false);
});

test('the API passes a strict compiler, and builds the same site from plain Node', async () => {
  const project = projects.pnpm;
  cpSync(join(import.meta.dirname, 'consumer.mts'), join(project, 'consumer.mts'));
  const shell = shellIn(project);
  await shell`${tool('tsc')} --ignoreConfig --strict --module nodenext consumer.mts`;
  // Without the cache, this build renders too.
  rmSync(join(project, '.provdoc'), { recursive: true });
  const { stdout, stderr } = await shell`node consumer.mjs`;
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual({
    exports: [
      'InputError',
      'NotFoundError',
      'build',
      'diff',
      'explain',
      'generate',
      'read',
      'search',
    ],
    names: ['lockbox'],
    hasChanges: true,
    providers: 1,
    warnings: [],
    badFile: 'absent.json',
  });
  expect(contentOf(join(project, 'api-site'))).toEqual(contentOf(join(project, 'dist')));
});
