import { describe, expect, it } from 'vitest';
import {
  firstStepsOf,
  followSteps,
  followTyped,
  stepsOf,
} from '../../../src/query/property-path.ts';
import { AuthoredLinks } from '../../../src/routes/authored-links.ts';
import { PageAnchors } from '../../../src/routes/page-anchors.ts';
import { propertyWeight, treeBudget } from '../../../src/routes/page-weight.ts';
import { flattenTrees } from '../../../src/routes/property-tree.ts';
import { ReleaseRoutes } from '../../../src/routes/release-routes.ts';
import { pulumiRelease } from '../../support/releases.ts';

const text = { type: 'string' };
const ref = (name: string, module = 'index') => ({ $ref: `#/types/demo:${module}:${name}` });
const object = (properties: object) => ({ type: 'object', properties });

function thingPage(thing: object, types: object = {}) {
  const release = pulumiRelease({ resources: { 'demo:index:Thing': thing }, types });
  const routes = new ReleaseRoutes(release, '/');
  const page = routes.pages.find(({ path }) => path === 'resources/Thing/');
  if (!page) throw new Error('Thing has no page.');
  const anchors = new PageAnchors(release, page);
  const nodes = flattenTrees(anchors.roots());
  return { release, routes, page, anchors, nodes, ids: nodes.map((node) => node.anchor) };
}

describe('anchors', () => {
  it('go to the input; an output repeats it or, if it differs, gets its own', () => {
    const { anchors, ids } = thingPage({
      inputProperties: { same: text, other: text },
      properties: { same: text, other: { type: 'integer' } },
    });
    expect(
      anchors
        .list('inputs')
        .nodes.map((node) => node.anchor)
        .sort(),
    ).toEqual(['other', 'same']);
    expect(anchors.list('outputs').repeats.map((repeat) => repeat.anchor)).toEqual(['same']);
    expect(ids).toContain('other:outputs');
  });

  it('go to a property before a heading', () => {
    const { anchors } = thingPage({ inputProperties: { inputs: text } });
    expect([anchors.heading('inputs'), anchors.heading('outputs')]).toEqual([
      'inputs:section',
      'outputs',
    ]);
  });

  it('stay distinct when a name holds a dot or a space', () => {
    const { ids } = thingPage(
      { inputProperties: { a: ref('A'), 'a.b': text, 'c d': text } },
      { 'demo:index:A': object({ b: text }) },
    );
    expect(ids).toEqual(expect.arrayContaining(['a', 'a.b', 'a.b:2', 'c_d']));
  });

  it.each([
    ['#nestedblock--spec--max_size', '/resources/Thing/#spec.maxSize'],
    ['../r/thing.html', '/resources/Thing/'],
    ['../d/thing.html', undefined],
    ['#nothing', undefined],
  ])('are found for the authored link %s', (url, href) => {
    const { routes, page } = thingPage(
      { inputProperties: { spec: ref('Spec') } },
      { 'demo:index:Spec': object({ maxSize: text }) },
    );
    expect(new AuthoredLinks(routes).resolve(url, { whole: page })).toBe(href);
  });
});

describe('a tree', () => {
  it('stops where a type contains itself', () => {
    const { ids } = thingPage(
      { inputProperties: { a: ref('A') } },
      { 'demo:index:A': object({ b: ref('B') }), 'demo:index:B': object({ back: ref('A') }) },
    );
    expect(ids.filter((id) => id.startsWith('a'))).toEqual(['a', 'a.b', 'a.b.back']);
  });

  it('fills its budget level by level', () => {
    const levels = Array.from({ length: 40 }, (_, depth) => {
      const next = depth < 39 ? ref(`L${String(depth + 1)}`) : text;
      return [`demo:index:L${String(depth)}`, object({ x: next, y: next })] as const;
    });
    const { release, nodes, ids } = thingPage(
      { inputProperties: { a: ref('L0') } },
      Object.fromEntries(levels),
    );
    const weight = nodes.reduce(
      (sum, node) => sum + propertyWeight(release, node.property).bytes,
      0,
    );
    expect(weight).toBeLessThanOrEqual(treeBudget.bytes);
    expect(weight).toBeGreaterThan(treeBudget.bytes * 0.9);
    expect(ids).toEqual(expect.arrayContaining(['a.x.x.x.x.x', 'a.y.y.y.y.y']));
  });
});

describe('a type’s home', () => {
  it('is below its only user, else in its module', () => {
    const release = pulumiRelease({
      resources: {
        'demo:index:One': { inputProperties: { own: ref('Own'), shared: ref('Shared', 'net') } },
        'demo:index:Two': { properties: { shared: ref('Shared', 'net') } },
      },
      types: {
        'demo:index:Own': object({ inner: ref('Inner') }),
        'demo:index:Inner': object({ again: ref('Own') }),
        'demo:net:Shared': object({ leaf: ref('Leaf') }),
        'demo:index:Leaf': { type: 'string', enum: [{ value: 'a' }] },
        'demo:index:Unused': object({ a: text }),
      },
    });
    const routes = new ReleaseRoutes(release, '/');
    expect(release.types.map((type) => routes.href(type)).sort()).toEqual([
      '/modules/net/types/#Shared',
      '/resources/One/types/#Inner',
      '/resources/One/types/#Own',
      '/types/#Leaf',
      '/types/#Unused',
    ]);
  });

  it('continues on further pages when one is full', () => {
    const heavy = { ...object({ a: text }), description: 'word '.repeat(30_000) };
    const types = Object.fromEntries(['A', 'B', 'C'].map((name) => [`demo:index:${name}`, heavy]));
    const { release, routes } = thingPage({}, types);
    expect(release.types.map((type) => routes.href(type))).toEqual([
      '/types/#A',
      '/types/#B',
      '/types-2/#C',
    ]);
  });
});

describe('a path of names', () => {
  const { release, routes } = thingPage(
    { inputProperties: { first: ref('Node'), second: ref('Node') } },
    { 'demo:index:Node': object({ maxSize: text, next: ref('Node') }) },
  );
  const thing = release.symbols.find(({ name }) => name === 'Thing');
  if (!thing) throw new Error('There is no Thing.');

  it.each([
    ['first', '#first'],
    ['first.maxSize', '#first.maxSize'],
    ['second.max_size', '#second.maxSize'],
    ['first.next.maxSize', 'types/#Node.maxSize'],
  ])('leads from %s to its row', (path, href) => {
    const properties = followTyped(
      release,
      firstStepsOf(release, thing),
      path.split('.'),
    ).steps.map((it) => it.property);
    expect(routes.pathHref(thing, properties)).toBe(`/resources/Thing/${href}`);
  });

  it('ends at another spelling where wire names are asked for', () => {
    const first = stepsOf(thing.inputs, { owner: thing, side: 'input' });
    const steps = followSteps(release, first, ['first', 'max_size']);
    expect(steps.map(({ property }) => property.name)).toEqual(['first']);
  });
});
