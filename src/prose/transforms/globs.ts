import { rewriteNodes, text } from '../nodes.ts';
import type { Transform } from './transform.ts';

/** Puts back what is no emphasis: the stars of globs and products, and plain text's underscores. */
export const restoreGlobs: Transform = (tree, { markdown, context }) => {
  rewriteNodes(tree, (node) => {
    if (node.type !== 'emphasis' && node.type !== 'strong') return undefined;
    const start = node.position?.start.offset ?? 0;
    const stars = node.type === 'strong' ? '**' : '*';
    if (!markdown.startsWith(stars, start)) {
      // Authors of plain text write `_not_` for emphasis, but `__name__` is a name.
      const isName = context.isPlainText && node.type === 'strong';
      return isName ? [text('__'), ...node.children, text('__')] : undefined;
    }

    const before = markdown.charAt(start - 1);
    const after = markdown.charAt(start + stars.length);
    const isQuoted = /["']/.test(before) && after === before;
    const opensPattern =
      node.type === 'strong'
        ? before === '/' && /[/.]/.test(after)
        : /[\w/.:=-]/.test(before) || /[/.,:;)\]]/.test(after);
    return isQuoted || opensPattern ? [text(stars), ...node.children, text(stars)] : undefined;
  });
};
