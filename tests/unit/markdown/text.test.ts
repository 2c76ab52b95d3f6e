import fc from 'fast-check';
import type { Nodes, RootContent } from 'mdast';
import { describe, expect, it } from 'vitest';
import { paragraph, text } from '../../../src/prose/nodes.ts';
import { listing } from '../../../src/writers/markdown/code.ts';
import { type FlavourName, flavourNames } from '../../../src/writers/markdown/flavour.ts';
import { flavours } from '../../../src/writers/markdown/index.ts';
import { heading, inlineCode, link, table } from '../../../src/writers/markdown/nodes.ts';
import { serialise } from '../../../src/writers/markdown/serialise.ts';
import { parse } from './parse.ts';

function write(flavour: FlavourName, ...nodes: RootContent[]): string {
  const targets = { idOf: (anchor: string) => anchor, urlOf: (href: string) => href };
  return serialise(nodes, targets, flavours[flavour]).trimEnd();
}

const words = (value: string) => paragraph([text(value)]);
const span = (value: string) => paragraph([inlineCode(value)]);
const code = (value: string, syntax = 'sh') => listing({ syntax, code: value });
const note = (child: RootContent): RootContent => ({
  type: 'callout',
  tone: 'note',
  title: 'Note',
  children: [child],
});
const fold = (child: RootContent): RootContent => ({
  type: 'fold',
  title: 'Go',
  isOpen: false,
  children: [child],
});

it.each<[FlavourName, RootContent, string]>([
  ['markdown', words(':smile: $x$'), '<span>:</span>smile: <span>$</span>x<span>$</span>'],
  ['markdown', code('a', 'mermaid'), '```text\na\n```'],
  ['markdown', note(words('a')), '> [!NOTE]\n> a'],
  ['starlight', words('a "b" --c'), 'a {"\\""}b{"\\""} {"--"}c'],
  ['starlight', heading(2, [text('"b"')]), '## \\"b\\"'],
  ['starlight', words('a :::note b:c'), 'a \\:\\:\\:note b\\:c'],
  ['starlight', note(code(':::')), '::::note[Note]\n\n```sh\n:::\n```\n\n::::'],
  ['docusaurus', words('a :smile:'), 'a <span>:</span>smile:'],
  ['docusaurus', heading(2, [text('{#a}')], '_b.c'), '## \\{\\#a\\} \\{#\\_b.c}'],
  ['docusaurus', code('# a {#b}'), '<pre><code>{"# a {#b}"}</code></pre>'],
  ['docusaurus', code('{a}', 'mdx-code-block'), '```text\n{a}\n```'],
  ['mkdocs', words('<a> {: .b}'), '&#60;a&#62; &#123;: .b&#125;'],
  ['mkdocs', words('!!! note'), '\\!!! note'],
  ['mkdocs', words('??? "a" :smile:'), '&#63;?? &#34;a&#34; &#58;smile:'],
  ['mkdocs', words('a ==b== (c) ~d~'), 'a &#61;=b&#61;= &#40;c) &#126;d&#126;'],
  ['mkdocs', code('--8<-- a'), '<pre><code>&#45;&#45;8&#60;&#45;&#45; a</code></pre>'],
  ['mkdocs', span('#!sh a'), '<code>\\#!sh a</code>'],
  ['hugo', words('{{< x >}} {{% x %}}'), '\\{\\{\\< x >\\}\\} \\{\\{% x %\\}\\}'],
  ['hugo', words('a "b" --c...'), 'a \\"b\\" \\-\\-c\\.\\.\\.'],
  ['hugo', span('{{< x >}}'), '`{{</* x */>}}`'],
  ['hugo', code('{{% x %}} {{< y'), '```sh\n{{%/* x */%}} {{\u2060< y\n```'],
  ['hugo', fold(span('{{< x >}}')), '**Go**\n\n`{{</* x */>}}`'],
])('writes for %s %j', (flavour, node, expected) => {
  expect(write(flavour, node)).toBe(expected);
});

/** Anything but text shows as its kind. */
function shown(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'mdxTextExpression' || node.type === 'mdxFlowExpression')
    return JSON.parse(node.value) as string;
  if (node.type === 'html' && /^<\/?span>$/.test(node.value)) return '';
  const holdsText = /^(?:root|paragraph|heading|link|table.*|mdxJsx.*)$/.test(node.type);
  return holdsText && 'children' in node ? node.children.map(shown).join('') : `[${node.type}]`;
}

describe.each(flavourNames)('text for %s', (flavour) => {
  const pieces = [
    ...['{x}', '<name>', '{{< x >}}', '{% x %}', '|', ':::', ':smile:', '$x$', '--8<--', '{#id}'],
    ...['import a', 'export a', '!', '- a', '1. a', '# a', '> a', '=', '*', '_', '`', '~', '\\'],
    ...['&amp;', '[a](b)', '[^1]', '"', "'", '...', 'https://a.example/{b}', 'a'],
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 });

  it.each<[string, (value: string) => RootContent[]]>([
    ['a paragraph', (value) => [words(value)]],
    ['a heading', (value) => [heading(2, [text(value)])]],
    ['a link', (value) => [paragraph(link('a', [text(value)]))]],
    ['a cell', (value) => table([[]], [[[text(value)]]])],
  ])('stays text in %s', (_, nodesOf) => {
    const property = fc.property(texts, fc.constantFrom('', ' '), (parts, gap) => {
      const markdown = write(flavour, ...nodesOf(parts.join(gap)));
      expect(shown(parse(markdown, flavours[flavour].extension === '.mdx'))).toBe(parts.join(gap));
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
  });
});
