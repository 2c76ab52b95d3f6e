import { describe, expect, it } from 'vitest';
import { countBySeverity, severities } from '../../../src/diff/change.ts';
import { diffReleases } from '../../../src/diff/index.ts';
import type { Release } from '../../../src/model/release.ts';
import { kindWith } from '../../support/kubernetes.ts';

const [B, C] = ['breaking', 'compatible'];

function worst(before: Release, after: Release) {
  const counts = countBySeverity(diffReleases(before, after));
  return severities.find((severity) => counts[severity] > 0);
}

const text = (more = '') => `{type: string, ${more}}`;
const integer = (more = '') => `{type: integer, ${more}}`;
const object = (fields: string, more = '') => `{type: object, properties: {${fields}}, ${more}}`;
const [ab, abc] = [`a: ${text()}, b: ${text()}`, `a: ${text()}, b: ${text()}, c: ${text()}`];
const each = (names: string) => `[${Array.from(names, (name) => `{required: [${name}]}`).join()}]`;
const list = (more = '') => `{type: array, items: ${object(ab, 'required: [a]')}, ${more}}`;
const keyed = list('x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a]');
const keeps = 'x-kubernetes-preserve-unknown-fields: true';
const quantity = (preset: string) =>
  `{x-kubernetes-int-or-string: true, pattern: '^[0-9]+([KMGTPE]i|m)?$', default: ${preset}}`;

describe('a schema', () => {
  it.each([
    [text('anyOf: [{format: ipv4}, {format: ipv6}]'), text('anyOf: [{format: ipv4}]'), B],
    [text('anyOf: [{format: ipv4}]'), text('anyOf: [{format: ipv4}, {format: ipv6}]'), C],
    [text('format: ipv4'), text('anyOf: [{format: ipv4}, {format: ipv6}]'), C],
    [
      text('anyOf: [{enum: [p]}, {enum: [q]}]'),
      text('anyOf: [{enum: [q]}, {enum: [p]}]'),
      undefined,
    ],
    [text('anyOf: [{enum: [p]}, {enum: [q]}]'), text('enum: [p, q]'), C],
    [text('not: {enum: [p]}'), text('not: {enum: [p, q]}'), B],
    [text('not: {enum: [p, q]}'), text('not: {enum: [p]}'), C],
    [text('minLength: 1'), text('minLength: 1, allOf: [{minLength: 5}]'), B],
    [text('minLength: 5'), text('minLength: 1, allOf: [{minLength: 5}]'), undefined],
    [text('pattern: p'), text('pattern: p, allOf: [{pattern: q}]'), B],
    [object(ab), object(ab, 'allOf: [{properties: {a: {maxLength: 3}}}]'), B],
    [object(abc, `oneOf: ${each('ab')}`), object(abc, `oneOf: ${each('abc')}`), B],
    [object(ab, `oneOf: ${each('ab')}`), object(abc, `oneOf: ${each('abc')}`), C],
    [object(ab, `oneOf: ${each('ab')}`), object(ab, `oneOf: ${each('a')}`), B],
    [object(ab, `oneOf: ${each('ab')}`), object(ab, `anyOf: ${each('ab')}`), C],
    [object(abc, `anyOf: ${each('ab')}`), object(abc, `anyOf: ${each('abc')}`), C],
    [`{type: object, ${keeps}}`, `{type: object, ${keeps}, required: [a]}`, B],

    [keyed, list('x-kubernetes-list-type: atomic'), B],
    [list(), list('x-kubernetes-list-type: atomic'), undefined],
    [`{items: ${text()}, x-kubernetes-list-type: set}`, `{items: ${text()}}`, B],
    [object(ab), object(ab, 'x-kubernetes-map-type: atomic'), B],
    [object(ab), object(ab, 'x-kubernetes-map-type: granular'), undefined],

    [object(ab, keeps), object(abc, keeps), B],
    [object(ab, keeps), object(`${ab}, c: {${keeps}}`, keeps), B],
    [object(ab, keeps), object(`${ab}, c: {${keeps}, nullable: true}`, keeps), C],
    [object(ab), `{type: object, ${keeps}}`, C],
    [object(ab), '{type: object}', B],
    ['{type: object}', object(ab), C],
    [`{additionalProperties: ${text()}}`, '{type: object}', B],
    [`{additionalProperties: ${text()}}`, '{additionalProperties: true}', C],
    [`{type: object, ${keeps}}`, '{additionalProperties: true}', B],
    [object(ab, 'x-kubernetes-embedded-resource: true'), object(ab), B],

    [object('a: {default: p}'), object('a: {default: p}', 'required: [a]'), C],
    [object(ab, 'maxProperties: 2'), object(`${ab}, c: {default: p}`, 'maxProperties: 2'), B],
    [text('default: 1h'), text('default: 1h0m0s'), C],
    [text('default: 90s'), text('default: 1.5m'), C],
    [text('default: 1.1h'), text('default: 1h6m'), C],
    [text('default: -1h'), text('default: -1h0m0s'), C],
    [text('default: "0"'), text('default: 0s'), C],
    [text('default: -1h'), text('default: 1h'), B],
    [text('default: 1h'), text('default: 1h0m1s'), B],
    [text('default: 1Gi'), text('default: 1024Mi'), C],
    [quantity('1000m'), quantity('1'), C],
    [quantity('1Gi'), quantity('1000Mi'), B],
    [text(), text('nullable: true'), C],
    [text('nullable: true, allOf: [{enum: [p]}]'), text('nullable: true, enum: [p]'), B],
    [`{items: ${integer('default: 0')}}`, `{items: ${integer()}}`, B],
    [text('enum: [p]'), text('enum: [p], nullable: true'), B],

    [integer(), '{type: number}', C],
    [integer(), '{type: number, maximum: 3}', B],
    ['{type: number}', integer(), B],
    [text(), `{${keeps}, maxLength: 3}`, B],
    [text(), text('format: password'), C],
    [`{${keeps}}`, `{${keeps}, format: password}`, B],
    [text(), text('format: made-up'), C],
    [text(), text('format: date-time'), B],
    [text('format: uuid4'), text('format: uuid'), C],
    [text('enum: [p, pq]'), text('enum: [p, pq], pattern: ^p'), C],
    [text('enum: [p, q]'), text('enum: [p, q], pattern: ^p'), B],
    [integer('minimum: 0, maximum: 9'), integer('minimum: 0, maximum: 9, format: int32'), C],
    [integer('maximum: 9'), integer('maximum: 9, format: int32'), B],
    [integer('minimum: 0, maximum: 2147483648'), integer('format: int32'), B],
    [integer('multipleOf: 4'), integer('multipleOf: 2'), C],
    [integer(), integer('multipleOf: 1'), C],

    [integer('maximum: 9223372036854775807'), integer('maximum: 9223372036854775806'), B],
    [integer('maximum: 9223372036854775806'), integer('maximum: 9223372036854775807'), C],
    [integer('maximum: 100'), integer('maximum: 9223372036854775807'), B],
    [integer('maximum: 1'), integer('maximum: 1, allOf: [{maximum: 9223372036854775807}]'), B],
    [integer('default: 9007199254740993'), integer('default: 9007199254740992'), B],
    [integer('enum: [9007199254740993]'), integer('enum: [9007199254740992]'), B],
  ])('%s to %s is %s', (before, after, severity) => {
    expect(worst(kindWith(before), kindWith(after))).toBe(severity);
  });

  it('gives a big integer with all its digits', () => {
    const [before, after] = ['7', '6'].map((last) => `922337203685477580${last}`);
    const releases = [before, after].map((at) => kindWith(integer(`maximum: ${at}`)));
    expect(diffReleases(releases[0], releases[1])).toMatchObject([{ before, after }]);
  });
});

describe('a rewritten rule', () => {
  const ruled = (rule: string, more = '') =>
    kindWith(
      object(
        `${ab}, n: ${integer()}, l: ${list()}`,
        `x-kubernetes-validations: [{rule: "${rule}", ${more}}]`,
      ),
    );
  const unique = (outer: string, inner: string) =>
    `self.l.all(x, x.a == 'IP'${outer} ? self.l.exists_one(y, y.a == x.a${inner} && y.b == x.b) : true)`;

  it.each([
    [unique('', ''), unique(' && has(x.b)', ' && has(y.b)'), C],
    [unique(' && has(x.b)', ' && has(y.b)'), unique('', ''), B],
    ["self.a == 'p'", "!has(self.a) || self.a == 'p'", C],
    ["self.a == 'p'", "has(self.a) && self.a == 'p'", C],
    ["self.a == 'p'", "has(self.b) && self.a == 'p'", B],
    ["self.a == 'p'", "has(self.b) ? self.a == 'p' : true", C],
    ["self.a == 'p' || self.b == 'p'", "has(self.a) && (self.a == 'p' || self.b == 'p')", B],
    ["self.l.exists_one(x, x.a == 'p')", "self.l.exists_one(x, x.a == 'p' || has(x.b))", B],
    ["self.l.exists(x, x.a == 'p')", "self.l.exists(x, x.a == 'p' || has(x.b))", C],
    ['self.n <= 5', 'self.n < 10', C],
    ['self.n <= 5', 'self.n < 5', B],
    ["self.a in ['p']", "self.a in ['p', 'q']", C],
    ['self.n > 0 && self.n > oldSelf.n', 'self.n > 0', B],
  ])('%s to %s is %s', (before, after, severity) => {
    expect(worst(ruled(before), ruled(after))).toBe(severity);
  });

  it.each([
    ['optionalOldSelf: true', B],
    ['messageExpression: self.a', 'docs'],
  ])('that gains %s is %s', (entry, severity) => {
    expect(worst(ruled('self == oldSelf'), ruled('self == oldSelf', entry))).toBe(severity);
  });
});

describe('a definition', () => {
  const subresource = 'subresources: {status: {}}';
  const scale = (path: string) => ({
    version: `subresources: {scale: {specReplicasPath: ${path}}}`,
  });
  const status = (more: string, version = '') => ({ fields: `status: ${text(more)}`, version });

  it.each([
    [{}, { version: subresource }, B],
    [{}, scale('.spec.n'), C],
    [scale('.spec.n'), scale('.spec.m'), B],
    [{}, { fields: `status: ${object(ab, 'required: [a]')}` }, C],
    [status(''), status('maxLength: 3'), B],
    [status('', subresource), status('maxLength: 3', subresource), C],
    [{ spec: 'preserveUnknownFields: true' }, { spec: 'preserveUnknownFields: false' }, B],
    [{ apiVersion: 'v1beta1' }, {}, B],
    [{ apiVersion: 'v1beta1', spec: 'preserveUnknownFields: false' }, {}, undefined],
    [{}, { names: 'singular: box, listKind: BoxList' }, undefined],
    [{}, { names: 'singular: crate' }, B],
    [{}, { names: 'listKind: Boxes' }, B],
    [{ spec: 'conversion: {strategy: Webhook}' }, { spec: 'conversion: {strategy: None}' }, C],
    [{}, { fields: `metadata: ${object(`generateName: ${text('maxLength: 3')}`)}` }, B],
  ])('%j to %j is %s', (before, after, severity) => {
    expect(worst(kindWith(text(), before), kindWith(text(), after))).toBe(severity);
  });
});
