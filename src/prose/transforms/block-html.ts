import type { BlockContent, ListItem, Nodes, PhrasingContent, RootContent } from 'mdast';
import { element, isBlank, isInline, paragraph, rewriteChildren, text } from '../nodes.ts';
import { pairTags, readTag, type Build } from './html-tags.ts';
import { preformattedBlock, preformattedLines } from './preformatted.ts';
import type { Transform } from './transform.ts';

const containers = new Set<Nodes['type']>(['root', 'blockquote', 'listItem', 'footnoteDefinition']);

/** Turns authored lists, tables, paragraphs and disclosures into nodes. */
export const readBlockHtml: Transform = (tree, { markdown }) => {
  if (!markdown.includes('<')) return;
  const inBlocks = new Map([...builders, ['pre', preformattedBlock(markdown)]]);
  const inCells = new Map([...cellBuilders, ['pre', preformattedLines(markdown)]]);
  rewriteChildren(tree, (children, parent) => {
    if (parent.type === 'tableCell') return pairTags(children, inCells);
    if (!containers.has(parent.type)) return children;
    // An element may open in one paragraph and close in another.
    const stream = children.flatMap((child): RootContent[] =>
      child.type === 'paragraph' ? [...child.children, paragraph([])] : [child],
    );
    return toBlocks(pairTags(stream, inBlocks));
  });
};

const separate: Build = (children) => [paragraph([]), ...children, paragraph([])];
const title: Build = (children) => paragraph([{ type: 'strong', children: toInline(children) }]);
const cell: Build = (children) => ({ type: 'tableCell', children: toInline(children) });

const builders = new Map<string, Build>([
  ...['p', 'div', 'center', 'thead', 'tbody'].map((name) => [name, separate] as const),
  ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((name) => [name, title] as const),
  ['blockquote', (children) => ({ type: 'blockquote', children: toBlocks(children) })],
  ['ul', (children) => ({ type: 'list', ordered: false, children: toItems(children) })],
  ['ol', (children) => ({ type: 'list', ordered: true, children: toItems(children) })],
  ['details', buildDetails],
  ['th', cell],
  ['td', cell],
  ['tr', (children) => ({ type: 'tableRow', children: toCells(children) })],
  ['table', buildTable],
]);

/** A cell of a Markdown table holds no blocks, so each item gets a line. */
const cellBuilders = new Map<string, Build>([
  ...['ul', 'ol', 'p'].map((name): [string, Build] => [name, (children) => children]),
  ['li', (children) => [{ type: 'break' }, text('• '), ...children]],
]);

/** Gathers runs of inline nodes into paragraphs. */
function toBlocks(nodes: RootContent[]): BlockContent[] {
  const blocks: RootContent[] = [];
  let run: PhrasingContent[] = [];
  for (const node of [...nodes, paragraph([])]) {
    // Javadoc separates paragraphs with a `<p>` that is never closed.
    const isSeparator = readTag(node)?.name === 'p';
    if (isInline(node) && !isSeparator) {
      run.push(node);
      continue;
    }
    if (!run.every(isBlank)) blocks.push(paragraph(run));
    run = [];
    const isStray = node.type === 'tableRow' || node.type === 'tableCell';
    const block = isStray ? paragraph(toInline([node])) : node;
    if (!isSeparator && (block.type !== 'paragraph' || block.children.length > 0))
      blocks.push(block);
  }
  return blocks as BlockContent[];
}

function toInline(nodes: RootContent[]): PhrasingContent[] {
  return nodes.flatMap((node): PhrasingContent[] => {
    if (isInline(node)) return [node];
    if (node.type === 'code') return [{ type: 'inlineCode', value: node.value }];
    return 'children' in node ? [...toInline(node.children), text(' ')] : [];
  });
}

/** Splits at each `<li>`, because its closing tag is optional. */
function toItems(nodes: RootContent[]): ListItem[] {
  const items: RootContent[][] = [[]];
  for (const node of nodes) {
    const tag = readTag(node);
    if (tag?.name !== 'li') items.at(-1)?.push(node);
    else if (!tag.closes) items.push([]);
  }
  return items
    .map((item): ListItem => ({ type: 'listItem', children: toBlocks(item) }))
    .filter((item) => item.children.length > 0);
}

function toCells(nodes: RootContent[]) {
  return nodes.flatMap((node) => {
    if (node.type === 'tableCell') return [node];
    const children = toInline([node]);
    return children.every(isBlank) ? [] : [{ type: 'tableCell' as const, children }];
  });
}

function buildTable(nodes: RootContent[]): RootContent[] {
  const rows = nodes.filter((node) => node.type === 'tableRow');
  const caption = toBlocks(
    nodes.filter((node) => node.type !== 'tableRow' && readTag(node)?.name !== 'caption'),
  );
  return rows.length > 0 ? [...caption, { type: 'table', children: rows }] : caption;
}

function buildDetails(nodes: RootContent[]): RootContent {
  const [start = -1, end = -1] = nodes.flatMap((node, index) =>
    readTag(node)?.name === 'summary' ? [index] : [],
  );
  const summary = end === -1 ? [] : toInline(nodes.slice(start + 1, end));
  const body = end === -1 ? nodes : [...nodes.slice(0, start), ...nodes.slice(end + 1)];
  const label = summary.every(isBlank) ? [text('Details')] : summary;
  return element('details', [element('summary', label), ...toBlocks(body)]);
}
