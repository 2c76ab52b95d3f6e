import { expect, it } from 'vitest';
import type { Release } from '../../../src/model/release.ts';
import { skipsReleases } from '../../../src/model/version.ts';
import { CounterpartFinder } from '../../../src/routes/counterparts.ts';
import { identifyPages } from '../../../src/routes/page-identities.ts';
import { ReleaseRoutes } from '../../../src/routes/release-routes.ts';
import { crd, kind, named, object, property, release, resource } from '../diff/support.ts';

function follow(address: string, from: Release, to: Release): string | undefined {
  const [path = '', anchor = ''] = address.split('#');
  const places = (it: Release) => identifyPages(new ReleaseRoutes(it, '/'));
  const found = new CounterpartFinder(places(from), places(to)).find({ path, anchor });
  return found && [found.path, found.anchor || []].flat().join('#');
}

const user = (name: string) =>
  resource(name, { inputs: [property('lid', { type: named('Lid') })] });
const lid = object('Lid', property('hinge'));
const box = release([user('Box'), lid]);
const shared = release([user('Box'), user('Jar'), lid]);
const bare = release([resource('Box')]);
const renamed = release([resource('Crate', { aliases: ['demo:index:Box'] })]);
const kinds = (...versions: string[]) =>
  release(
    versions.map((it) => kind(it)),
    crd,
  );
const at = (version: string) => `resources/demo.dev/${version}/Box/`;

it.each([
  ['resources/Box/#lid', bare, renamed, 'resources/Crate/#lid'],
  ['resources/Crate/', renamed, bare, 'resources/Box/'],
  ['resources/Jar/', shared, box, undefined],
  ['resources/Box/types/#Lid.hinge', box, shared, 'types/#Lid.hinge'],
  ['types/#Lid', shared, box, 'resources/Box/types/#Lid'],
  ['resources/Box/types/#Lid', box, bare, 'resources/Box/#Lid'],
  [at('v1alpha1'), kinds('v1alpha1'), kinds('v1beta1', 'v1'), at('v1')],
  [at('v1beta1'), kinds('v1beta1'), kinds('v1beta1', 'v1'), at('v1beta1')],
  [`${at('v1beta1')}changes/`, kinds('v1beta1', 'v1'), kinds('v1'), at('v1')],
  ['modules/demo.dev/v1/', kinds('v1'), kinds('v2'), 'modules/demo.dev/'],
])('follows %s (case %#)', (address, from, to, expected) => {
  expect(follow(address, from, to)).toBe(expected);
});

it('finds each page of a release in that release', () => {
  const unserved = release([kind('v1'), kind('v2', { served: false })], crd);
  for (const one of [box, shared, unserved]) {
    const paths = new ReleaseRoutes(one, '/').pages.map(({ path }) => path);
    expect(paths.map((path) => follow(path, one, one))).toEqual(paths);
  }
});

it.each([
  ['1.2.0', '1.2.1', false],
  ['1.2.3', '1.3.0', false],
  ['0.11.0', '1.0.0', false],
  ['1.2.0', '2.0.0-beta.1', false],
  ['2.0.0-rc.1', '2.0.0', false],
  ['main', '3.0.0', false],
  ['1.2.0', '1.2.2', true],
  ['1.2.0', '1.3.1', true],
  ['0.11.0', '2.9.0', true],
  ['2.0.0-rc.1', '2.0.0-rc.3', true],
])('whether releases lie between %s and %s is %s', (older, newer, expected) => {
  expect(skipsReleases(older, newer)).toBe(expected);
});
