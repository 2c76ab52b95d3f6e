import { expect, test } from 'vitest';
import { gapOf } from '../../../src/diff/gaps.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import { chartRelease } from '../../support/chart-release.ts';

const closed = (properties: object) => ({ additionalProperties: false, properties });
const typed = (type: string) => ({ properties: { a: { type } } });

function breaks(before: string, after: string, ...rest: [schema?: object, chart?: object]) {
  const changes = diffReleases(chartRelease(before), chartRelease(after, ...rest));
  return changes.filter(({ severity }) => severity === 'breaking');
}

test.each<[string, string, object | undefined, string[]]>([
  ['a: 1\nb: 1', 'b: 1', undefined, ['may property-removed']],
  ['a: 1\nb: 1', 'b: 1', { properties: { b: {} } }, ['may property-removed']],
  ['a: 1\nb: 1', 'b: 1', closed({ b: {} }), ['sure property-removed']],
  ['a: []', 'a: {}', undefined, ['may type-changed']],
  ['a: []', 'a: {}', typed('object'), ['sure type-changed']],
  ['a: false', 'a: { enabled: false }', undefined, ['may type-changed']],
  ['a:', 'a: ""', undefined, []],
  ['a: 1', 'a: 2', undefined, ['sure default-changed']],
  ['resources: { a: 1 }', 'resources: { a: 1, b: 1 }', undefined, []],
  ['image: { tag: a, digest: "" }', 'image: { tag: b, digest: "sha256:1" }', undefined, []],
  ['image: shop:1', 'image: shop:2@sha256:1f', undefined, []],
  ['image: shop:1', 'image: store:1', undefined, ['sure default-changed']],
  ['image: { registry: "a:1" }', 'image: { registry: "a:2" }', undefined, ['sure default-changed']],
  ['a: [{ image: "b:1" }]', 'a: [{ image: "b:2" }]', undefined, []],
  ['version: 1.2.3', 'version: 1.3.0', undefined, []],
  ['apiVersion: v1beta1', 'apiVersion: v1', undefined, ['sure default-changed']],
])('%j to %j under %j', (before, after, schema, expected) => {
  const found = breaks(before, after, schema).map((it) => `${it.may ? 'may' : 'sure'} ${it.kind}`);
  expect(found).toEqual(expected);
});

test.each([
  ['dnsPolicy: a', 'web: { dnsPolicy: a }', 'moved to `web.dnsPolicy`.'],
  ['port: 1', 'a: { port: 1 }\nb: { port: 1 }', 'moved to `a.port` or `b.port`.'],
  ['installCRDs: true', 'crds: { install: true }', 'moved to `crds.install`.'],
  ['a: { tls: { x: 1, y2: 1 }, b: 1 }', 'a: { b: 1 }\nc: { tls: { x: 1, y2: 1 } }', '`c.tls`.'],
  ['kraft: { clusterId: a }', 'clusterId: a', 'moved: `clusterId` to `clusterId`.'],
  [
    'job: { image: { tag: a } }\na: {x: 1}\nb: {x: 1}',
    'a: { x: 1, image: { tag: a } }\nb: { x: 1, image: { tag: a } }',
    'in silence.',
  ],
  ['enabled: true', 'web: { enabled: true }', 'in silence.'],
  ['username: a', 'name: a', 'in silence.'],
])('%j to %j says where the key went', (before, after, end) => {
  expect(breaks(before, after).map(({ reason }) => reason.slice(-end.length))).toEqual([end]);
});

test('keys that pass to a subchart that is not at hand are not removed', () => {
  const chart = { dependencies: [{ name: 'db', version: '1.0.0' }] };
  const found = breaks('db: { size: 1, user: a }', 'db: { size: 1 }', undefined, chart);
  expect(found).toMatchObject([{ may: true, kind: 'type-changed' }]);
  expect(found[0]?.reason).toContain('not at hand');
});

test('the keys of `global` may pass to a subchart that is not at hand', () => {
  const chart = { dependencies: [{ name: 'db', version: '1.0.0' }] };
  const found = breaks('global: { region: a }', 'global: {}', undefined, chart);
  expect(found.map(({ reason }) => reason)).toEqual([expect.stringContaining('not at hand')]);
});

test('a chart without a schema is compared in full', () => {
  expect(gapOf([chartRelease('a: 1'), chartRelease('a: 1')])).toBeUndefined();
});
