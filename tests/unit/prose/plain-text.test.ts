import { expect, test, vi } from 'vitest';
import { spellOut } from '../../../src/diff/text/normalise.ts';
import { rowsIn } from '../../../src/document/outline.ts';
import { goCommentAsMarkdown } from '../../../src/input/readers/kubernetes/go-comment.ts';
import { parseFragment } from '../../../src/prose/fragment.ts';
import { documentOf } from '../../support/documents.ts';
import { terraformRelease } from '../../support/terraform.ts';
import { context, expectSameInMdx, show } from './support.ts';

const literal = String.raw`Match ^a\.b$ in \\host\share, key __name__.`;

test.each([
  [literal, `<p>${literal}</p>`],
  [String.raw`Use \* or _a_ in C:\ `, String.raw`<p>Use \* or <em>a</em> in C:\</p>`],
  ['Write `a\\.b\\\\c`, **now**.', '<p>Write <code>a\\.b\\\\c</code>, <strong>now</strong>.</p>'],
  ['One of:\n- a\n- b', '<p>One of:</p><ul><li>a</li><li>b</li></ul>'],
  ['Like so:\ntop:\n  inner: 1', '<p>Like so:</p>[(text):top:\n  inner: 1]'],
  ['So:\nv: 1\na:\n  b: 1\nc: 2\nDone.', '<p>So:</p>[(text):v: 1\na:\n  b: 1\nc: 2]<p>Done.</p>'],
  ['For\nexample:\n  run it', '<p>For\nexample:</p>[(text):run it]'],
  ['The name.\nIt is unique.', '<p>The name.<br>It is unique.</p>'],
  ['The policy.\nminReady is ignored.', '<p>The policy.<br>minReady is ignored.</p>'],
  ['A name, a.k.a.\nlabel, etc.\nor none', '<p>A name, a.k.a.\nlabel, etc.\nor none</p>'],
  ['So:\nrules:\n- a: 1\n  b: 2\n- a: 3', '<p>So:</p>[(text):rules:\n- a: 1\n  b: 2\n- a: 3]'],
  ['So:\nmodes:\n- a: on\n- b: off', '<p>So:<br>modes:</p><ul><li>a: on</li><li>b: off</li></ul>'],
  ['The name\nMust be unique', '<p>The name<br>Must be unique</p>'],
  ['Modes:\nfast: no checks\nsafe: all', '<p>Modes:<br>fast: no checks<br>safe: all</p>'],
  ['It needs:\na) one\nb) two', '<p>It needs:<br>a) one<br>b) two</p>'],
  ['The name of the\nSecret, e.g.\nMine.', '<p>The name of the\nSecret, e.g.\nMine.</p>'],
])('the Go comment %j', async (comment, html) => {
  const nodes = parseFragment(goCommentAsMarkdown(comment), { ...context, isPlainText: true });
  expect(show(nodes)).toBe(html);
  await expectSameInMdx(nodes);
});

test('the kind of a Terraform description decides how it is read', () => {
  const of = (kind: string) => ({
    type: 'string',
    optional: true,
    description: literal,
    description_kind: kind,
  });
  const block = { attributes: { a: of('plain'), b: of('markdown') } };
  const { blocks } = documentOf(
    terraformRelease({ resource_schemas: { box: { block } } }),
    'resources/box/',
  );
  expect(blocks.flatMap(rowsIn).map((row) => show(row.description?.nodes() ?? []))).toEqual([
    `<p>${literal}</p>`,
    String.raw`<p>Match ^a.b$ in \host\share, key <strong>name</strong>.</p>`,
  ]);
});

test('mere words are held to the limit on lines', () => {
  const warn = vi.fn();
  parseFragment('word\n'.repeat(6000), { ...context, warn });
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('more than 5,000 lines'));
});

test.each([
  ['"', '"'],
  ['`', '`'],
  ['[', ']'],
  [' ', '"'],
  ['"', ' '],
  ['\n', '\n'],
])('a language span keeps %j and %j around its name', (open, close) => {
  const [camel, snake] = ['fooBar', 'foo_bar'].map((name) => open + name + close);
  const source = `Set<span pulumi-lang-nodejs="${camel}" pulumi-lang-python="${snake}" pulumi-lang-hcl="${snake}">${camel}</span>now.`;
  expect(spellOut(source, 'python')).toBe(`Set${snake}now.`);
  const html = show(parseFragment(source, context));
  expect(html).toMatch(/>fooBar<.*>foo_bar</s);
  expect(html).not.toContain('pulumi-lang');
});
