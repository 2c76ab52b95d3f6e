import { expect, test } from 'vitest';
import type { Change } from '../../../src/diff/change.ts';
import { ComparisonRoutes } from '../../../src/routes/comparison-routes.ts';

function change(module: string, name: string, details: Partial<Change> = {}): Change {
  return {
    severity: 'compatible',
    kind: 'property-added',
    symbol: `demo:${module}:${name}`,
    subject: { kind: 'resource', name, module },
    steps: ['size'],
    path: 'size',
    before: null,
    after: 'string',
    reason: 'A new optional input.',
    ...details,
  };
}

const many = (count: number, make: (at: number) => Change) =>
  Array.from({ length: count }, (_, at) => make(at));

test.each([
  [change('', 'Disk'), '/c/#Disk.size:property-added'],
  [change('storage/v1', 'Disk'), '/c/#storage/v1/Disk.size:property-added'],
  [change('', 'Disk', { method: 'grow' }), '/c/#Disk.grow().size:property-added'],
  [change('', 'Disk', { steps: ['a b#'] }), '/c/#Disk.a_b%23:property-added'],
  [change('', 'Tier', { steps: [], member: 1, kind: 'name-changed' }), '/c/#Tier.1:name-changed'],
])('anchor %#', (only, href) => {
  expect(new ComparisonRoutes([only], '/c/').hrefOf(only)).toBe(href);
});

test('changes of one kind at one place each have an anchor', () => {
  const changes = many(3, () => change('', 'Disk'));
  const routes = new ComparisonRoutes(changes, '/c/');
  expect(new Set(changes.map((each) => routes.hrefOf(each))).size).toBe(3);
});

test('breaking symbols come first', () => {
  const changes = [change('', 'A'), change('', 'B'), change('', 'C', { severity: 'breaking' })];
  const { subjects } = new ComparisonRoutes(changes, '/c/');
  expect(subjects.map(({ anchor }) => anchor)).toEqual(['C', 'A', 'B']);
});

test('a large comparison splits by module, and a large module or symbol splits again', () => {
  const small = change('net', 'Link');
  const large = many(1500, (at) => change('', 'Disk', { steps: [`p${at}`] }));
  const routes = new ComparisonRoutes([...large, small], '/c/');
  expect(routes.pages.map(({ path }) => path)).toEqual([
    '',
    'part-1/',
    'part-2/',
    'part-3/',
    'net/',
  ]);
  expect(routes.pages.flatMap((page) => page.sections.flatMap(({ changes }) => changes))).toEqual([
    ...large,
    small,
  ]);
  expect(routes.hrefOf(small)).toBe('/c/net/#net/Link.size:property-added');
  expect(new Set(large.map((each) => routes.hrefOfSubject(each)))).toEqual(
    new Set(['/c/part-1/#Disk']),
  );
});
