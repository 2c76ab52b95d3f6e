import { describe, expect, it } from 'vitest';
import type { Constraints } from '../../../src/model/constraints.ts';
import type { JsonValue, Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import type { TypeRef } from '../../../src/model/types.ts';
import { contextOf } from '../../../src/values/stored.ts';
import { fromJson, type Value } from '../../../src/values/tree.ts';
import { validateSymbol } from '../../../src/values/validate.ts';
import {
  crd,
  enumeration,
  list,
  named,
  object,
  primitive,
  property,
  release,
  resource,
  string,
  terraform,
  union,
} from '../diff/support.ts';

const integer = primitive('integer');
const limited = (type: TypeRef, constraints: Constraints) => ({ type: { ...type, constraints } });
const port = named('Port');
const types = [
  object(
    'Port',
    property('name', { required: true }),
    property('number', { type: integer, default: 80 }),
  ),
  enumeration('Tier', { value: 'new' }, { value: 'old', deprecation: '' }),
];

/** `?` is a hole, `{ blocks }` a run of blocks, and the key `...` leaves an object open. */
function treeOf(json: JsonValue): Value {
  if (json === '?') return { kind: 'hole', line: 1 };
  if (Array.isArray(json)) return { kind: 'list', line: 1, items: json.map(treeOf) };
  if (json === null || typeof json !== 'object') return fromJson(json);
  const { blocks, '...': isOpen, ...rest } = json;
  if (Array.isArray(blocks))
    return { kind: 'list', line: 1, items: blocks.map(treeOf), isBlocks: true };
  const fields = new Map(Object.entries(rest).map(([name, it]) => [name, treeOf(it)]));
  return { kind: 'object', line: 1, fields, isOpen: isOpen === true };
}

type Row = [facts: Partial<Property>, value: JsonValue, findings: string[]];

const judgedIn =
  (parts: Partial<Release>, hasBlocks = false) =>
  (...[facts, a, expected]: Row) => {
    const symbol = resource('Box', { inputs: [property('a', facts)] });
    const context = contextOf(release([symbol, ...types], parts), { hasBlocks });
    const found = validateSymbol(context, treeOf({ a }), symbol).map(
      (it) =>
        `${it.path.join('.')} ${it.kind === 'constraint' ? it.keyword : it.kind}${it.isSure ? '' : '?'}`,
    );
    expect(found).toEqual(expected);
  };

describe('a manifest', () => {
  const rule = (rule: string, optionalOldSelf?: boolean) =>
    limited(port, { rules: [{ rule, optionalOldSelf }] });
  const keyed = limited(list(port), { listKeys: ['number'] });
  it.each<Row>([
    [{}, 1, ['a type']],
    [{}, '?', ['a type?']],
    [{ required: true }, null, ['a missing-field']],
    [{ type: port }, { nam: 'x' }, ['a.nam unknown-field', 'a.name missing-field']],
    [limited(port, { freeForm: true }), { name: 'x', other: 1 }, []],
    [limited(string, { maxLength: 1, format: 'date' }), 'ab', ['a format', 'a maxLength']],
    [limited(integer, { minimum: 1, exclusiveMinimum: true }), 1, ['a minimum']],
    [{ type: list(string) }, ['x', null], ['a.1 type']],
    [keyed, [{ name: 'x' }, { name: 'y', number: 80 }], ['a.1 repeat']],
    [keyed, [{ name: 'x' }, { name: 'y', number: 81 }], []],
    [{ type: union(integer, string) }, true, ['a type']],
    [
      limited(port, {
        choices: [{ count: 'none', options: [{ required: ['number'], forbidden: [] }] }],
      }),
      { name: 'x' },
      ['a combinations'],
    ],
    [rule('self.number > 80'), { name: '?' }, ['a.name type?', 'a rule']],
    [rule('self.name == "x"'), { name: '?' }, ['a.name type?', 'a rule?']],
    [rule('unheardOf(self)'), { name: 'x' }, ['a rule?']],
    [rule('self != oldSelf'), { name: 'x' }, []],
    [rule('oldSelf.hasValue() || self.name == "y"', true), { name: 'x' }, ['a rule']],
    [rule('oldSelf.hasValue() || self.name == "y"', true), { name: 'y' }, []],
  ])('with %j and %j gives %j', judgedIn(crd));
});

describe('HCL', () => {
  it.each<Row>([
    [{ type: integer }, '12', []],
    [{ type: integer }, '1.5', ['a type']],
    [{ readOnly: true }, 'x', ['a read-only']],
    [{ deprecation: '' }, 1, ['a deprecated']],
    [{ type: port, block: true }, { name: 'x' }, ['a nesting']],
    [{ type: port }, { blocks: [{ name: 'x' }] }, ['a nesting']],
    [{ type: port, block: true }, { blocks: [{ name: 1 }, { name: 2 }] }, ['a maxItems']],
    [
      { type: list(port), takesBlocks: true },
      { blocks: [{ '...': true }] },
      ['a.0.name missing-field?'],
    ],
    [{ type: { kind: 'array', element: string, set: true } }, ['x', 'x'], []],
  ])('with %j and %j gives %j', judgedIn(terraform, true));
});

describe('Pulumi YAML', () => {
  it.each<Row>([
    [{}, 1, []],
    [{ type: integer }, '1', ['a type']],
    [{ type: named('Tier') }, 'old', ['a deprecated']],
    [{ type: named('Tier') }, 'odd', ['a values']],
    [{ type: union(string, port) }, {}, ['a.name missing-field']],
    [{ type: named('Undefined') }, 1, ['a type?']],
    [{ constant: 'x' }, 'y', ['a values']],
  ])('with %j and %j gives %j', judgedIn({}));
});
