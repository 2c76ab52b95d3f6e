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

/** The colour of each character but the spaces, which show none. */
function coloursOf(code: string, grammar: GrammarSource) {
  const runs = tokenize(code, grammar);
  return [...code.matchAll(/\S/g)].map(
    ({ index }) => runs.find(({ end }) => end > index)?.className,
  );
}

function expectSameRuns(syntax: string, code: string): void {
  const grammar = grammarOf(syntax);
  const unshaped = tokenize(code, { ...grammar, keywords: undefined });
  expect(tokenize(code, grammar), code).toEqual(unshaped);
}

test('lines that differ only in names share a shape', () => {
  const shapes = ['const logs = new box.store.Vault();', 'const db = new sky.sql.Server();'].map(
    (line) => shapeOf(line, grammarOf('ts')).text,
  );
  expect(shapes[0]).toBe(shapes[1]);
});

test.each([
  ['sh', 'pulumi import box:s3/vault:Vault logs a-1,b/2', true],
  ['sh', '$ terraform import box_vault.logs 1234:logs', true],
  ['sh', 'pulumi import box:s3/vault:Vault logs 1234', false],
  ['sh', 'pulumi import box:s3/vault:Vault logs a-1:true', false],
  ['sh', 'pulumi import box:s3/vault:Vault --yes', false],
  ['yaml', '  - kind: SERVICE_ROLE of 2 teams', true],
  ['yaml', 'type: box:s3/vault:Vault', true],
  ['yaml', 'a: FALSE', false],
  ['yaml', '- nested:', false],
  ['yaml', 'a: longer # note', false],
])('%s: the end of %s keeps its colours', (syntax, line, isPlain) => {
  const grammar = grammarOf(syntax);
  expect(grammar.plainEnd?.test(line)).toBe(isPlain);
  expect(coloursOf(line, grammar)).toEqual(coloursOf(line, { ...grammar, plainEnd: undefined }));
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
