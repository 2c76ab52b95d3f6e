import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { publishFolder } from '../../../src/build/publish/index.ts';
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
  write('out/stale.html');
  await publish(site('new'));
  expect(deployedSite()).toBe('new');
  expect(JSON.parse(read(`out/${MARKER}`))).toEqual({ base: '/docs/' });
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
  ["someone's folder", () => write('out/notes.txt'), {}, 'did not make it'],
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
  await expect(publish(site('new', () => write('out/notes.txt')))).rejects.toThrow('did not make');
  expect(list('out')).toEqual(['notes.txt']);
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

test('processes that publish at once leave one whole site', async () => {
  await publishDeployedSite();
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
    // The kill left the lock, which counts for five seconds.
    const earlier = new Date(Date.now() - 6000);
    fs.utimesSync(at('.out.provdoc-lock'), earlier, earlier);
    await publish(site('declined', () => false));
    survivors.add(deployedSite());
  }
  expect([...survivors]).toEqual(['old', 'new']);
});
