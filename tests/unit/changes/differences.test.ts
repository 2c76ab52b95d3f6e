import { describe, expect, test } from 'vitest';
import { lineDifference, wordDifference } from '../../../src/document/changes/difference.ts';
import { createHighlighter } from '../../../src/site/highlight/index.ts';
import { htmlWriter } from '../../../src/site/html/index.ts';
import { diffLines } from '../../../src/document/changes/line-diff.ts';
import { diffWords } from '../../../src/document/changes/word-diff.ts';

const writer = htmlWriter({
  highlighter: await createHighlighter(),
  languages: [],
  written: new WeakMap(),
});

const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, at) => `${prefix}${at}`);

function marked(before: string, after: string): string {
  const marks = { same: ['', ''], removed: ['[-', ']'], added: ['[+', ']'], gap: ['…', ''] };
  return diffWords(before, after)
    .map(({ kind, words }) => marks[kind].join(words.join('')))
    .join('');
}

describe('words', () => {
  test.each([
    ['The old name.', 'The new name.', 'The [-old][+new] name.'],
    ['The `a` field of it', 'The name of it', 'The [-`a` field][+name] of it'],
    ['* first\n* second', '* first\n* third', '* first\n* [-second][+third]'],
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
    expect(writer.difference(wordDifference('', '<img src=x>', ['yaml']))).toBe(
      '<p class="word-diff"><ins>&lt;img src=x&gt;</ins></p>',
    );
  });

  test('names follow the language', () => {
    const span = '<span pulumi-lang-nodejs="`keyId`" pulumi-lang-python="`key_id`">`key_id`</span>';
    const html = writer.difference(wordDifference('Set', `Set ${span}`, ['typescript', 'python']));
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
    const html = writer.difference(
      lineDifference(example('two'), example('<b>'), ['typescript', 'python']),
    );
    expect(html).toContain('<del><span class="s">two</span></del>');
    expect(html).toContain('<ins><span class="s">&lt;b&gt;</span></ins>');
    expect(html).toContain('data-lang="typescript">Differs in Python only.');
  });
});
