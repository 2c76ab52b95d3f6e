import { assert, expect, it } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import { excerptsOf } from '../../../src/examples/excerpt.ts';
import { dataOf } from '../../../src/examples/tree.ts';
import { objectTypesIn } from '../../../src/model/lookup.ts';
import type { Release } from '../../../src/model/release.ts';
import { kindWith } from '../../support/kubernetes.ts';
import { terraformRelease } from '../../support/terraform.ts';

const text = (more = '') => `{type: string, ${more}}`;
const object = (fields: string, more = '') => `{type: object, properties: {${fields}}, ${more}}`;
const spec = (fields: string, more = '') => kindWith(object(fields, more));
const breaks = (before: Release, after: Release) =>
  diffReleases(before, after).filter(({ severity }) => severity === 'breaking');
const s = text();

it.each([
  [`ecrRToken: ${s}`, `ecrToken: ${s}`, ['ecrToken']],
  [
    `a: ${text('description: "Deprecated in\\nfavor of Files."')}, files: ${s}`,
    `files: ${s}`,
    ['files'],
  ],
  [`a: ${text('description: Use files with it.')}, files: ${s}`, `files: ${s}`, [undefined]],
  [`a: ${s}`, `b: ${text('description: Replaces a.')}`, ['b']],
  [`tlsCert: ${s}`, `tls: ${object(`cert: ${s}`)}`, ['tls.cert']],
  [
    `key: ${s}, mode: ${s}`,
    `find: ${object(`mode: ${s}`)}, take: ${object(`key: ${s}, mode: ${s}`)}`,
    ['take.key', 'take.mode'],
  ],
  [`mode: ${s}`, `a: ${object(`mode: ${s}`)}, b: ${object(`mode: ${s}`)}`, [undefined]],
  [`name: ${s}`, `owner: ${object(`name: ${s}`)}`, [undefined]],
])('finds what replaces %s in %s', (before, after, expected) => {
  const found = breaks(spec(before), spec(after));
  expect(found.map(({ replacement }) => replacement?.join('.'))).toEqual(expected);
});

const ruled = (rule: string) =>
  spec(`a: ${s}, b: ${s}`, `x-kubernetes-validations: [{rule: "${rule}", message: Pick one}]`);

it.each([
  '(has(self.a) && !has(self.b)) || (!has(self.a) && has(self.b))',
  'has(self.a) != has(self.b)',
  '(has(self.a) ? 1 : 0) + (has(self.b) ? 1 : 0) == 1',
  '[has(self.a), has(self.b)].exists_one(x, x)',
  '[has(self.a), has(self.b)].filter(x, x).size() == 1',
])('lets %s pass only where the old field was required', (rule) => {
  expect(breaks(spec(`a: ${s}`, 'required: [a]'), ruled(rule))).toEqual([]);
  expect(breaks(spec(`a: ${s}`), ruled(rule))[0]?.reason).toContain('`Pick one`');
});

it('calls a value immutable that must equal its old self', () => {
  expect(breaks(spec(`a: ${s}`), ruled('self == oldSelf'))[0]?.reason).toContain('immutable');
});

it.each([
  ['kind', 'Box', []],
  ['kind', 'Crate', ['kind']],
  ['apiVersion', 'demo.dev/v2', ['apiVersion']],
])('compares an enum on the root %s of %s', (name, value, expected) => {
  const after = kindWith(s, { fields: `${name}: ${text(`enum: [${value}]`)}` });
  expect(breaks(kindWith(s), after).map(({ path }) => path)).toEqual(expected);
});

it.each([
  [text('example: p'), `{type: array, items: ${text('example: q')}}`, (old: unknown) => [old]],
  [s, '{type: integer}', Number],
])('keeps the data in code from %s to %s', (before, after, convert) => {
  const excerpt = (schema: string) => {
    const release = spec(`a: ${schema}`);
    const [symbol] = release.symbols;
    const root = symbol?.inputs.find(({ name }) => name === 'spec');
    assert(symbol && root);
    const properties = [root, ...objectTypesIn(release, root.type).flatMap((it) => it.properties)];
    return { release, symbol, properties, endsEmpty: false };
  };
  const [older, newer] = excerptsOf(excerpt(before), excerpt(after)).map(
    ({ fields }) => dataOf(fields).spec as { a: unknown },
  );
  expect(newer?.a).toEqual(convert(older?.a));
});

it.each([
  ['list', '`a[0].x` becomes `a.x`'],
  ['set', '`tolist(a)[0].x` becomes `a.x`'],
])('shows how a reference changes when a %s becomes one object', (kind, expected) => {
  const having = (type: unknown) =>
    terraformRelease({
      resource_schemas: { box: { block: { attributes: { a: { type, computed: true } } } } },
    });
  const item = ['object', { x: 'string' }];
  expect(breaks(having([kind, item]), having(item))[0]?.reason).toContain(expected);
});
