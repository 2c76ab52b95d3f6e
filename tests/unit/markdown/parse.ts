import type { Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

export function parse(markdown: string, asMdx = false): Root {
  const parser = unified().use(remarkParse).use(remarkGfm).use(remarkFrontmatter);
  return (asMdx ? parser.use(remarkMdx) : parser).parse(markdown);
}
