import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

/** Root may do anything, so it hands the files and the work to `nobody`. */
const isRoot = process.getuid?.() === 0;
const nobody = '65534';
let root: string;

const at = (file: string) => path.join(root, file);
const read = (file: string) => fs.readFileSync(at(file), 'utf8');
const list = (dir: string) => fs.readdirSync(at(dir)).sort();

beforeEach(() => {
  root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'provdoc-permissions-')));
  for (const file of ['.provdoc-site.json', 'a.html', 'CNAME', '.well-known/key', 'sub/b.html']) {
    fs.mkdirSync(path.dirname(at(`out/${file}`)), { recursive: true });
    fs.writeFileSync(at(`out/${file}`), 'old');
  }
  const files = ['a.html', 'sub/b.html'];
  fs.writeFileSync(at('out/.provdoc-site.json'), JSON.stringify({ files }));
  if (isRoot) execFileSync('chown', ['-R', `${nobody}:${nobody}`, root]);
});
afterEach(() => {
  execFileSync('chmod', ['-R', 'u+rwx', root]);
  fs.rmSync(root, { recursive: true });
});

function publish(text: string): string {
  const script = path.join(import.meta.dirname, 'unprivileged-process.ts');
  const args = ['--import', 'tsx', script, root, text, nobody];
  return execFileSync(process.execPath, args, { encoding: 'utf8' });
}

const site = () => ['a.html', 'CNAME', '.well-known/key'].map((file) => read(`out/${file}`));

test.each([
  ['a read-only site', 'out', 0o555],
  ['a site in a read-only folder', '.', 0o555],
  ["a site whose unreadable folder may hold the user's files", 'out/sub', 0],
])('%s stays as it was', (_, folder, mode) => {
  const before = list('out');
  fs.chmodSync(at(folder), mode);
  expect(publish('new')).toMatch(/^InputError: out: The output folder cannot be written: EACCES/);
  expect([list('.'), list('out'), site()]).toEqual([['out'], before, ['old', 'old', 'old']]);

  fs.chmodSync(at(folder), 0o755);
  expect([publish('new'), list('.'), site()]).toEqual(['', ['out'], ['new', 'old', 'old']]);
});

test('a read-only folder of the site is named as a leftover, and blocks no build', () => {
  fs.chmodSync(at('out/sub'), 0o555);
  for (const text of ['new', 'newer']) {
    const output = publish(text);
    const [leftover = ''] = list('.');
    expect(output).toContain(`warning: ${at(leftover)}: This leftover could not be deleted.`);
    expect([list(leftover), site()]).toEqual([['sub'], [text, 'old', 'old']]);
  }
});

test.each([0o555, 0o111, 0])("the user's folder with mode %i is kept as it is", (mode) => {
  fs.chmodSync(at('out/.well-known'), mode);
  expect([publish('new'), list('.')]).toEqual(['', ['out']]);
  expect(fs.statSync(at('out/.well-known')).mode & 0o777).toBe(mode);
  fs.chmodSync(at('out/.well-known'), 0o755);
  expect(site()).toEqual(['new', 'old', 'old']);
});

// Only root can give a folder to someone else.
test.runIf(isRoot)("another user's folder is copied, and stops the build if it is closed", () => {
  fs.chownSync(at('out/.well-known'), 0, 0);
  fs.chmodSync(at('out/.well-known'), 0o700);
  expect(publish('new')).toMatch(/^InputError: out: The output folder cannot be written: EACCES/);
  expect([list('.'), site()]).toEqual([['out'], ['old', 'old', 'old']]);

  fs.chmodSync(at('out/.well-known'), 0o755);
  expect(publish('new')).toContain('This leftover could not be deleted.');
  expect(site()).toEqual(['new', 'old', 'old']);
});

test('kept files come back from a read-only site that an earlier build put aside', () => {
  fs.renameSync(at('out'), at('aside'));
  publish('second');
  fs.renameSync(at('aside'), at('.out.provdoc-previous'));
  fs.chmodSync(at('.out.provdoc-previous'), 0o555);
  expect(publish('new')).toContain('This leftover');
  expect(site()).toEqual(['new', 'old', 'old']);
});
