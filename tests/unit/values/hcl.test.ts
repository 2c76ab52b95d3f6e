import { expect, test } from 'vitest';
import { readHcl, readTemplate } from '../../../src/values/hcl/index.ts';
import { namesIn } from '../../../src/values/hcl/formula.ts';
import { fieldOf, toJson, type Value } from '../../../src/values/tree.ts';

const valueOf = (code: string) => fieldOf(readHcl(`x = ${code}\n`), 'x') as Value;

test.each([
  ['-1.5e3', -1500],
  ['(true)', true],
  [String.raw`"a\"\n\\\u00e9 # /* $ %"`, 'a"\n\\é # /* $ %'],
  ['"$${a} %%{b}"', '${a} %{b}'],
  ['[1, /* 2, */ null,\n]', [1, null]],
  [
    '{ a = 1, "b.c": [], 3 = {}\n for = 4, größe = 5 }',
    { a: 1, 'b.c': [], 3: {}, for: 4, größe: 5 },
  ],
])('%s is a literal', (code, json) => {
  expect(toJson(valueOf(code))).toEqual(json);
});

test('a template that is one expression is that expression', () => {
  expect(toJson(readTemplate('${[1]}', 1))).toEqual([1]);
  expect(namesIn(readTemplate('${a.b[0].c}', 1))).toEqual(['a', 'b', '*', 'c']);
});

test.each([
  ['a = 1\nb = "open\n', 2],
  ['a {\n  b = [1 2]\n}', 2],
  ['a\nb = 1', 1],
  ['a = 1\n}', 2],
  ['a = 1 /* open', 1],
  ['a = <<END\nopen', 2],
  ['a {\n  b = 1', 2],
  [`a = ${'['.repeat(100_000)}`, 1],
  ['a {'.repeat(100_000), 1],
])('fault %# has its line', (text, line) => {
  expect(() => readHcl(text)).toThrow(expect.objectContaining({ line }));
});

test('a tolerated fault costs only its line', () => {
  const lines: number[] = [];
  const text = 'a {\n  ...\n  b = <id>\n  c = { ... }\n  stray\n  f = "open\n  d = 1\n}\ne = 2';
  const file = readHcl(text, ({ line }) => lines.push(line));
  expect(toJson(file)).toEqual({ a: [{ b: null, c: {}, f: null, d: 1 }], e: 2 });
  expect(lines).toEqual([2, 3, 4, 5, 6]);
});
