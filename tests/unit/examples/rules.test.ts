import { expect, test } from 'vitest';
import { manifestOf, text } from './support.ts';

const ruled = (...rules: string[]) => ({
  'x-kubernetes-validations': rules.map((rule) => ({ rule })),
});
const saying = (description: string) => ({
  properties: { a: { ...text, description }, b: text, c: text },
});

// A minimal `spec` is never empty: where nothing is required, it has the first field that may be set.
test.each<[string, object, minimal: string, full: string]>([
  ['nothing', {}, 'a', 'abc'],
  ['oneOf', { oneOf: [{ required: ['b', 'c'] }, { required: ['a'] }] }, 'a', 'ab'],
  ['anyOf', { anyOf: [{ required: ['b', 'c'] }] }, 'bc', 'abc'],
  ['not', { not: { required: ['a', 'b'] } }, 'a', 'ac'],
  ['a count of keys', { minProperties: 1, maxProperties: 2 }, 'a', 'ab'],
  ['a least count of keys', { minProperties: 2 }, 'ab', 'abc'],
  ['either', ruled('has(self.b) != has(self.c)'), 'b', 'ab'],
  ['both', ruled('has(self.b) && has(self.c)'), 'bc', 'abc'],
  ['a need for a later field', ruled('!has(self.a) || has(self.c)'), 'b', 'abc'],
  ['a read of an absent field', ruled('self.b.size() > 0'), 'b', 'abc'],
  ['a pattern in Go syntax', ruled("!has(self.a) || self.a.matches('(?i)^X\\\\z')"), 'b', 'bc'],
  ['a rule about change', ruled('has(self.a) && self == oldSelf'), 'a', 'abc'],
  ['a rule that nothing meets', ruled('has(self.a) && !has(self.a)'), 'a', 'abc'],
  ['an unknown function', ruled('self.frobnicate()'), 'a', 'abc'],
  ['a rule that does not parse', ruled('has(('), 'a', 'abc'],
  ['"conflicts with"', saying('Conflicts with `b`.'), 'a', 'ac'],
  ['"exclusive with"', saying('This is _mutually exclusive_ with `b` and `c`.'), 'a', 'a'],
  ['"cannot be used if"', saying("Cannot be used if 'b' is specified."), 'a', 'ac'],
  ['a conflict with one value', saying('Cannot be set when `b` is set to `off`.'), 'a', 'abc'],
  [
    '"a single option"',
    saying('`a` and `b` are mutually exclusive, and a single option must be used.'),
    'a',
    'ac',
  ],
  ['"only one of"', saying('Only one of `b` or `c` may be set.'), 'a', 'ab'],
  ['"exactly one of"', saying('Exactly one of `b`, `c` must be set.'), 'b', 'ab'],
])('%s', (_title, schema, minimal, full) => {
  const namesIn = (size: 'minimal' | 'full') => {
    const { data, isCut } = manifestOf(size, { ...saying(''), ...schema });
    expect(isCut).toBe(false);
    return Object.keys(data.spec ?? { missing: true }).join('');
  };
  expect([namesIn('minimal'), namesIn('full')]).toEqual([minimal, full]);
});

test.each<[string, object, object]>([
  [
    'another enum value',
    {
      required: ['mode'],
      properties: { mode: { ...text, enum: ['Off', 'On'] } },
      ...ruled("self.mode != 'Off'"),
    },
    { mode: 'On' },
  ],
  [
    'one of the fields that prose names by a prefix',
    {
      properties: {
        base: text,
        offset_days: { type: 'integer', description: "Set at least one of the 'offset_' fields." },
        offset_hours: { type: 'integer' },
      },
    },
    { offset_days: 7 },
  ],
  [
    'the field that a default calls for',
    {
      properties: { mode: { ...text, default: 'Pool' }, size: { type: 'integer' } },
      ...ruled("self.mode != 'Pool' || self.size + 1 > 2"),
    },
    { size: 10 },
  ],
  [
    'a nested field with an escaped name',
    {
      properties: { ref: { type: 'object', properties: { name: text, namespace: text } } },
      ...ruled('has(self.ref) && has(self.ref.__namespace__)'),
    },
    { ref: { name: 'example', namespace: 'default' } },
  ],
])('a minimal example takes %s', (_title, schema, spec) => {
  expect(manifestOf('minimal', schema).data.spec).toEqual(spec);
});

test('a field is left out when it breaks a rule of the enclosing list', () => {
  const items = { type: 'object', properties: { port: { type: 'integer' }, tls: text } };
  const listeners = { type: 'array', items, ...ruled('self.all(l, !has(l.tls))') };
  expect(manifestOf('full', { properties: { listeners } }).data.spec).toEqual({
    listeners: [{ port: 80 }],
  });
});
