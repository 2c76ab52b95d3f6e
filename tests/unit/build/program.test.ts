import { rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fingerprintOf } from '../../../src/build/compile/program.js';
import { project } from '../sources/project.ts';

const manifest = (name: string, version: string, more = {}) =>
  JSON.stringify({ name, version, ...more });

const digestIn = (root: string) =>
  fingerprintOf(join(root, 'node_modules/tool'), join(root, 'cache')).digest;

const digestWith = (changes: Record<string, string>) => digestIn(install(changes));

function install(changes: Record<string, string>): string {
  return project({
    'node_modules/tool/package.json': manifest('tool', '1', { dependencies: { near: '*' } }),
    'node_modules/tool/astro.config.mjs': '',
    'node_modules/tool/src/a.ts': '',
    'node_modules/tool/public/a.svg': '',
    'node_modules/near/package.json': near('1'),
    'node_modules/far/package.json': far('1'),
    ...Object.fromEntries(
      Object.entries(changes).map(([file, text]) => [`node_modules/${file}`, text]),
    ),
  });
}

const near = (version: string) =>
  manifest('near', version, { dependencies: { far: '*' }, optionalDependencies: { native: '*' } });
const far = (version: string) => manifest('far', version, { dependencies: { near: '*' } });

test.each([
  ['the code', { 'tool/src/a.ts': 'changed' }],
  ['a dependency', { 'near/package.json': near('2') }],
  ["a dependency's dependency", { 'far/package.json': far('2') }],
  ['a nearer copy', { 'near/node_modules/far/package.json': far('2') }],
])('the cache key changes with %s', (_, changes) => {
  expect(digestWith(changes)).not.toBe(digestWith({}));
});

test.each([
  ['the folder of the install', {}],
  ['where a package is put', { 'tool/node_modules/near/package.json': near('1') }],
  ["a machine's own binary", { 'native/package.json': manifest('native', '1') }],
  ["the project's other packages", { 'other/package.json': manifest('other', '1') }],
])('the cache key does not change with %s', (_, changes) => {
  expect(digestWith(changes)).toBe(digestWith({}));
});

test.each([
  ['an edit', 'tool/src/a.ts', 'changed'],
  ['a new file', 'tool/src/b.ts', ''],
  ['an upgrade', 'far/package.json', far('2.0')],
])('a kept fingerprint gives way to %s', (_, file, text) => {
  const root = install({});
  utimesSync(join(root, 'node_modules/tool/src'), 0, 0);
  expect(digestIn(root)).toBe(digestIn(root));
  writeFileSync(join(root, 'node_modules', file), text);
  expect(digestIn(root)).toBe(digestWith({ [file]: text }));
});

test('a kept fingerprint gives way when a link leads to another version', () => {
  const root = install({ 'one/package.json': far('1'), 'two/package.json': far('2.0') });
  const digests = ['one', 'two'].map((target) => {
    rmSync(join(root, 'node_modules/far'), { recursive: true });
    symlinkSync(target, join(root, 'node_modules/far'));
    return digestIn(root);
  });
  expect(digests).toEqual([digestWith({}), digestWith({ 'far/package.json': far('2.0') })]);
});
