import { rewriteNodes, text } from '../nodes.ts';
import type { Transform } from './transform.ts';

/** Puts back the stars of globs, wildcards and products, which Markdown takes for emphasis. */
export const restoreGlobs: Transform = (tree, { markdown }) => {
  rewriteNodes(tree, (node) => {
    if (node.type !== 'emphasis' && node.type !== 'strong') return undefined;
    const start = node.position?.start.offset ?? 0;
    const stars = node.type === 'strong' ? '**' : '*';
    if (!markdown.startsWith(stars, start)) return undefined;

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
