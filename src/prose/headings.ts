import type { Heading, RootContent } from 'mdast';
import { paragraph, rewriteNodes } from './nodes.ts';

/** Turns headings into bold paragraphs: all of them, or those inside lists and quotes. */
export function flattenHeadings(nodes: RootContent[], which: 'all' | 'nested'): RootContent[] {
  const root = { type: 'root' as const, children: nodes };
  rewriteNodes(root, (node, parent) =>
    node.type === 'heading' && (which === 'all' || parent !== root)
      ? paragraph([{ type: 'strong', children: node.children }])
      : undefined,
  );
  return root.children;
}

/** Drops headings with nothing under them, and renumbers the rest without skipping a level. */
export function arrangeHeadings(nodes: RootContent[], topDepth: number): RootContent[] {
  const kept: RootContent[] = [];
  for (const node of nodes.toReversed()) {
    const next = kept.at(-1);
    const isEmptySection =
      node.type === 'heading' && (!next || (next.type === 'heading' && next.depth <= node.depth));
    if (!isEmptySection && (next || node.type !== 'thematicBreak')) kept.push(node);
  }

  let enclosing: number[] = [];
  return kept.reverse().map((node) => {
    if (node.type !== 'heading') return node;
    enclosing = [...enclosing.filter((depth) => depth < node.depth), node.depth];
    return { ...node, depth: Math.min(topDepth + enclosing.length - 1, 6) as Heading['depth'] };
  });
}
