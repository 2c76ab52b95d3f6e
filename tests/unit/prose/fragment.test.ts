import { describe, expect, test, vi } from 'vitest';
import type { ProseContext } from '../../../src/prose/context.ts';
import { parseFragment } from '../../../src/prose/fragment.ts';
import { context, expectSameInMdx, show } from './support.ts';

function cases(name: string, rows: [description: string, html: string][]): void {
  describe(name, () => {
    test.each(rows)('%j', async (description, html) => {
      const nodes = parseFragment(description, context);
      expect(show(nodes)).toBe(html);
      await expectSameInMdx(nodes);
    });
  });
}

cases(
  'text that stays as written',
  [
    'projects/*/secrets/*',
    'a*b*c',
    'Use *.example.com or *.example.*',
    'Either "*" or "*"',
    'src/**/test/**',
    '~5 to ~10',
    '${x} and {{y}}',
    'from ~5 to 10~ of them',
    'a {{% x %}} of a template',
    'import this',
    'The <code> of a <table>',
    '<name>',
    '<script>alert(1)</script>',
  ].map((words) => [words, `<p>${words.replaceAll('<', '&lt;')}</p>`]),
);

cases('authored HTML', [
  ['<name>\n**bold**', '<p>&lt;name><strong>bold</strong></p>'],
  ['<b onclick="x()">a</b><br/>H<sub>2</sub>', '<p><strong>a</strong><br>H<sub>2</sub></p>'],
  ['<kbd>a</kbd><b> </b><kbd>b</kbd>', '<p><kbd>a</kbd> <kbd>b</kbd></p>'],
  ['One<p>Two', '<p>One</p><p>Two</p>'],
  ['Of: <ul><li>a<li>b</li></ul>', '<p>Of:</p><ul><li>a</li><li>b</li></ul>'],
  [
    '<details>\n<summary>More</summary>\n\nText\n\n</details>',
    '<details><summary>More</summary><p>Text</p></details>',
  ],
  ['<a id="x"></a>\n\nA<!-- b -->\n\n<!--\nc\n\nd\n-->', '<p>A</p>'],
]);

cases('links', [
  ['[a][1]\n\n[1]: https://example.com', '<p><a href="https://example.com">a</a></p>'],
  ['<a href="https://example.com">a</a>', '<p><a href="https://example.com">a</a></p>'],
  ['![Map](https://example.com/a.png)', '<p><a href="https://example.com/a.png">Map</a></p>'],
  [
    '[![a](https://example.com/a.png)](https://example.com)',
    '<p><a href="https://example.com">a</a></p>',
  ],
  ['[a](#rule) [b](../b.md)', '<p><a href="/site/#rule">a</a> b</p>'],
  ['[a](javascript:x) <a href="java&#9;script:x">b</a> [c](data:,x)', '<p>a b c</p>'],
  ['https://{host}/api', '<p>https://{host}/api</p>'],
]);

const callout = (kind: string, title: string, body: string) =>
  `<div class="callout" data-kind="${kind}"><p class="callout-title">${title}</p><p>${body}</p></div>`;

cases('callouts', [
  ['> **NOTE:** Slow.', callout('note', 'Note', 'Slow.')],
  ['> **Warning**: Slow.', callout('warning', 'Warning', 'Slow.')],
  ['> **Note on cost:** High.', callout('note', 'Note', '<strong>Note on cost:</strong> High.')],
  ['> [!TIP]\n> Fast.', callout('tip', 'Tip', 'Fast.')],
  ['-> Slow.', callout('note', 'Note', 'Slow.')],
  ['A\n~> **Note** Slow.', `<p>A</p>${callout('warning', 'Note', 'Slow.')}`],
  ['!> Gone.', callout('danger', 'Warning', 'Gone.')],
  ['> Quoted.', '<blockquote><p>Quoted.</p></blockquote>'],
]);

const span = (camel: string, snake: string) =>
  `<span pulumi-lang-nodejs="${camel}" pulumi-lang-python="${snake}">${camel}</span>`;
const spellings = (camel: string, snake: string) =>
  `<span data-lang="typescript go">${camel}</span><span data-lang="python">${snake}</span>`;

cases('per-language text', [
  [`the${span(' aB ', ' a_b ')}key`, `<p>the ${spellings('aB', 'a_b')} key</p>`],
  [span('`aB`', '`a_b`'), `<p>${spellings('<code>aB</code>', '<code>a_b</code>')}</p>`],
  [`\`x.${span('aB', 'a_b')}\``, `<p>${spellings('<code>x.aB</code>', '<code>x.a_b</code>')}</p>`],
  [span('`same`', '`same`'), '<p><code>same</code></p>'],
  [`[${span('aB', 'a_b')}](#rule)`, `<p><a href="/site/#rule">${spellings('aB', 'a_b')}</a></p>`],
  [`# ${span('aB', 'a_b')}`, `<p><strong>${spellings('aB', 'a_b')}</strong></p>`],
  [`\`\`\`python\n${span('aB', 'a_b')}\n\`\`\``, '[python:a_b]'],
]);

cases('GFM', [
  ['- [x] Done', '<ul><li>☑ Done</li></ul>'],
  ['A[^1]\n\n[^1]: B', '<p>A<sup>1</sup></p><p><sup>1</sup> B</p>'],
  [
    '| | b |\n|-|-|\n| c | d |',
    '<div class="table-scroll" tabindex="0"><table><thead><tr><td></td><th>b</th></tr></thead>' +
      '<tbody><tr><td>c</td><td>d</td></tr></tbody></table></div>',
  ],
]);

describe('ref shortcodes', () => {
  test('link to their target under its name', () => {
    const resolveReference = vi.fn<ProseContext['resolveReference']>(() => ({
      href: '/key/#size',
      names: [['typescript', 'size']],
    }));
    const shortcode =
      '{{% ref /kms/v1.0.0/schema.json#/resources/kms:index%2Fkey:Key/inputProperties/size %}}';
    expect(show(parseFragment(shortcode, { ...context, resolveReference }))).toBe(
      '<p><a href="/key/#size"><code>size</code></a></p>',
    );
    expect(resolveReference).toHaveBeenCalledWith({
      provider: 'kms',
      kind: 'resource',
      token: 'kms:index/key:Key',
      property: { name: 'size', side: 'input' },
    });
  });

  test('warn and show the name when there is no target', () => {
    const warn = vi.fn();
    const nodes = parseFragment('{{% ref #/types/a:b:Gone %}}', { ...context, warn });
    expect(show(nodes)).toBe('<p><code>Gone</code></p>');
    expect(warn).toHaveBeenCalledOnce();
  });
});

test('excessive nesting gives a warning and the text as written', () => {
  const warn = vi.fn();
  const description = `${'>'.repeat(100)} a`;
  expect(show(parseFragment(description, { ...context, warn }))).toBe(`[(text):${description}]`);
  expect(warn).toHaveBeenCalledOnce();
});

test('a code span may open in a language span and close after it', () => {
  const opening = '<span pulumi-lang-nodejs="`aB " pulumi-lang-python="`a_b ">`a_b </span>';
  const html = show(parseFragment(`${opening}= 2` + '`. At least `1`.', context));
  expect(html).toContain('a_b = 2</code>');
  expect(html).toContain('. At least <code>1</code>.');
});

test('a URL that shows where a password goes is no link', () => {
  expect(show(parseFragment('http://user:password@example.com', context))).not.toContain('<a');
});

test.each([
  ['A key. LINK.', 'A key.'],
  ['Lifecycle LINK.', 'Lifecycle.'],
  ['See LINK.', 'See Reference Page.'],
])('a link that would lead back to its own row: %s', (description, expected) => {
  const source = description.replace('LINK', '[Reference Page](https://example.com/a#b)');
  const nodes = parseFragment(source, { ...context, followAddress: () => undefined });
  expect(show(nodes).replace(/ ?<\/?p>/g, '')).toBe(expected);
});

test.each([
  ['é <pre>{<br/>  a = 1<BR>}</pre>', '{\n  a = 1\n}'],
  ['<pre><code><b>a</b> &lt; <name> *b* `c` \\.</code></pre>', 'a < <name> *b* `c` \\.'],
  ['<pre>\na:\n  b: 1\n\nc: 2\n</pre>', 'a:\n  b: 1\n\nc: 2'],
  ['> <pre>\n> a:\n>   b\n> </pre>', 'a:\n  b'],
])('%j is the code %j', (markdown, code) => {
  for (const isPlainText of [false, true]) {
    const nodes = parseFragment(markdown, { ...context, isPlainText });
    expect(JSON.stringify(nodes)).toContain(`"code":${JSON.stringify(code)}`);
  }
});

test('<pre> in a cell is lines of code', () => {
  const nodes = parseFragment('| a |\n|-|\n| <pre>b\\|<br/>c</pre> |', context);
  expect(show(nodes)).toMatch(/<td><code>b\|<\/code><br>\s*<code>c<\/code><\/td>/);
});

test('a listing in a language that is not offered is left out, unless it stands alone', () => {
  const [go, java] = ['```go\na\n```', '```java\nb\n```'];
  const hasJava = (markdown: string) =>
    JSON.stringify(parseFragment(markdown, { ...context, languages: ['go'] })).includes('java');
  expect([`${go}\n${java}`, java].map(hasJava)).toEqual([false, true]);
});
