import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { filesBelow } from '../../src/build/folders.ts';
import { digestOf } from '../../src/build/cache/work-files.ts';
import { command, Workspace } from '../support/provdoc.ts';

const workspace = new Workspace();
const at = (file: string) => path.join(workspace.dir, file);
const patiently = { timeout: 120_000, interval: 50 };
let oldSite: string[];

const schemaWith = (description: string) => ({
  name: 'demo',
  resources: { 'demo:index:Box': { description } },
});

function contentsOf(dir: string): string[] {
  return filesBelow(at(dir)).map(
    (file) => `${file} ${digestOf(readFileSync(at(`${dir}/${file}`)))}`,
  );
}

const stagingFolders = () => readdirSync(workspace.dir).filter((name) => name.startsWith('.site.'));

/** The commands that still run in the process group of a build. */
function processesOf({ pid }: ChildProcess): string[] {
  const { stdout } = spawnSync('ps', ['-Aww', '-o', 'pgid=,stat=,args='], { encoding: 'utf8' });
  return stdout.split('\n').filter((line) => new RegExp(`^ *${pid} +[^Z ]`).test(line));
}

beforeAll(async () => {
  workspace.write('old/schema.json', schemaWith('See {{% ref #/resources/demo:index:Gone %}}.'));
  workspace.write('new/schema.json', schemaWith('New.'));
  workspace.write('site/.git/HEAD', 'pages');
  await workspace.build('old');
  oldSite = contentsOf('site');
});
afterAll(() => workspace.remove());

test('a folder that holds only .git is built into, and keeps it', () => {
  expect(['site/.git/HEAD', 'site/index.html'].map(at).filter(existsSync)).toHaveLength(2);
});

test.each(['site', 'elsewhere'])('--strict fails on a cached warning, building %s', async (out) => {
  const { status, stderr } = await workspace.run('build', 'old', '--out', out, '--strict');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/warning: .*Box.*Gone/)]);
  expect(stderr).not.toContain('Rendering');
  expect(existsSync(at('elsewhere'))).toBe(false);
});

test.each([
  ['.provdoc', '.provdoc folder'],
  ['.', 'working directory'],
  ['old', 'holds the input'],
  ['manual', 'holds the input'],
])('--out %s is refused', async (out, cause) => {
  workspace.write('manual/guides/start.md', '# Start');
  workspace.write('guided.yaml', 'guides: manual/guides');
  const args = ['old/schema.json', '--config', 'guided.yaml', '--out', out];
  const { status, stderr } = await workspace.run('build', ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('a link from a source folder into the output folder is not read, and its file stays', async () => {
  workspace.write('site/only-copy.json', schemaWith('Linked.'));
  workspace.write('linked/README.md', '');
  symlinkSync('../site/only-copy.json', at('linked/schema.json'));
  const { status, stderr } = await workspace.run('build', 'linked', '--out', 'site');
  rmSync(at('site/only-copy.json'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('leads out of the source')]);
});

test('one run reports every bad source', async () => {
  workspace.write('cut.json', '{"name": "a", "resources": {');
  workspace.write('cut.tgz', 'no archive');
  const sources = ['cut.json', 'absent.yaml', 'cut.tgz'];
  const { status, stderr } = await workspace.run('build', 'new', ...sources, '--out', 'site');
  expect(status).toBe(2);
  for (const source of sources) expect(stderr).toContain(`error: ${source}`);
  expect(contentsOf('site')).toEqual(oldSite);
});

test.each([
  // A terminal sends Ctrl-C to the whole process group.
  { signal: 'SIGINT', toGroup: true, leftovers: 0 },
  { signal: 'SIGTERM', toGroup: false, leftovers: 0 },
  { signal: 'SIGKILL', toGroup: false, leftovers: 1 },
])('$signal leaves the old site, and no worker', async ({ signal, toGroup, leftovers }) => {
  const args = [command, 'build', 'new', '--out', 'site'];
  const build = spawn(process.execPath, args, {
    cwd: workspace.dir,
    detached: true,
    stdio: 'ignore',
  });
  const ended = once(build, 'exit');
  await vi.waitUntil(
    () => processesOf(build).some((line) => line.includes('semi-space')),
    patiently,
  );
  process.kill((toGroup ? -1 : 1) * Number(build.pid), signal);
  expect(await ended).toEqual([null, signal]);
  await expect.poll(() => processesOf(build), patiently).toEqual([]);
  expect(stagingFolders()).toHaveLength(leftovers);
  expect(contentsOf('site')).toEqual(oldSite);
});

test('a renderer that fails gives status 3, and leaves the old site', async () => {
  workspace.write('fail.cjs', 'if (process.send) throw new Error("No renderer today.");');
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(at('fail.cjs'))}`);
  const { status, stderr } = await workspace
    .run('build', 'new', '--out', 'site')
    .finally(vi.unstubAllEnvs);
  expect([status, stderr]).toEqual([3, expect.stringMatching(/fault of its own.*No renderer/s)]);
  expect(stagingFolders()).toEqual([]);
  expect(contentsOf('site')).toEqual(oldSite);
});

// A limit on the size of files stands in for a full disk, which takes privileges to set up.
test.each([
  ['output folder', 'old'],
  ['work folder', 'new'],
])('a failure to write in the %s is explained, and leaves the old site', async (_, source) => {
  // Without this, the site would be found up to date.
  workspace.write('site/stray.txt', '');
  const script = `ulimit -f 16 && exec "$@" build ${source} --out site`;
  const build = spawn('sh', ['-c', script, 'sh', process.execPath, command], {
    cwd: workspace.dir,
  });
  const [stderr] = await Promise.all([text(build.stderr), once(build, 'close')]);
  rmSync(at('site/stray.txt'));
  expect([build.exitCode, stderr]).toEqual([2, expect.stringContaining('A file is larger')]);
  expect(stagingFolders()).toEqual([]);
  expect(contentsOf('site')).toEqual(oldSite);
});

test('after all that, two builds at once succeed, and leave a sound cache', async () => {
  await Promise.all([workspace.build('new'), workspace.build('new')]);
  expect(readFileSync(at('site/demo/latest/resources/Box/index.html'), 'utf8')).toContain('New.');
  expect(stagingFolders()).toEqual([]);

  const { stderr } = await workspace.run('build', 'new', '--out', 'third');
  expect(stderr).not.toContain('Rendering');
  expect(contentsOf('third')).toEqual(
    contentsOf('site').filter((line) => !line.startsWith('.git')),
  );
});
