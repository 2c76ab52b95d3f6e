import type { Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const parser = unified().use(remarkParse).use(remarkGfm);

/** Stands in for Sätteri's, which is native code. The worker's bundle has this file under that name. */
export function markdownToMdast(markdown: string): Root {
  return parser.parse(markdown);
}
