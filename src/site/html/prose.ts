import { toHtml } from 'hast-util-to-html';
import type { InlineCode, RootContent, Text } from 'mdast';
import { toHast } from 'mdast-util-to-hast';
import type { Description } from '../../document/text.ts';
import { ensure } from '../../model/maps.ts';
import { type CodeGroup, element as node, text } from '../../prose/nodes.ts';
import { codeHtml } from './code.ts';
import type { HtmlContext } from './context.ts';
import { type Content, element, type Html } from './markup.ts';

/** Some descriptions run to pages, and a list of them could not be scanned. */
const foldedLength = 700;

export function proseHtml(nodes: RootContent[], context: HtmlContext): Html {
  return wordsHtml(nodes) ?? { html: nodesToHtml(nodes, (group) => codeHtml(group, context).html) };
}

/** Most descriptions are one paragraph of words and code, for which the libraries are slow to set up. */
function wordsHtml([first, second]: RootContent[]): Html | undefined {
  if (first?.type !== 'paragraph' || second || !first.children.every(isVerbatim)) return undefined;
  const content = first.children.map(({ type, value }) =>
    type === 'text' ? value : element('code', {}, value),
  );
  return element('p', {}, content);
}

/** The libraries would trim around a line break, and escape less. */
function isVerbatim(node: RootContent): node is InlineCode | Text {
  if (node.type === 'inlineCode') return !/[>\u00a0\r\n]/.test(node.value);
  return node.type === 'text' && !/[>\u00a0\r]|[ \t]\n|\n[ \t]/.test(node.value);
}

/** What `renderCode` returns is the only markup taken on trust. */
export function nodesToHtml(
  children: RootContent[],
  renderCode: (group: CodeGroup) => string,
): string {
  const codeGroup = (_: unknown, group: CodeGroup) =>
    ({ type: 'raw', value: renderCode(group) }) as const;
  const tree = toHast({ type: 'root', children }, { handlers: { codeGroup } });
  const characterReferences = { useNamedReferences: true };
  return toHtml(tree, { allowDangerousHtml: true, characterReferences });
}

export function descriptionHtml(
  description: Description | undefined,
  context: HtmlContext,
  isDeprecation = false,
): Content {
  if (!description) return undefined;
  const html = ensure(context.written, description, () => {
    const { source, nodes } = description;
    return proseHtml(source.length > foldedLength ? fold(nodes()) : nodes(), context);
  });
  return element('div', { class: isDeprecation ? 'prose deprecation' : 'prose' }, html);
}

function fold(blocks: RootContent[]): RootContent[] {
  const cut = blocks.findIndex((block, at) => at > 0 && block.type === 'paragraph');
  if (cut === -1 || blocks.length - cut < 2) return blocks;
  const summary = node('summary', [text('More')]);
  const rest = node('details', [summary, ...blocks.slice(cut)], { class: 'prose more' });
  return [...blocks.slice(0, cut), rest];
}
