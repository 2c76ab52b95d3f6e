import { expect, it } from 'vitest';
import { compareVersions, latestOf, normalizeVersion } from '../../../src/model/version.ts';

it.each([
  ['numbers', '0.9.0 v0.10.0 1 1.2 1.10 2.0.0+build.5 1!0.1'],
  [
    'semver',
    '1.0.0-1 1.0.0-alpha 1.0.0-alpha.1 1.0.0-alpha.beta 1.0.0-beta.2 1.0.0-beta.11 1.0.0-rc9 1.0.0-rc10 1.0.0',
  ],
  [
    'PEP 440',
    '1.0.dev1 1.0a1.dev1 1.0a1 1.0a12 1.0b2 1.0b2.post3 1.0rc1 1.0 1.0.post1.dev1 1.0.post1 1.1.dev1',
  ],
  ['both', '2.45.0 2.46.0-alpha.1 2.46.0a1718304255 2.46.0-beta.1 2.46.0 2.47.0'],
  ['labels', 'main nested-types tf0.12 0.0.1-alpha'],
])('orders %s', (_, list) => {
  const versions = list.split(' ');
  for (const [i, left] of versions.entries()) {
    for (const [j, right] of versions.entries()) {
      expect(Math.sign(compareVersions(left, right)), `${left} ${right}`).toBe(Math.sign(i - j));
    }
  }
});

it.each([
  ['1.0.0 2.0.0-rc.1 2.0.0a1 2.0.dev1 main', '1.0.0'],
  ['1.0.post1 1.0', '1.0.post1'],
  ['1.0.0-rc.2 main 1.0.0-rc.1', '1.0.0-rc.2'],
  ['unversioned', 'unversioned'],
])('takes the latest of %s to be %s', (list, version) => {
  expect(latestOf(list.split(' ').map((label) => ({ version: label })))).toEqual({ version });
});

it.each([
  ['v1.2.0', '1.2.0'],
  ['V2', '2'],
  ['vnext', 'vnext'],
])('normalizes %s to %s', (label, expected) => {
  expect(normalizeVersion(label)).toBe(expected);
});
