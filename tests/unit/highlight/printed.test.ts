import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printedRuns } from '../../../src/site/highlight/printed.ts';

const tokensOf = (code: string, syntax: string) =>
  printedRuns(code, syntax)?.map(({ className, end }, at, runs) => ({
    className,
    text: code.slice(runs[at - 1]?.end, end),
  }));

const marked = (code: string, syntax: string) =>
  tokensOf(code, syntax)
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
  expect(tokensOf('a: 1', 'yaml')).toBeUndefined();
});

test('keeps every character', () => {
  const code = fc.string({ unit: fc.constantFrom('"', '`', '\\', '\n', '/', 'a', '1', '(', 'é') });
  const keepsText = fc.property(code, (text) => {
    expect(
      tokensOf(text, 'go')
        ?.map((token) => token.text)
        .join(''),
    ).toBe(text);
  });
  fc.assert(keepsText, { seed: 1 });
});
