import { expect, test } from 'vitest';
import { findGrammar } from '../../../src/site/highlight/grammars.ts';
import { shapeOf } from '../../../src/site/highlight/line-shape.ts';
import { createTokenizer } from '../../../src/site/highlight/tokenizer.ts';

const grammar = findGrammar('typescript');
if (!grammar) throw new Error('TypeScript has no grammar.');
const tokenize = await createTokenizer();

test('lines that differ only in names and numbers share a shape', () => {
  const lines = ['const logs = new box.store.Vault(30);', 'const db = new sky.sql.Server(5);'];
  expect(new Set(lines.map((line) => shapeOf(line, grammar.keywords).text)).size).toBe(1);
});

const patterns: string[] = [];
JSON.stringify(grammar.parts, (key, value: unknown) => {
  if (/^(?:match|begin|end)$/.test(key) && typeof value === 'string') patterns.push(value);
  return value;
});
const words = [...new Set(patterns.join(' ').match(/[A-Z]?[a-z]{2,}/g))];

const expectSameRuns = (code: string) =>
  expect(tokenize(code, grammar), code).toEqual(
    tokenize(code, { ...grammar, keywords: undefined }),
  );

test.each(['W a;', 'module.W;'])('each word of the grammar keeps its colour in %s', (line) => {
  expect(words.length).toBeGreaterThan(100);
  for (const word of words) expectSameRuns(line.replace('W', word));
});

test.each([
  'a = 0x1f + 1e5 + 10n + 1_000 + 2.50;',
  'a = /[a-z]{2,30}\\bword/gi;',
  '/** @param {string} size */',
  '/// <reference path="a" />',
  'a = `\\new ${all.length + 12}`;',
])('%s keeps its colours', expectSameRuns);
