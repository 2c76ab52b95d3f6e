import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digestProgram } from '../../../src/build/cache/program.ts';
import { project } from '../sources/project.ts';

const manifest = (name: string, version: string, more = {}) =>
  JSON.stringify({ name, version, ...more });

function digestWith(changes: Record<string, string>): string {
  const root = project({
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
  return digestProgram(join(root, 'node_modules/tool'));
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
