import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Claims, toSegment, withAnchor } from '../../../src/routes/names.ts';
import { ReleaseRoutes } from '../../../src/routes/release-routes.ts';
import { assignProviderPaths } from '../../../src/routes/site-routes.ts';
import { pulumiRelease } from '../../support/releases.ts';

it.each([
  ['Bucket', 'Bucket'],
  ['1.2.0-rc.1+build', '1.2.0-rc.1+build'],
  ['..', '_2e_2e'],
  ['a/b', 'a_2fb'],
  ['index.html', 'index_2ehtml'],
  ['two words', 'two-words'],
  ['', '_'],
])('makes %j the segment %s', (name, segment) => {
  expect(toSegment(name)).toBe(segment);
});

it('makes any name a short segment that needs no escaping and cannot climb', () => {
  const names = fc.string({
    unit: fc.constantFrom('.', '/', '\\', '%', '#', 'a', 'é', '😀', ' ', '\0'),
    maxLength: 200,
    size: 'max',
  });
  fc.assert(
    fc.property(names, (name) => {
      expect(toSegment(name)).toMatch(/^(?!\.)[\w.+-]{1,120}(?<!\.)$/);
    }),
    { seed: 1 },
  );
});

it('escapes an anchor in a link', () => {
  expect(withAnchor('/a/', 'b.c#d%"')).toBe('/a/#b.c%23d%25%22');
});

it('numbers paths that differ only in case, but not such anchors', () => {
  const claimAll = (claims: Claims) => ['a', 'A', 'a-2', 'a'].map((name) => claims.claim(name));
  expect(claimAll(Claims.ofPaths())).toEqual(['a', 'A-2', 'a-2-2', 'a-3']);
  expect(claimAll(Claims.ofAnchors())).toEqual(['a', 'A', 'a-2', 'a:2']);
});

it('keeps providers and versions off the site’s own paths', () => {
  const providers = ['aws', 'AWS', 'search'].map((name) => ({
    name,
    releases: [{ version: '1.0.0' }, { version: 'latest' }],
  }));
  const paths = assignProviderPaths(providers).map((assigned) => assigned.paths);
  expect(paths.map(({ latest }) => latest)).toEqual([
    'aws/latest/',
    'AWS-2/latest/',
    'search-2/latest/',
  ]);
  expect(paths[0]?.releases.map(({ path }) => path)).toEqual(['aws/1.0.0/', 'aws/latest-2/']);
});

it('gives modules, resources and functions of one name a page each', () => {
  const release = pulumiRelease({
    resources: { 'demo:index:net': {}, 'demo:net/v1:Index': {}, 'demo:index:Net': {} },
    functions: { 'demo:index:net': {} },
  });
  const routes = new ReleaseRoutes(release, '/demo/1/');
  const paths = routes.pages.map(({ path }) => path.toLowerCase());
  expect(paths.filter((path) => path !== 'provider/').sort()).toEqual([
    '',
    'functions/net/',
    'modules/net/',
    'modules/net/v1/',
    'resources/net-2/',
    'resources/net/',
    'resources/net/v1/index/',
  ]);
  const nested = routes.pages.filter(({ path }) => path.endsWith('/Index/'));
  expect(
    nested.flatMap((page) => routes.ancestorsOf(page)).map((page) => routes.pageHref(page)),
  ).toEqual(['/demo/1/', '/demo/1/modules/net/', '/demo/1/modules/net/v1/']);
});
