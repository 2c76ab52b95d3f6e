import { expect, it } from 'vitest';
import { followAddress } from '../../../src/document/claimed-links.ts';
import { PageContext } from '../../../src/document/page-context.ts';
import { ReleaseContext } from '../../../src/document/release-context.ts';
import { addressesIn, addressKey } from '../../../src/routes/reference-pages/claims.ts';
import { landingPath } from '../../../src/routes/reference-pages/landing-path.ts';
import { ReferenceTargets } from '../../../src/routes/reference-pages/targets.ts';
import { ReleaseRoutes } from '../../../src/routes/release-routes.ts';
import { assignProviderPaths } from '../../../src/routes/site-routes.ts';
import { contextOf } from '../../support/documents.ts';
import { pulumiRelease } from '../../support/releases.ts';

const prefix = 'https://docs.test/ref';

it.each([
  [`[Reference Page](${prefix}/box#lid).`, ['ref/box#lid']],
  [`See ${prefix}/box/. Or <http://DOCS.test/ref/a%20b/index.html?x#c>`, ['ref/box', 'ref/a b#c']],
  [`(${prefix}/box_(old))`, ['ref/box_(old)']],
  [`${prefix}erence/box https://docs.test.evil/ref/box ${prefix}/../box ${prefix}/{name}`, []],
])('finds the claimed URLs in %s', (text, keys) => {
  expect(addressesIn(text, [prefix]).map(addressKey)).toEqual(keys);
});

const cites = (...urls: string[]) => ({
  type: 'string',
  description: urls.map((url) => `[Reference Page](${prefix}/${url})`).join(' '),
});
const release = pulumiRelease({
  resources: {
    'demo:index:Attic': { inputProperties: { lid: { $ref: '#/types/demo:index:Lid' } } },
    'demo:index:Box': {
      inputProperties: {
        lid: { $ref: '#/types/demo:index:Lid' },
        paint: cites('box#colour', 'painting'),
        straps: cites(),
        weight: cites(),
      },
      properties: { fastener: cites('box#hinge'), label: cites('box#tag') },
    },
    'demo:index:Crate': cites('wooden', 'all#crate'),
    'demo:index:Shelf': {
      inputProperties: {
        load: {
          type: 'string',
          description: `A [box](${prefix}/box#full) by [weight](${prefix}/box#weight). See [the CLI](${prefix}/cli#install).`,
        },
        stop: cites('box#stop'),
      },
    },
    'demo:upper:Attic': {},
  },
  functions: {
    'demo:index:getBox': {
      ...cites('box', 'box#strap', 'box#prose'),
      inputs: { properties: { code: cites('box#tag'), weight: cites('box#mass') } },
    },
    'demo:index:getShelf': cites('shelf'),
  },
  types: {
    'demo:index:Lid': {
      type: 'object',
      properties: { colour: cites('box#colour'), joint: cites('box#hinge') },
    },
  },
});

it.each([
  ['box', '', 'Box/', 'a resource wins over a function'],
  ['shelf', '', 'Shelf/', 'even when only the function cites it'],
  ['wooden', '', 'Crate/', 'a page need not be named after its resource'],
  ['painting', '', 'Box/#paint', 'a page can be about one property'],
  ['all', 'crate', 'Crate/', 'a fragment can be about a resource'],
  ['box', 'colour', 'Box/#paint', 'the shallowest path wins'],
  ['box', 'hinge', 'Box/#lid.joint', "an input wins, and a shared type is the page's own"],
  ['box', 'tag', 'Box/#label', "a resource's output wins over a function's input"],
  ['box', 'mass', 'Box/#weight', "a function's property stands for the resource's"],
  ['box', 'strap', 'Box/#straps', 'a name is matched in the plural'],
  ['box', 'full', 'Box/', 'a mention leads to the thing, and not to what mentions it'],
  ['box', 'weight', 'Box/#weight', 'or to its property of that name'],
  ['box', 'stop', 'Shelf/#stop', 'a Reference Page link is about its own property'],
  ['box', 'prose', undefined, 'nothing is guessed'],
  ['box', 'top', 'Attic/#lid.colour', 'an override wins'],
])('%s#%s leads to %s: %s', (page, fragment, href) => {
  const targets = new ReferenceTargets(release, {
    prefixes: [prefix],
    overrides: [['box#top', 'demo:index:Attic#lid.colour']],
  });
  const place = targets.find({ page: `ref/${page}`, fragment });
  const routes = new ReleaseRoutes(release, '/');
  expect(place && routes.pathHref(place.symbol, place.steps)).toBe(href && `/resources/${href}`);
});

it('a name that only one resource has is answered without being cited', () => {
  const claims = { prefixes: [prefix], overrides: [] };
  const names = new ReferenceTargets(release, claims).names();
  expect(names.sort()).toEqual(['box', 'crate', 'shelf']);
});

it.each([
  ['ref/box', '/', 'ref/box'],
  ['ref/box', '/ref/', 'box'],
  ['ref/box', '/re/', 'ref/box'],
  ['demo/ref/box', '/', 'demo/ref/box'],
  ['ref', '/ref/', undefined],
  ['Search', '/', undefined],
  ['demo', '/', undefined],
  ['demo/1.0.0/box', '/', undefined],
  ['ref/../../box', '/', undefined],
  ['ref/a\\b', '/', undefined],
])('%s is answered below %s at %s', (page, base, expected) => {
  const providers = assignProviderPaths([{ name: 'demo', releases: [{ version: '1.0.0' }] }]);
  const { path, fault } = landingPath(page, base, providers);
  expect(fault ? undefined : path).toBe(expected);
});

it.each([
  ['cli#install', `${prefix}/cli#install`],
  ['unheard-of', `${prefix}/unheard-of`],
  ['wooden', '/demo/1/resources/Crate/'],
  ['box#prose', '/demo/1/resources/Box/'],
])('a link to %s leads to %s', (path, href) => {
  const referenceClaims = { prefixes: [prefix], overrides: [] };
  const context = new ReleaseContext(release, { ...contextOf(release).info, referenceClaims });
  const page = new PageContext(context, context.routes.pages[0]);
  expect(followAddress(page, `${prefix}/${path}`)).toBe(href);
});
