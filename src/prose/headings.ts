import type { Heading, Paragraph, RootContent } from 'mdast';
import { paragraph, rewriteNodes } from './nodes.ts';
import type { Transform } from './transforms/transform.ts';

export function asBoldParagraph({ children }: Heading): Paragraph {
  return paragraph([{ type: 'strong', children }]);
}

/** A heading inside a list or a quote opens no section of the page. */
export const flattenNestedHeadings: Transform = (tree) => {
  rewriteNodes(tree, (node, parent) =>
    node.type === 'heading' && parent !== tree ? asBoldParagraph(node) : undefined,
  );
};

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
