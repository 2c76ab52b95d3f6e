import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesBelow } from '../../src/build/folders.ts';
import { digestOf } from '../../src/build/cache/work-files.ts';
import { SITE_MARKER } from '../../src/input/sources/site-marker.ts';
import { sampleDir, Workspace } from '../support/provdoc.ts';

const [first, second] = [new Workspace(), new Workspace()];
const workDir = path.join(first.dir, '.provdoc');
let site: string;
let original: Record<string, string>;

function contentsOf(dir: string): Record<string, string> {
  return Object.fromEntries(
    filesBelow(dir).map((file) => [file, digestOf(readFileSync(path.join(dir, file)))]),
  );
}

async function rebuild(...args: string[]): Promise<string> {
  const { status, stderr } = await first.run('build', sampleDir, '--out', 'site', ...args);
  expect(status, stderr).toBe(0);
  return stderr;
}

beforeAll(async () => {
  site = await first.build(sampleDir);
  original = contentsOf(site);
});

afterAll(() => [first, second].forEach((workspace) => workspace.remove()));

test('script and CSS stay below 40 KB gzipped, and a resource page below 25 KB', () => {
  const gzipped = (file: string) => gzipSync(readFileSync(path.join(site, file))).length;
  const named = (file: string, pattern: RegExp) =>
    [...readFileSync(path.join(site, file), 'utf8').matchAll(pattern)].map(
      ([, name]) => `assets/${name}`,
    );
  const weightWithImports = (entries: string[]) => {
    const files = new Set(entries);
    for (const file of files) {
      for (const next of named(file, /(?:from|import)"\.\/([^"]+)"/g)) files.add(next);
    }
    return [...files].reduce((sum, file) => sum + gzipped(file), 0);
  };
  const page = 'lockbox/latest/resources/Vault/index.html';
  const atOnce = named(page, /"\/assets\/([^"]+\.(?:js|css))"/g);
  // The 404 page, the compare page and Markdown in another language have scripts of their own.
  const whileReading = Object.keys(original).filter((it) =>
    /^assets\/(surfaces|card)-\w+\./.test(it),
  );
  expect([atOnce.length, whileReading.length]).toEqual([3, 2]);
  expect(weightWithImports([...atOnce, ...whileReading])).toBeLessThan(40_000);
  expect(gzipped(page)).toBeLessThan(25_000);
});

test('an unchanged site is left as it is', async () => {
  expect(await rebuild()).not.toMatch(/Rendering|Publishing/);
});

test('a site that was tampered with is restored from the cache, byte for byte', async () => {
  const timeOf = (file: string) => statSync(path.join(site, file)).mtimeMs;
  const files = filesBelow(site);
  const times = files.map(timeOf);
  writeFileSync(path.join(site, 'index.html'), 'changed');
  expect(await rebuild()).not.toContain('Rendering');
  expect(contentsOf(site)).toEqual(original);
  const written = files.filter((file, at) => timeOf(file) !== times[at]);
  expect(written).toEqual([SITE_MARKER, 'index.html']);
});

test('a damaged cache is noticed', async () => {
  for (const file of filesBelow(workDir)) {
    const bytes = readFileSync(path.join(workDir, file));
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(path.join(workDir, file), bytes);
  }
  rmSync(site, { recursive: true });
  await rebuild();
  expect(contentsOf(site)).toEqual(original);
});

test('lost bytes are rendered again, though the cache still lists them', async () => {
  for (const lost of [site, path.join(workDir, 'contents')]) rmSync(lost, { recursive: true });
  expect(await rebuild()).toContain('Rendering');
  expect(contentsOf(site)).toEqual(original);
});

test('a changed option is noticed', async () => {
  await rebuild('--base', '/docs/');
  expect(readFileSync(path.join(site, 'lockbox/1.0.0/index.html'), 'utf8')).toContain(
    '"/docs/lockbox/1.0.0/',
  );
});

test('shards, built cold in another folder, merge into the very same site', async () => {
  for (const index of [1, 2]) {
    await second.run('build', sampleDir, '--shard', `${index}/2`, '--out', `part${index}`);
    expect(readdirSync(path.join(second.dir, `part${index}`))).toContain('lockbox');
  }
  const incomplete = await second.run('merge', 'part1', '--out', 'merged');
  expect(incomplete).toMatchObject({ status: 2, stderr: expect.stringContaining('missing: 2') });

  expect(await second.run('merge', 'part1', 'part2', '--out', 'merged')).toMatchObject({
    status: 0,
  });
  expect(contentsOf(path.join(second.dir, 'merged'))).toEqual(original);
  expect(filesBelow(path.join(second.dir, 'part1')).length).toBeLessThan(
    Object.keys(original).length,
  );
});

test('a shard is no site, and one that has lost bytes is refused', async () => {
  expect((await second.run('check', 'part1')).stderr).toContain('provdoc merge');
  const file = filesBelow(path.join(second.dir, 'part2')).findLast((name) =>
    name.endsWith('.html'),
  );
  second.write(`part2/${file}`, '');
  const { status, stderr } = await second.run('merge', 'part1', 'part2', '--out', 'merged');
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${file} is missing or changed`)]);
  expect(contentsOf(path.join(second.dir, 'merged'))).toEqual(original);
});

test('shards of different builds are refused', async () => {
  await first.run('build', sampleDir, '--base', '/docs/', '--shard', '2/2', '--out', 'part2');
  const { status, stderr } = await second.run('merge', 'part1', path.join(first.dir, 'part2'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('different builds')]);
});
