import { decodeHTML } from 'entities';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createHighlighter } from '../../../src/site/highlight/index.ts';

const highlighter = await createHighlighter();

/** Writes each span as `k(text)`. */
function marked(code: string, syntax: string): string {
  return highlighter
    .highlight(code, syntax)
    .replace(/<span class="(.)">([^<]*)<\/span>/g, '$1($2)');
}

const CASES = [
  ['typescript', 'const a: T = f("x", 1); // y', 'k(const) a: t(T) = f(f)(s("x"), n(1)); c(// y)'],
  ['TS', 'export const a = `${b}`', 'k(export const) a = s(`)${b}s(`)'],
  ['js', 'a < b && null', 'a &lt; b &amp;&amp; n(null)'],
  ['python', 'f(size=True)', 'f(f)(p(size)=n(True))'],
  ['go', 'a := T{Name: "x"}', 'a := t(T){p(Name): s("x")}'],
  ['c#', 'var a = new T();', 'k(var) a = k(new) t(T)();'],
  ['java', 'import a.B;', 'k(import) a.B;'],
  ['yml', '# a\n# b\nsize: 1', 'c(# a\n# b)\np(size): n(1)'],
  ['terraform', 'key "a" {\n  b = 1\n}', 'k(key) s("a") {\n  p(b) = n(1)\n}'],
  ['bash', 'pulumi up "a"', 'f(pulumi) up s("a")'],
  ['json', '{"a": "b"}', '{p("a"): s("b")}'],
  ['xml', '<a>b</a>', '&lt;p(a)&gt;b&lt;/p(a)&gt;'],
  ['sql', 'SELECT 1', 'k(SELECT) n(1)'],
  ['toml', 'a = 1', 'p(a) = n(1)'],
  ['ini', 'a=b', 'p(a)=b'],
  ['dockerfile', 'FROM a', 'k(FROM) a'],
  ['cel', 'has(self.a)', 'f(has)(self.a)'],
  ['constructor', '<b>const</b>', '&lt;b&gt;const&lt;/b&gt;'],
] as const;

test.each(CASES)('%s: %s', (syntax, code, expected) => {
  expect(marked(code, syntax)).toBe(expected);
});

test('a remembered line is reused only in the same state', () => {
  expect(marked('a\nnull\n/*\nnull\n*/\nnull', 'ts')).toBe('a\nn(null)\nc(/*\nnull\n*/)\nn(null)');
  expect(marked('a = <<A\nB\nA\nb = 1', 'hcl')).toMatch(/n\(1\)$/);
  expect(marked('a = <<B\nB\nb = 1', 'hcl')).toMatch(/n\(1\)$/);
  expect(marked('a = <<A\nB\nb = 1', 'hcl')).not.toMatch(/n\(1\)$/);
});

test('a very long line stays plain', () => {
  const long = `a = "${'x'.repeat(5000)}"`;
  expect(marked(`${long}\nb = 1`, 'python')).toBe(`${long}\nb = n(1)`);
});

test('very deep nesting stays plain', () => {
  expect(marked(`${'[\n'.repeat(20_000)}1`, 'json')).toMatch(/\[\n1$/);
});

const fragment = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom(...'\n\n\r\t "\'`<>&{}()[]#:=\\', '/*', '*/', '${', '&amp;', '</span>', 'if'),
  fc.constantFrom(...CASES.map(([, code]) => code)),
);
const sample = fc.tuple(
  fc.array(fragment, { maxLength: 30, size: 'max' }).map((parts) => parts.join('')),
  fc.constantFrom(...CASES.map(([syntax]) => syntax)),
);

test('without its spans, the output is the escaped input', () => {
  fc.assert(
    fc.property(sample, ([code, syntax]) => {
      const text = highlighter
        .highlight(code, syntax)
        .replace(/<span class="[ksncftp]">|<\/span>/g, '');
      expect(text).not.toMatch(/[<>]/);
      expect(decodeHTML(text)).toBe(code);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the output does not depend on what was highlighted before', async () => {
  const samples = fc.sample(sample, { seed: 2, numRuns: 200 });
  const other = await createHighlighter();
  const backwards = samples.toReversed().map((args) => other.highlight(...args));
  expect(samples.map((args) => highlighter.highlight(...args))).toEqual(backwards.toReversed());
});
