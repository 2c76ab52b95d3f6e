import type { Image, Delete, Emphasis, InlineCode, Link, Paragraph, Parents } from 'mdast';
import type { RootContent, Strong, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown, type Handle, type Info, type State } from 'mdast-util-to-markdown';
import { isInline, type CodeGroup, type ElementNode } from '../../prose/nodes.ts';
import { markup, reference } from '../markdown/escapes.ts';

const gfm = gfmToMarkdown({ tablePipeAlign: false });

/** Writes a parsed description as MDX in which no text can become a tag, expression or import. */
export function toMdx(nodes: RootContent[], codeTag: (group: CodeGroup) => string): string {
  return toMarkdown(
    { type: 'root', children: nodes },
    {
      bullet: '-',
      extensions: [gfm],
      handlers: { ...handlers, codeGroup: (group: CodeGroup) => codeTag(group) },
    },
  ).trimEnd();
}

const handlers = {
  text: (node: Text, _: unknown, state: State) => escapeText(node.value, state),
  break: () => '<br />',
  inlineCode,
  link,
  image: ({ url, alt }: Image) =>
    `<img src={${JSON.stringify(url)}} alt={${JSON.stringify((alt ?? '').replace(/[|\n]/g, ' '))}} loading="lazy" />`,
  paragraph,
  element,
  strong: delimited('**', 'strong'),
  emphasis: delimited('*', 'em'),
  delete: delimited('~~', 'del'),
} satisfies Record<string, Handle>;

const syntax = new RegExp(markup, 'g');

const addressMiddle = /:(?=\/\/)|www(?=\.)|@(?=\S)/gi;

/** Every block is written on one line, so only its first characters can open another block. */
function escapeText(value: string, state: State): string {
  const escaped = value.replace(/[ \t\r\n]+/g, ' ').replace(syntax, '\\$&');
  // No escape keeps GFM from linking an address, but a tag in the middle of it does.
  return state.stack.includes('label') ? escaped : escaped.replace(addressMiddle, '$&<wbr />');
}

function inline(node: Parents, state: State, info: Info): string {
  const written = node.children.map((child, index) => {
    state.indexStack.push(index);
    const value = state.handle(child, node, state, info);
    state.indexStack.pop();
    return value;
  });
  return written.join('');
}

function paragraph(node: Paragraph, parent: Parents | undefined, state: State, info: Info): string {
  const line = inline(node, state, info);
  // MDX takes tags that open a line for blocks, and would leave them without a paragraph.
  if (line.startsWith('<')) {
    return parent?.type === 'listItem' && !parent.spread
      ? `<span>${line}</span>`
      : `<p>${line}</p>`;
  }
  return line
    .replace(/^[-+>=:]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
    .replace(/^(?:i(?=mport)|e(?=xport))/, reference);
}

function element(node: ElementNode, _: unknown, state: State, info: Info): string {
  const { hName, hProperties } = node.data;
  const attributes = Object.entries(hProperties).map(([name, value]) => ` ${name}="${value}"`);
  const content = node.children.every(isInline)
    ? inline(node, state, info)
    : `\n\n${state.containerFlow({ type: 'root', children: node.children }, info)}\n\n`;
  return `<${hName}${attributes.join('')}>${content}</${hName}>`;
}

function link(node: Link, _: unknown, state: State, info: Info): string {
  const url = node.url
    .replace(/[\s<>]/g, encodeURIComponent)
    .replace(/[\\()|`]|&(?=[#\w]+;)/g, '\\$&');
  const exit = state.enter('label');
  const label = inline(node, state, info);
  exit();
  return `[${label}](${url})`;
}

function inlineCode(node: InlineCode, parent: Parents | undefined, state: State): string {
  const value = node.value.replace(/[\r\n]/g, ' ');
  const isPlain =
    !/^\s|`|\s$/.test(value) &&
    !(value.includes('|') && state.stack.includes('tableCell')) &&
    neighbours(parent, state).before?.type !== 'inlineCode';
  return isPlain ? `\`${value}\`` : `<code>${escapeText(value, state)}</code>`;
}

/** Whether delimiters count depends on what they touch, so all but clear cases get a tag. */
function delimited(delimiter: string, tag: string): Handle {
  return (node: Strong | Emphasis | Delete, parent, state, info) => {
    const content = inline(node, state, info);
    const { before, after } = neighbours(parent, state);
    const isClear =
      parent?.type === 'paragraph' &&
      /^[^\s*~]/.test(content) &&
      /[^\s*~]$/.test(content) &&
      (!before || (before.type === 'text' && before.value.endsWith(' '))) &&
      (!after || (after.type === 'text' && /^[ \n.,:;)]/.test(after.value)));
    return isClear ? delimiter + content + delimiter : `<${tag}>${content}</${tag}>`;
  };
}

function neighbours(parent: Parents | undefined, { indexStack }: State) {
  const index = indexStack.at(-1) ?? 0;
  return { before: parent?.children[index - 1], after: parent?.children[index + 1] };
}
