import { describe, expect, test } from 'vitest';
import { lineDifference, wordDifference } from '../../../src/document/changes/difference.ts';
import { createHighlighter } from '../../../src/site/highlight/index.ts';
import { linesHtml, textDifferenceHtml } from '../../../src/site/html/differences.ts';
import { serialize } from '../../../src/site/html/markup.ts';
import { diffLines } from '../../../src/document/changes/line-diff.ts';
import type { Difference } from '../../../src/document/changes/blocks.ts';

const context = { highlighter: await createHighlighter(), languages: [], written: new WeakMap() };
const htmlOf = (difference: Difference) =>
  serialize(
    difference.kind === 'lines' ? linesHtml(difference, context) : textDifferenceHtml(difference),
  );

const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, at) => `${prefix}${at}`);

function marked(before: string, after: string): string {
  const marks = { same: ['', ''], removed: ['[-', ']'], added: ['[+', ']'], gap: ['…', ''] };
  const difference = wordDifference(before, after, ['yaml']);
  const stretches = (difference.kind === 'words' && difference.variants[0]?.value) || [];
  return stretches
    .map(({ kind, words }) =>
      marks[kind].join(words.map(({ text, isCode }) => (isCode ? `\`${text}\`` : text)).join('')),
    )
    .join('');
}

describe('words', () => {
  test.each([
    ['The old name.', 'The new name.', 'The [-old][+new] name.'],
    ['The `a` field of it', 'The name of it', 'The [-`a` field][+name] of it'],
    ['* first\n* second', '* first\n* third', '• first\n• [-second][+third]'],
    ['', 'Fresh.', '[+Fresh.]'],
    ['Keep one two here', 'Keep three four here', 'Keep [-one two][+three four] here'],
    ['Use `a b` now', 'Use `a c` now', 'Use [-`a b`][+`a c`] now'],
    ['Wrapped\nhere, once', 'Wrapped here, twice', 'Wrapped here, [-once][+twice]'],
  ])('%j to %j', (before, after, expected) => {
    expect(marked(before, after)).toBe(expected);
  });

  test('long unchanged stretches are left out', () => {
    const filler = numbered('w', 500).join(' ');
    expect(marked(`${filler} old ${filler}`, `${filler} new ${filler}`)).toMatch(
      /^…w485 .* w499 \[-old\]\[\+new\] w0 .* w14…$/,
    );
  });

  test('a huge rewrite is cut short, and still shows both sides', () => {
    const shown = marked(numbered('a', 5000).join(' '), numbered('b', 5000).join(' '));
    expect(shown).toMatch(/^\[-a0 a1 .*…\[\+b0 b1 .*…$/);
    expect(shown.length).toBeLessThan(6100);
  });

  test('markup in a description stays text', () => {
    expect(htmlOf(wordDifference('', '<name> <script>', ['yaml']))).toBe(
      '<p class="word-diff"><ins>&lt;name&gt; &lt;script&gt;</ins></p>',
    );
  });

  test.each([
    ['Is **very** old', 'Is **very** new', 'Is <strong>very</strong> <del>old</del><ins>new</ins>'],
    [
      'See',
      'See [the guide](https://a.example/)',
      'See<ins> <a href="https://a.example/">the guide</a></ins>',
    ],
    [
      '[Docs](https://a.example/)',
      '[Docs](https://b.example/)',
      '<del><a href="https://a.example/">Docs</a></del><ins><a href="https://b.example/">Docs</a></ins>',
    ],
    ['', '[Run](javascript:alert(1))', '<ins>Run</ins>'],
    [
      '',
      '## Import\n\n```sh\nrun it\n```',
      '<ins><strong>Import</strong>\n<code>run it</code></ins>',
    ],
    ['', '> **Note:** Mind _this_.', '<ins><strong>Note</strong>\nMind <em>this</em>.</ins>'],
    ['', '| a | b |\n|---|---|\n| 1 | 2 |', '<ins>a · b\n1 · 2</ins>'],
  ])('%j to %j is rendered', (before, after, expected) => {
    expect(htmlOf(wordDifference(before, after, ['yaml']))).toBe(
      `<p class="word-diff">${expected}</p>`,
    );
  });

  test('markup that changes nothing to see is said to', () => {
    expect(htmlOf(wordDifference('Is *so*.', 'Is _so_.', ['yaml']))).toContain('only their markup');
  });

  test('names follow the language', () => {
    const span = '<span pulumi-lang-nodejs="`keyId`" pulumi-lang-python="`key_id`">`key_id`</span>';
    const html = htmlOf(wordDifference('Set', `Set ${span}`, ['typescript', 'python']));
    expect(html).toContain('data-lang="typescript">Set<ins> <code>keyId</code>');
    expect(html).toContain('data-lang="python">Set<ins> <code>key_id</code>');
  });
});

describe('lines', () => {
  test('only two lines around an edit show', () => {
    const older = numbered('line', 20);
    expect(diffLines(older, older.with(10, 'edited'))).toEqual([
      { kind: 'unchanged', count: 8 },
      { kind: 'same', lines: [8, 9] },
      { kind: 'edit', removed: [10], added: [10] },
      { kind: 'same', lines: [11, 12] },
      { kind: 'unchanged', count: 7 },
    ]);
  });

  test('a huge rewrite shows both sides, and counts the rest', () => {
    expect(diffLines(numbered('a', 5000), numbered('b', 5000))).toEqual([
      { kind: 'edit', removed: [...Array(60).keys()], added: [...Array(60).keys()] },
      { kind: 'omitted', count: 9880 },
    ]);
  });

  test('a token that spans lines is highlighted on each', () => {
    const example = (word: string) => ({
      title: null,
      code: [['python', `x = """one\n${word}\nthree"""`] as [string, string]],
    });
    const html = htmlOf(lineDifference(example('two'), example('<b>'), ['typescript', 'python']));
    expect(html).toContain('<del><span class="s">two</span></del>');
    expect(html).toContain('<ins><span class="s">&lt;b&gt;</span></ins>');
    expect(html).toContain('data-lang="typescript">Differs in Python only.');
  });

  test('the note names a language that differs but is not on offer', () => {
    const code: [string, string][] = [
      ['java', 'a'],
      ['hcl', 'b'],
    ];
    const html = htmlOf(lineDifference(null, { title: null, code }, ['python', 'java']));
    expect(html).toContain('data-lang="python">Differs in Java, HCL only.');
  });
});
