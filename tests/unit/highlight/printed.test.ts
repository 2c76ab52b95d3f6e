import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printedTokens } from '../../../src/site/highlight/printed.ts';

const marked = (code: string, syntax: string) =>
  printedTokens(code, syntax)
    ?.map(({ className, text }) => (className ? `${className}‹${text}›` : text))
    .join('');

test.each([
  [
    'typescript',
    'const a = new box.Box("x // y", { size: 1 }); // z',
    'k‹const› a = k‹new› box.f‹Box›(s‹"x // y"›, { p‹size›: n‹1› }); c‹// z›',
  ],
  ['python', 'box.Box(open=True)  # "z"', 'box.f‹Box›(p‹open›=n‹True›)  c‹# "z"›'],
  ['go', 'var a box.Args = `"\n`', 'k‹var› a box.t‹Args› = s‹`"\n`›'],
  ['java', 'a.import("\\"")', 'a.f‹import›(s‹"\\""›)'],
])('colours printed %s', (syntax, code, expected) => {
  expect(marked(code, syntax)).toBe(expected);
});

test('leaves other languages to their grammars', () => {
  expect(printedTokens('a: 1', 'yaml')).toBeUndefined();
});

test('keeps every character', () => {
  const code = fc.string({ unit: fc.constantFrom('"', '`', '\\', '\n', '/', 'a', '1', '(', 'é') });
  const keepsText = fc.property(code, (text) => {
    expect(
      printedTokens(text, 'go')
        ?.map((token) => token.text)
        .join(''),
    ).toBe(text);
  });
  fc.assert(keepsText, { seed: 1 });
});
