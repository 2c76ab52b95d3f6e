import { expect, test } from 'vitest';
import { fieldOf, hasHoles, itemsOf, toJson } from '../../../src/values/tree.ts';
import { readYaml } from '../../../src/values/yaml.ts';

test.each([
  ['a: 1\n---\n[.inf, "1", ~]', [{ a: 1 }, ['Infinity', '1', null]]],
  [
    '- &m { a: 1, b: 1 }\n- { b: 2, <<: *m }',
    [
      [
        { a: 1, b: 1 },
        { a: 1, b: 2 },
      ],
    ],
  ],
  ['{"<<": {"a": 1}}', [{ '<<': { a: 1 } }]],
  ['&k a: *k', [{ a: 'a' }]],
  ['# nothing', []],
  ['a:\n  b: [\n1,\n\t2\n  ]', [{ a: { b: [1, 2] } }]],
  ['a: "x\ny"', [{ a: 'x y' }]],
  ['a: [1,#c\n 2]#c', [{ a: [1, 2] }]],
  ['a: "\\\'"\t', [{ a: "'" }]],
])('reads %j', (text, documents) => {
  expect(readYaml(text).map(toJson)).toEqual(documents);
});

test('a field has the line of its name, and an empty item that of its list', () => {
  const list = fieldOf(readYaml('a: 1\nb:\n  - x\n  -\n', { firstLine: 10 })[0], 'b');
  expect([list, ...itemsOf(list)].map((value) => value?.line)).toEqual([11, 12, 11]);
});

test.each([
  ['a: {{ name }}', true],
  ['a: !Ref name', true],
  ['a: 1\na: 2', false],
])('only strict reading refuses %j', (text, isHole) => {
  expect(readYaml(text).some(hasHoles)).toBe(isHole);
  expect(() => readYaml(text, { isStrict: true })).toThrow();
});

test.each(['a: [\n1\n', 'a: "x\nb: 1\nc: "y"'])('what is left open stays an error: %j', (text) => {
  expect(() => readYaml(text)).toThrow();
});
