import { describe, expect, it } from 'vitest';
import { diffReleases } from '../../../src/diff/index.ts';
import type { Constraints } from '../../../src/model/constraints.ts';
import type { KubernetesKind } from '../../../src/model/kubernetes.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import type { ApiSymbol } from '../../../src/model/symbol.ts';
import type { TypeRef } from '../../../src/model/types.ts';
import {
  call,
  crd,
  kind,
  limited,
  lines,
  list,
  primitive,
  property,
  release,
  resource,
  string,
  terraform,
  union,
} from './support.ts';

type Facts = Partial<Property>;

const [B, C, D] = ['breaking', 'compatible', 'docs'];
const rule = (text: string, message?: string) => limited({ rules: [{ rule: text, message }] });
const ranged = (constraints: Constraints) => ({ type: { ...primitive('integer'), constraints } });
const number = primitive('number');
const set: TypeRef = { kind: 'array', element: string, set: true };

function changeOf(side: 'inputs' | 'outputs', pair: (Facts | null)[], parts?: Partial<Release>) {
  const [before, after] = pair.map((facts) =>
    release([resource('Box', { [side]: facts ? [property('size', facts)] : [] })], parts),
  ) as [Release, Release];
  return diffReleases(before, after).map(({ severity, kind }) => `${severity} ${kind}`);
}

describe('a property', () => {
  it.each<[Facts | null, Facts | null, kind: string, onInput: string, onOutput: string]>([
    [null, {}, 'property-added', C, C],
    [null, { required: true }, 'property-added', B, C],
    [{}, null, 'property-removed', B, B],
    [{}, { required: true }, 'required-changed', B, C],
    [{ required: true }, {}, 'required-changed', C, B],
    [{}, { type: number }, 'type-changed', B, B],
    [{}, { type: list(string) }, 'type-changed', B, B],
    [{}, { type: union(string, number) }, 'type-changed', B, B],
    [{ type: union(string, number) }, {}, 'type-changed', B, B],
    [{}, { type: primitive('any') }, 'type-changed', B, B],
    [{ type: union(string, number) }, { type: primitive('any') }, 'type-changed', C, B],
    [
      { type: union(string, number, list(string)) },
      { type: union(string, number) },
      'type-changed',
      B,
      C,
    ],
    [{}, { type: { ...string, plain: true } }, 'type-changed', B, C],
    [{}, { default: 'a' }, 'default-changed', B, C],
    [{ default: 'a' }, { default: 'b' }, 'default-changed', B, C],
    [{ default: 'a' }, {}, 'default-changed', B, C],
    [{}, { environment: ['A'] }, 'default-changed', C, C],
    [{ environment: ['A'] }, {}, 'default-changed', B, C],
    [{}, { constant: 'a' }, 'constraint-changed', B, C],
    [{ constant: 'a' }, { constant: 'b' }, 'constraint-changed', B, B],
    [{}, { secret: true }, 'secret-changed', C, C],
    [{ secret: true }, {}, 'secret-changed', B, B],
    [{}, { replaceOnChange: 'sdk' }, 'replace-changed', B, B],
    [{ replaceOnChange: 'provider' }, {}, 'replace-changed', C, C],
    [{}, { immutable: true }, 'replace-changed', B, C],
    [{}, { csharpName: 'Extent' }, 'name-changed', B, B],
    [{}, { deprecation: '' }, 'deprecation-changed', C, C],
    [{ deprecation: 'Old.' }, { deprecation: 'Gone.' }, 'deprecation-changed', D, D],
    [{}, { description: 'Big.' }, 'description-changed', D, D],
    [{}, { example: 1 }, 'example-changed', D, D],
    [ranged({}), ranged({ maximum: 9 }), 'constraint-changed', B, C],
    [limited({ maxLength: 9 }), limited({ maxLength: 8 }), 'constraint-changed', B, C],
    [limited({ maxItems: 8 }), limited({ maxItems: 9 }), 'constraint-changed', C, C],
    [ranged({ minimum: 1 }), ranged({ minimum: 2 }), 'constraint-changed', B, C],
    [limited({ minProperties: 1 }), {}, 'constraint-changed', C, C],
    [
      ranged({ minimum: 1 }),
      ranged({ minimum: 1, exclusiveMinimum: true }),
      'constraint-changed',
      B,
      C,
    ],
    [ranged({ multipleOf: 4 }), ranged({ multipleOf: 2 }), 'constraint-changed', C, C],
    [limited({ pattern: 'a' }), limited({ pattern: 'b' }), 'constraint-changed', B, C],
    [limited({ pattern: 'a' }), {}, 'constraint-changed', C, C],
    [limited({ format: 'int32' }), limited({ format: 'int64' }), 'constraint-changed', C, C],
    [{}, limited({ nullable: true }), 'constraint-changed', C, B],
    [limited({ nullable: true }), {}, 'constraint-changed', B, C],
    [limited({ freeForm: true }), {}, 'constraint-changed', B, C],
    [{ type: list(string) }, { type: set }, 'constraint-changed', B, C],
    [{}, limited({ values: ['a'] }), 'constraint-changed', B, C],
    [limited({ values: ['a'] }), limited({ values: ['b', 'a'] }), 'enum-value-added', C, C],
    [limited({ values: ['a', 'b'] }), limited({ values: ['a'] }), 'enum-value-removed', B, C],
    [{}, rule('self > 1'), 'rule-changed', B, C],
    [rule('self > 1'), {}, 'rule-changed', C, C],
    [rule('self > 1', 'Small'), rule('self > 2', 'Small'), 'rule-changed', B, C],
    [rule('self > 1', 'Small'), rule('self>1', 'Too small'), 'rule-changed', D, D],
  ])('%j to %j is %s', (before, after, kind, onInput, onOutput) => {
    expect(changeOf('inputs', [before, after])).toEqual([`${onInput} ${kind}`]);
    expect(changeOf('outputs', [before, after])).toEqual([`${onOutput} ${kind}`]);
  });

  it.each<[Partial<Release>, Facts | null, Facts, string | undefined]>([
    [terraform, { block: true }, {}, 'breaking nesting-changed'],
    [terraform, { type: list(string) }, { type: set }, 'breaking type-changed'],
    [terraform, { type: number }, {}, 'breaking type-changed'],
    [terraform, {}, { secret: true }, 'breaking secret-changed'],
    [terraform, {}, { writeOnly: true }, 'breaking access-changed'],
    [terraform, {}, { computed: true }, 'compatible access-changed'],
    [terraform, { computed: true }, {}, 'breaking access-changed'],
    [terraform, { required: true }, { readOnly: true }, 'breaking access-changed'],
    [terraform, { readOnly: true }, { computed: true }, 'compatible access-changed'],
    [crd, null, { required: true, default: 'a' }, 'compatible property-added'],
    [crd, {}, { default: '' }, 'compatible default-changed'],
    [crd, {}, { immutable: true, ...rule('self == oldSelf') }, 'breaking rule-changed'],
    [crd, {}, limited({ minLength: 0 }), undefined],
    [crd, { default: { a: 1, b: 2 } }, { default: { b: 2, a: 1 } }, undefined],
  ])('in %j, %j to %j is %s', (parts, before, after, expected) => {
    expect(changeOf('inputs', [before, after], parts)).toEqual(expected ? [expected] : []);
  });
});

describe('a symbol', () => {
  const [a, b] = [property('a'), property('b')];
  const box = resource('Box');
  const crate = resource('Crate', { aliases: [box.token] });
  const get = (parts: Parameters<typeof call>[1]) => call('get', parts);
  const withMethod = resource('Box', { methods: [call('open')] });

  it.each<[string, ApiSymbol[], ApiSymbol[]]>([
    ['compatible symbol-added Box', [], [resource('Box', { inputs: [a] })]],
    ['breaking symbol-removed Box', [box], []],
    ['breaking symbol-renamed Crate', [box], [crate]],
    ['compatible symbol-added Crate', [box], [box, crate]],
    ['compatible symbol-renamed Box', [box], [{ ...crate, name: 'Box' }]],
    ['breaking alias-changed Crate', [crate], [resource('Crate')]],
    ['breaking kind-changed Box', [box], [{ ...box, kind: 'component' }]],
    ['compatible deprecation-changed Box', [box], [{ ...box, deprecation: 'Old.' }]],
    ['breaking access-changed Box', [{ ...box, state: [a] }], [box]],
    ['breaking metadata-changed Box', [box], [{ ...box, languages: ['go'] }]],
    ['compatible method-added Box', [box], [withMethod]],
    ['breaking method-removed Box', [withMethod], [box]],
    ['breaking type-changed get', [get({ returns: string })], [get({ outputs: [a] })]],
    ['breaking type-changed get', [get({ returns: string })], [get({ returns: number })]],
    ['breaking signature-changed get', [get({})], [get({ outputFormOnly: true })]],
    [
      'breaking signature-changed get',
      [get({ inputs: [a] })],
      [get({ inputs: [a], positional: true })],
    ],
    [
      'breaking signature-changed get',
      [get({ inputs: [a, b], positional: true })],
      [get({ inputs: [b, a], positional: true })],
    ],
  ])('gives %s', (expected, before, after) => {
    expect(lines(release(before), release(after))).toEqual([expected]);
  });

  it('changes its signature with its first argument', () => {
    expect(lines(release([get({})]), release([get({ inputs: [a] })]))).toEqual([
      'breaking signature-changed get',
      'compatible property-added get.a',
    ]);
  });

  it('has one change for what is alike in its lists, with the worst severity', () => {
    const everywhere = (size: Property) =>
      release([resource('Box', { inputs: [size], outputs: [size], state: [size] })]);
    const changes = diffReleases(
      everywhere(property('size', { required: true })),
      everywhere(property('size')),
    );
    expect(changes).toMatchObject([{ severity: B, lists: ['inputs', 'outputs', 'state'] }]);
  });
});

describe('a Kubernetes kind', () => {
  it.each<[Partial<KubernetesKind>, Partial<KubernetesKind>, string]>([
    [{ scope: 'Cluster' }, { scope: 'Namespaced' }, 'breaking scope-changed'],
    [{ served: true }, { served: false }, 'breaking served-changed'],
    [{ storage: true }, { storage: false }, 'compatible storage-changed'],
    [{ plural: 'boxs' }, { plural: 'boxes' }, 'breaking name-changed'],
    [{ shortNames: ['bx'] }, {}, 'breaking metadata-changed'],
    [{}, { subresources: ['scale'] }, 'compatible metadata-changed'],
  ])('%j to %j is %s', (before, after, expected) => {
    const changes = lines(release([kind('v1', before)], crd), release([kind('v1', after)], crd));
    expect(changes).toEqual([`${expected} Box`]);
  });

  it.each<[Partial<KubernetesKind>, string]>([
    [{ served: true }, B],
    [{ served: false, storage: true }, B],
    [{ served: false }, C],
  ])('gains and loses an API version that is %j', (facts, severity) => {
    const [one, two] = [release([kind('v1')], crd), release([kind('v1'), kind('v2', facts)], crd)];
    expect(lines(one, two)).toEqual(['compatible api-version-added Box']);
    expect(lines(two, one)).toEqual([`${severity} api-version-removed Box`]);
  });
});

it('refuses releases of different ecosystems', () => {
  expect(() => diffReleases(release([]), release([], crd))).toThrow(/cannot be compared/);
});
