import { expect, test } from 'vitest';
import { type Change, severities, type Severity } from '../../../src/diff/change.ts';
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

const fields = (count: number, name: string, severity: Severity) =>
  many(count, (at) => change('', name, { steps: [`${severity}${at}`], severity }));

test.each<[string, Partial<Record<Severity, number>>, string[]]>([
  ['all fits', { docs: 50, compatible: 50, breaking: 50 }, ['/c/ breaking compatible docs']],
  [
    'documentation does not fit',
    { docs: 700, compatible: 5, breaking: 5 },
    ['/c/ breaking compatible', '/c/part-1/ docs', '/c/part-2/ docs'],
  ],
  [
    'the API does not fit',
    { docs: 5, compatible: 400, accepted: 5, breaking: 400 },
    ['/c/ breaking accepted compatible', '/c/part-1/ compatible', '/c/part-2/ docs'],
  ],
  ['there is only documentation', { docs: 700 }, ['/c/ docs', '/c/part-1/ docs']],
])('the first page has the worst changes when %s', (_, counts, expected) => {
  const changes = severities
    .toReversed()
    .flatMap((severity) => fields(counts[severity] ?? 0, 'Disk', severity));
  const routes = new ComparisonRoutes(changes, '/c/');
  const pages = routes.pages.map((page) => {
    const href = routes.pageHref(page);
    const own = page.sections.flatMap((section) => section.changes);
    expect(new Set(own.map((each) => routes.hrefOf(each).split('#')[0]))).toEqual(new Set([href]));
    return { href, own };
  });
  expect(
    pages.map(({ href, own }) => [href, ...new Set(own.map((it) => it.severity))].join(' ')),
  ).toEqual(expected);
  expect(pages.flatMap(({ own }) => own)).toHaveLength(changes.length);
});

test("one symbol's many additions do not push another's break off the first page", () => {
  const late = change('net', 'Link', { severity: 'breaking' });
  const added = fields(900, 'Disk', 'compatible');
  const routes = new ComparisonRoutes([...fields(1, 'Disk', 'breaking'), ...added, late], '/c/');
  expect(routes.hrefOf(late)).toBe('/c/#net/Link.size:property-added');
  expect(routes.pages.map(({ sections }) => sections.map(({ anchor }) => anchor))).toEqual([
    ['Disk', 'net/Link'],
    ['Disk:2'],
  ]);
  expect(new Set(added.map((each) => routes.hrefOfSubject(each)))).toEqual(new Set(['/c/#Disk']));
});
