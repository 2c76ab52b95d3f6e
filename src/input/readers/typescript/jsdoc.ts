import type { Comment, Span } from 'oxc-parser';
import type { Script } from './parse.ts';

/**
 * The text of each JSDoc comment in an unbroken run before a node, tags included, without its margin
 * of stars. The comment of an exported declaration stands before the `export` statement, so pass that.
 */
export function jsDocsOf({ text, comments }: Script, node: Span): string[] {
  const docs: string[] = [];
  let end = node.start;
  for (let index = countBefore(comments, end) - 1; index >= 0; index--) {
    const comment = comments[index];
    if (!comment || text.slice(comment.end, end).trim() !== '') break;
    if (comment.type === 'Block' && comment.value.startsWith('*'))
      docs.push(unframe(comment.value));
    end = comment.start;
  }
  return docs.reverse();
}

function countBefore(comments: Comment[], offset: number): number {
  let [low, high] = [0, comments.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((comments[middle]?.end ?? Infinity) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Spaces at the ends of lines go too, as they do when TypeScript writes declarations. */
function unframe(comment: string): string {
  return comment
    .slice(1)
    .split(/(?:\r\n?|\n)[ \t]*(?:\* ?)?/)
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();
}
