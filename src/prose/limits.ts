import type { Nodes } from 'mdast';

// The Markdown parser takes quadratic time or worse on some texts. Within these limits, which are
// far beyond real descriptions, its time stays in proportion to their size.

/** Also well within the stack of everything that walks the tree. */
export const maxDepth = 40;
const maxLength = 100_000;
const maxLines = 5000;
const maxMarks = 1000;

export const tooDeep = `nests more than ${maxDepth} levels deep`;

const manyContainers = new RegExp(
  String.raw`^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){${maxDepth}}`,
  'm',
);
const paragraphBreak = /\n(?=[ \t]*\n| {0,3}[-*+] \S)/;
/** What may open or close a link, emphasis or tag. An underscore inside a word does not. */
const mark = /[[\]*~<]|(?<![a-z\d])_|_(?![a-z\d])/gi;

/** Completes "The description …" for Markdown that is too costly to parse. */
export function exceededLimit(markdown: string): string | undefined {
  if (markdown.length > maxLength) {
    return `has more than ${maxLength.toLocaleString('en')} characters outside its code blocks`;
  }
  if (markdown.length > maxLines && markdown.split('\n').length > maxLines) {
    return `has more than ${maxLines.toLocaleString('en')} lines outside its code blocks`;
  }
  if (manyContainers.test(markdown)) return tooDeep;
  const isCrowded = (text: string) =>
    text.length > maxMarks && (text.match(mark)?.length ?? 0) > maxMarks;
  if (isCrowded(markdown) && markdown.split(paragraphBreak).some(isCrowded)) {
    return `has more than ${maxMarks.toLocaleString('en')} Markdown marks in one paragraph`;
  }
  return undefined;
}

/** The first node that lies more than `depth` levels down. */
export function nodeBelow(node: Nodes, depth: number): Nodes | undefined {
  if (depth < 0) return node;
  for (const child of 'children' in node ? node.children : []) {
    const found = nodeBelow(child, depth - 1);
    if (found) return found;
  }
  return undefined;
}
