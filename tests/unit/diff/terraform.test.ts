import { expect, test } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import { exampleOf } from '../../../src/examples/index.ts';
import { dataOf } from '../../../src/examples/tree.ts';
import { terraformRelease } from '../../support/terraform.ts';
import { lines } from './support.ts';

const resource = (block: object) => ({ resource_schemas: { box: { block } } });
const attribute = (type: unknown, flags = 'optional') => ({
  type,
  ...Object.fromEntries(flags.split(' ').map((flag) => [flag, true])),
});
const having = (type: unknown, flags?: string, others = {}) => ({
  attributes: { a: attribute(type, flags), ...others },
});
const blocks = (mode: string, block: object = having('string'), name = 'a') => ({
  block_types: { [name]: { nesting_mode: mode, block } },
});
const objects = (kind: string, members: object = { a: 'string' }) => [kind, ['object', members]];
const nested = { nested_type: { nesting_mode: 'set', ...having('string') }, optional: true };
const tuple = (...members: unknown[]) => having(['tuple', members], 'required');

const [access, type, nesting] = ['access', 'type', 'nesting'].map((it) => `${it}-changed box.a`);

// prettier-ignore
test.each<[string, object, object, string[]]>([
  ['computed to optional', having('bool', 'computed'), having('bool'), [`breaking ${access}`]],
  ['computed to optional and computed', having('bool', 'computed'), having('bool', 'optional computed'), [`compatible ${access}`]],
  ['computed to optional in a block', blocks('list', having('bool', 'computed')), blocks('list', having('bool')), [`compatible ${access}`, `breaking ${access}.a`]],
  ['required to optional', having('bool', 'required'), having('bool'), ['compatible required-changed box.a']],
  ['an optional and computed bool to string', having('bool', 'optional computed'), having('string', 'optional computed'), [`breaking ${type}`]],
  ['a required number to string', having('number', 'required'), having('string', 'required'), [`breaking ${type}`]],
  ['a bool to string in a block', blocks('set', having('bool')), blocks('set'), [`breaking ${type}.a`]],
  ['a write-only bool to string', having('bool', 'optional write_only'), having('string', 'optional write_only'), [`compatible ${type}`]],
  ['a block set to a set of objects', blocks('set'), having(objects('set')), [`compatible ${nesting}`]],
  ['a block list to a list of objects with a new member', blocks('list'), having(objects('list', { a: 'string', b: 'bool' })), [`compatible ${nesting}`, 'compatible property-added box.a.b']],
  ['blocks in blocks to objects', blocks('set', blocks('list')), having(objects('set', { a: objects('list') })), [`compatible ${nesting}`, `compatible ${nesting}.a`]],
  ['a block list to a set of objects', blocks('list'), having(objects('set')), [`breaking ${nesting}`]],
  ['a block set to a nested attribute', blocks('set'), { attributes: { a: nested } }, [`breaking ${nesting}`]],
  ['a set of objects that loses block syntax', having(objects('set')), having(objects('set'), 'optional', { b: nested }), [`breaking ${nesting}`, 'compatible property-added box.b']],
  ['a tuple in another order', tuple('string', 'bool'), tuple('bool', 'string'), [`breaking ${type}`]],
  ['a longer tuple', tuple('string'), tuple('string', 'string'), [`breaking ${type}`]],
  ['the same tuple', tuple('string', ['object', { a: 'bool' }]), tuple('string', ['object', { a: 'bool' }]), []],
])('%s', (_, before, after, expected) => {
  const found = lines(terraformRelease(resource(before)), terraformRelease(resource(after)));
  expect(found.sort()).toEqual(expected.sort());
});

test.each([
  nested,
  attribute(['object', {}]),
  attribute(['tuple', []]),
  attribute(objects('map')),
  attribute(['list', objects('list')]),
])('block syntax ends where any block has the attribute %j', (other) => {
  const beside = blocks('list', { attributes: { other } }, 'b');
  const before = { block_types: { ...blocks('set').block_types, ...beside.block_types } };
  const after = { ...having(objects('set')), ...beside };
  expect(lines(terraformRelease(resource(before)), terraformRelease(resource(after)))).toContain(
    `breaking ${nesting}`,
  );
});

test('nothing reads the settings of a provider', () => {
  const provider = (name: string) => terraformRelease({ provider: { block: having(name) } });
  expect(diffReleases(provider('bool'), provider('string'))).toMatchObject([
    { kind: 'type-changed', severity: 'compatible' },
  ]);
});

test.each([
  [{ a: 'string' }, { b: 'string' }, ['docs name-changed f.b']],
  [{ a: 'string' }, { b: 'bool' }, ['breaking type-changed f.b', 'docs name-changed f.b']],
  [{ a: 'string', b: 'string' }, { b: 'string', a: 'string' }, ['breaking signature-changed f']],
])('parameters %j to %j', (before, after, expected) => {
  const release = (types: object) => {
    const parameters = Object.entries(types).map(([name, of]) => ({ name, type: String(of) }));
    return terraformRelease({ functions: { f: { parameters, return_type: 'string' } } });
  };
  expect(lines(release(before), release(after)).sort()).toEqual(expected);
});

test('the example of a tuple has the type of each position', () => {
  const release = terraformRelease(resource(tuple('string', 'number', 'bool')));
  const boxes = release.symbols.filter(({ name }) => name === 'box');
  expect(boxes.map((box) => dataOf(exampleOf(release, box, 'minimal').fields))).toEqual([
    { a: [expect.any(String), expect.any(Number), expect.any(Boolean)] },
  ]);
});

const changesOf = (before: object, after: object) =>
  diffReleases(terraformRelease(resource(before)), terraformRelease(resource(after)));

test.each([
  ['token', 'optional write_only', ['sure']],
  ['token_wo', 'optional write_only', ['sure']],
  ['token', 'optional', ['may']],
  ['token_wo', 'optional', []],
])('%s becomes write-only beside an attribute that is %s: %j', (name, flags, expected) => {
  const box = (own: string) => having('string', flags, { [name]: attribute('string', own) });
  const found = changesOf(box('optional'), box('optional write_only'));
  expect(found.map(({ may }) => (may ? 'may' : 'sure'))).toEqual(expected);
});

test.each([
  ['tls.cert', 'cert', 'cert'],
  ['tls.cert', 'tls_cert', 'tls_cert'],
  ['tls.cert', 'auth.cert', 'auth.cert'],
  ['tls.name', 'name', undefined],
  ['tls.cert', 'cert auth.cert', undefined],
  ['tls.cert auth.cert', 'cert', undefined],
])('%s, gone where %s is new, has the successor %s', (before, after, expected) => {
  const box = (paths: string) => {
    const below = (parent: string) => {
      const own = paths.split(' ').filter((it) => it.replace(/\w+$/, '') === parent);
      const entries = own.map((it) => [it.slice(parent.length), attribute('string')] as const);
      return having('bool', 'optional', Object.fromEntries(entries));
    };
    const block = (name: string) => blocks('single', below(`${name}.`), name).block_types;
    return { ...below(''), block_types: { ...block('tls'), ...block('auth') } };
  };
  const removed = changesOf(box(before), box(after)).filter((it) => it.kind === 'property-removed');
  expect(removed.map((it) => it.replacement?.join('.'))).toEqual(
    before.split(' ').map(() => expected),
  );
});
