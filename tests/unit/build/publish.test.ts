import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { filesBelow } from '../../../src/build/folders.ts';
import { publishFolder } from '../../../src/build/publish/index.ts';
import { ownerTag } from '../../../src/build/publish/owner.ts';
import { InputError } from '../../../src/model/problem.ts';

const MARKER = '.provdoc-site.json';
let root: string;

beforeEach(() => {
  root = fs.mkdtempSync(path.join(tmpdir(), 'provdoc publé-'));
});
afterEach(() => fs.rmSync(root, { recursive: true }));

const at = (file: string) => path.resolve(root, file);
const read = (file: string) => fs.readFileSync(at(file), 'utf8');
const list = (dir: string) => fs.readdirSync(at(dir)).sort();
const link = (file: string, target: string) => fs.symlinkSync(at(target), at(file));

function write(file: string, text = ''): void {
  fs.mkdirSync(path.dirname(at(file)), { recursive: true });
  fs.writeFileSync(at(file), text);
}

function site(text: string, afterwards: (dir: string) => unknown = () => true) {
  return async (dir: string) => {
    for (const name of ['a.html', 'b.html']) write(path.join(dir, name), text);
    return (await afterwards(dir)) !== false;
  };
}

function publish(fill: (dir: string) => Promise<boolean>, target = {}): Promise<boolean> {
  const warn = () => expect.fail('Nothing should be left over.');
  const defaults = { outDir: 'out', inputPaths: [], workDir: root, marker: { base: '/docs/' } };
  return publishFolder({ ...defaults, warn, ...target }, fill);
}

async function publishInProcess(text: string, rounds: number, fatalRename = 0) {
  const script = path.join(import.meta.dirname, 'publish-process.ts');
  const args = ['--import', 'tsx', script, root, text, String(rounds), String(fatalRename)];
  const [status, signal] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit');
  return signal ?? status;
}

async function publishDeployedSite(): Promise<void> {
  await publish(site('old'));
  write('out/.git/HEAD', 'pages');
  write('out/CNAME', 'docs.example.com');
}

/** The text of the one whole site in the output, which has its kept files and nothing beside it. */
function deployedSite(): string {
  expect(list('.')).toEqual(['out']);
  expect(list('out')).toEqual(['.git', MARKER, 'CNAME', 'a.html', 'b.html']);
  expect(read('out/.git/HEAD')).toBe('pages');
  expect(read('out/b.html')).toBe(read('out/a.html'));
  return read('out/a.html');
}

test('replaces the old site, and keeps what deploys it', async () => {
  await publishDeployedSite();
  await publish(site('old', (dir) => write(path.join(dir, 'gone/stale.html'))));
  await publish(site('new'));
  expect(deployedSite()).toBe('new');
  expect(JSON.parse(read(`out/${MARKER}`))).toEqual({
    base: '/docs/',
    files: ['a.html', 'b.html'],
  });
});

const siteWith = (...files: string[]) =>
  site('page', (dir) => files.forEach((file) => write(path.join(dir, file), 'page')));

test("keeps the user's files, folders and links at any depth", async () => {
  await publish(siteWith('kept/x.html', 'gone/deep/x.html'));
  const added = ['google1.html', 'kept/my.pdf', 'gone/deep/my.pdf', 'own/a/b.txt', 'next/my.pdf'];
  for (const file of added) write(`out/${file}`, file);
  fs.mkdirSync(at('out/empty'));
  fs.symlinkSync('nothing', at('out/kept/link'));
  for (let round = 0; round < 2; round++) await publish(siteWith('kept/x.html', 'next/x.html'));
  expect(added.map((file) => read(`out/${file}`))).toEqual(added);
  expect([list('out/gone/deep'), list('out/empty')]).toEqual([['my.pdf'], []]);
  expect(fs.readlinkSync(at('out/kept/link'))).toBe('nothing');
});

test.each<[string, string, () => void]>([
  ['a file', 'new.txt', () => write('out/new.txt', 'mine')],
  ['a file where a folder goes', 'new/x.html', () => write('out/new', 'mine')],
  ['a folder where a file goes', 'new', () => write('out/new/mine.txt')],
  ['a link', 'new/x.html', () => link('out/new', '.')],
])("refuses a site that would overwrite the user's own: %s", async (_, file, prepare) => {
  await publish(site('old'));
  prepare();
  const before = list('out');
  await expect(publish(siteWith(file))).rejects.toThrow('The new site needs this path');
  expect([list('out'), read('out/a.html')]).toEqual([before, 'old']);
});

test('a first build takes a folder with the settings of a host', async () => {
  for (const file of ['.git/HEAD', 'CNAME', '_headers', '.nojekyll']) write(`out/${file}`, '\n');
  await publish(site('new', (dir) => write(path.join(dir, '.nojekyll'))));
  expect(list('out')).toEqual([
    '.git',
    '.nojekyll',
    MARKER,
    'CNAME',
    '_headers',
    'a.html',
    'b.html',
  ]);
});

test.each(['google123.html', 'BingSiteAuth.xml', 'favicon.ico', 'ads.txt'])(
  'a first build keeps %s',
  async (file) => {
    write(`out/${file}`, 'mine');
    for (const text of ['old', 'new']) await publish(site(text));
    expect([read(`out/${file}`), read('out/a.html')]).toEqual(['mine', 'new']);
  },
);

test("tells the user's files from those of a site whose marker has no list", async () => {
  const pages = ['404.html', 'p/index.html', 'p/1.0/index.html'];
  const stale = ['p/1.0/index.md', 'p/1.0/places.json', 'assets/site-GSLXYOSW.js', 'a.html'];
  const added = ['assets/my.js', 'blog/index.html', 'blog/index.md', 'p/1.0/my.pdf', 'robots.txt'];
  write(`out/${MARKER}`, '{"base":"/"}');
  for (const file of pages) write(`out/${file}`, '<!DOCTYPE html><html lang="en" data-base="/">');
  for (const file of [...stale, ...added]) write(`out/${file}`, 'text');
  await publish(site('new'));
  expect(filesBelow(at('out'))).toEqual([MARKER, 'a.html', 'b.html', ...added].sort());
});

test('waits for the turn of a running build, and not for that of a killed one', async () => {
  await publishDeployedSite();
  expect(await publishInProcess('killed', 1, 1)).toBe('SIGKILL');
  const claim = `.out.provdoc-${ownerTag}abcdef/.provdoc-turn`;
  write(claim);
  const fill = vi.fn(site('new'));
  const waiting = publish(fill);
  await setTimeout(100);
  expect(fill).not.toHaveBeenCalled();
  fs.rmSync(path.dirname(at(claim)), { recursive: true });
  await waiting;
  expect(deployedSite()).toBe('new');
});

test('makes missing parents', async () => {
  await publish(site('new'), { outDir: 'x/y/out' });
  expect(read('x/y/out/a.html')).toBe('new');
});

test.each(['an empty', 'a missing'])('writes through a link to %s folder', async (kind) => {
  if (kind === 'an empty') fs.mkdirSync(at('real'));
  link('out', 'real');
  await publish(site('old'));
  await publish(site('new'));
  expect(fs.lstatSync(at('out')).isSymbolicLink()).toBe(true);
  expect(read('real/a.html')).toBe('new');
});

test('an input whose name only starts like the output is not in it', async () => {
  await publish(site('new'), { inputPaths: ['out-schemas/a.json'] });
  expect(read('out/a.html')).toBe('new');
});

test.each<[string, () => void, object, string]>([
  ['a file', () => write('out'), {}, 'is a file'],
  ['a path through a file', () => write('x'), { outDir: 'x/out' }, 'cannot be written'],
  ['a link to itself', () => link('out', 'out'), {}, 'cannot be written'],
  ["someone's folder", () => write('out/notes.md'), {}, 'did not make it'],
  ["someone's site", () => write('out/index.html'), {}, 'did not make it'],
  ['the working directory', () => write(MARKER), { outDir: '.' }, 'working directory'],
  ['an input', () => write(`out/${MARKER}`), { inputPaths: ['out/a.json'] }, 'input out/a.json'],
  [
    'the target of a linked input',
    () => [write(`out/${MARKER}`), write('out/a.json'), link('a.json', 'out/a.json')],
    { inputPaths: ['a.json'] },
    'input a.json',
  ],
  [
    'a link to an input',
    () => [write(`out/${MARKER}`), write('a.json'), link('out/a.json', 'a.json')],
    { inputPaths: ['out/a.json'] },
    'input out/a.json',
  ],
])('refuses to replace %s', async (_, prepare, target, message) => {
  prepare();
  const before = list('.');
  const fill = vi.fn(site('new'));
  const error = await publish(fill, target).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(String(error)).toContain(message);
  expect(String(error)).toContain('Hint:');
  expect(fill).not.toHaveBeenCalled();
  expect(list('.')).toEqual(before);
});

test('refuses a folder that gained files during the build', async () => {
  await expect(publish(site('new', () => write('out/notes.md')))).rejects.toThrow('did not make');
  expect(list('out')).toEqual(['notes.md']);
});

test('a build that declines or fails leaves the old site', async () => {
  await publishDeployedSite();
  await publish(site('new', () => false));
  expect(deployedSite()).toBe('old');
  const failing = site('new', () => Promise.reject(new Error('disk full')));
  await expect(publish(failing)).rejects.toThrow('disk full');
  expect(deployedSite()).toBe('old');
});

test('a staging folder deleted during the build is not published', async () => {
  await publishDeployedSite();
  const fill = site('new', (dir) => {
    fs.rmSync(path.dirname(dir), { recursive: true });
    write(path.join(dir, 'rest.html'));
  });
  await expect(publish(fill)).rejects.toThrow(InputError);
  expect(deployedSite()).toBe('old');
});

test('a build inside another leaves its staging folder alone', async () => {
  await publishDeployedSite();
  await publish(site('slow', () => publish(site('quick'))));
  expect(deployedSite()).toBe('slow');
});

test('processes that publish at once, after a kill, leave one whole site', async () => {
  await publishDeployedSite();
  expect(await publishInProcess('killed', 1, 1)).toBe('SIGKILL');
  fs.mkdirSync(at('.out.provdoc-lock'));
  const names = ['one', 'two', 'three'];
  expect(await Promise.all(names.map((name) => publishInProcess(name, 100)))).toEqual([0, 0, 0]);
  expect(names).toContain(deployedSite());
});

test('after a kill at any step, the next run finds a whole site and cleans up', async () => {
  const survivors = new Set<string>();
  for (let step = 1; ; step++) {
    await publishDeployedSite();
    const ending = await publishInProcess('new', 1, step);
    if (ending === 0) break;
    expect(ending).toBe('SIGKILL');
    await publish(site('declined', () => false));
    survivors.add(deployedSite());
  }
  expect([...survivors]).toEqual(['old', 'new']);
});
