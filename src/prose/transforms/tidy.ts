import type { List, Nodes, RootContent } from 'mdast';
import { isBlank, isInline, rewriteChildren, text } from '../nodes.ts';
import type { Transform } from './transform.ts';

const lineTypes = new Set<Nodes['type']>(['paragraph', 'heading', 'tableCell']);

/** Clears away what the other transforms leave behind: split text, stray space, empty nodes. */
export const tidy: Transform = (tree) => {
  rewriteChildren(tree, (children, parent) => {
    const kept: RootContent[] = [];
    for (const node of children.flatMap(unwrapBlank)) {
      delete node.position;
      if (node.type === 'list') settleSpacing(node);
      const last = kept.at(-1);
      if (node.type === 'text' && last?.type === 'text') last.value += node.value;
      else if (!isEmpty(node)) kept.push(node);
    }
    return lineTypes.has(parent.type) ? trim(kept) : kept;
  });
};

/** Formatting around nothing but space shows nothing, and MDX would drop the space too. */
function unwrapBlank(node: RootContent): RootContent[] {
  if (node.type === 'inlineCode' && node.value.trim() === '') return [text(node.value)];
  return isInline(node) && 'children' in node && node.children.every(isBlank)
    ? node.children
    : [node];
}

function isEmpty(node: RootContent): boolean {
  if (node.type === 'element' || node.type === 'tableCell') return false;
  return 'children' in node ? node.children.length === 0 : 'value' in node && node.value === '';
}

function trim(nodes: RootContent[]): RootContent[] {
  const shows = (node: RootContent) => node.type !== 'break' && !isBlank(node);
  const kept = nodes.slice(nodes.findIndex(shows), nodes.findLastIndex(shows) + 1);
  const [first] = kept;
  const last = kept.at(-1);
  if (first?.type === 'text') first.value = first.value.trimStart();
  if (last?.type === 'text') last.value = last.value.trimEnd();
  return kept;
}

/** Blank lines between items are an accident of conversion, so only their content counts. */
function settleSpacing(list: List): void {
  list.spread = list.children.some(
    ({ children: [first, second, third] }) =>
      first?.type !== 'paragraph' ||
      third !== undefined ||
      // Only a list that counts from one can follow text without a blank line.
      (second !== undefined && (second.type !== 'list' || (second.start ?? 1) !== 1)),
  );
  for (const item of list.children) item.spread = list.spread;
}
