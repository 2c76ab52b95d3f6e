import { expect, test } from 'vitest';
import { findGrammar, type GrammarSource } from '../../../src/site/highlight/grammars.ts';
import { shapeOf } from '../../../src/site/highlight/line-shape.ts';
import { createTokenizer } from '../../../src/site/highlight/tokenizer.ts';

const tokenize = await createTokenizer();

function grammarOf(syntax: string): GrammarSource {
  const grammar = findGrammar(syntax);
  if (!grammar) throw new Error(`${syntax} has no grammar.`);
  return grammar;
}

function wordsIn({ parts }: GrammarSource): Set<string> {
  const patterns: string[] = [];
  JSON.stringify(parts, (key, value: unknown) => {
    if (/^(?:match|begin|end)$/.test(key) && typeof value === 'string') patterns.push(value);
    return value;
  });
  return new Set(patterns.join(' ').match(/[A-Z]?[a-z]+/g));
}

function expectSameRuns(syntax: string, code: string): void {
  const grammar = grammarOf(syntax);
  const unshaped = tokenize(code, { ...grammar, keywords: undefined });
  expect(tokenize(code, grammar), code).toEqual(unshaped);
}

test('lines that differ only in names share a shape', () => {
  const { keywords } = grammarOf('ts');
  const shapes = ['const logs = new box.store.Vault();', 'const db = new sky.sql.Server();'].map(
    (line) => shapeOf(line, keywords).text,
  );
  expect(shapes[0]).toBe(shapes[1]);
});

test.each([
  ['ts', 'W a;'],
  ['ts', 'module.W;'],
  ['yaml', 'a: W'],
  ['yaml', 'a: .W'],
])('%s: each word of the grammar keeps its colour in %s', (syntax, line) => {
  const words = wordsIn(grammarOf(syntax));
  expect(words).toContain('true');
  for (const word of words) expectSameRuns(syntax, line.replace('W', word));
});

test.each([
  ['ts', 'a = 0xff + 1e5 + 10n + 1.e5;'],
  ['ts', 'a = /[a-z]{2,30}\\bword/gi;'],
  ['ts', '/** @param {string} size */'],
  ['ts', '/// <reference path="a" />'],
  ['ts', 'a = `\\new ${all.length}`;'],
  ['yaml', 'a: [0xff, 1.e+5, 2001-12-14t21:59:43, &one b, *one, !!str c]'],
])('%s: %s keeps its colours', expectSameRuns);
