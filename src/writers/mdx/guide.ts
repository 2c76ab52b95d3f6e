import type { RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { type MdxJsxAttribute, mdxToMarkdown } from 'mdast-util-mdx';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Guide } from '../../document/guides/guide.ts';
import { isInline, rewriteNodes } from '../../prose/nodes.ts';
import type { GuideSource } from '../../prose/guide-source.ts';
import { checkGuideMdx } from './check-guide.ts';

/**
 * A composed guide as MDX that is known to run. Its code is left to a component, by position. Its
 * author's tags and JavaScript must stay live, which is what `toMdx` exists to prevent.
 */
export function writeGuideMdx(source: GuideSource, code: Guide['code']): string {
  const [copy, listings] = structuredClone([source.tree, code] as const);
  rewriteNodes(copy, (node) => {
    if (node.type === 'element') return tag(node.data.hName, node.data.hProperties, node.children);
    if (node.type !== 'codeGroup') return undefined;
    return tag('Code', { of: String(listings.indexOf(node.snippets)) }, []);
  });
  const mdx = toMarkdown(copy, {
    extensions: [gfmToMarkdown(), mdxToMarkdown()],
    // A paragraph that starts with one of these words would be JavaScript.
    unsafe: [
      { atBreak: true, character: 'i', after: 'mport' },
      { atBreak: true, character: 'e', after: 'xport' },
    ],
  });
  checkGuideMdx(source, mdx);
  return mdx;
}

function tag(name: string, properties: Record<string, string>, children: RootContent[]) {
  const attributes = Object.entries(properties).map(([key, value]): MdxJsxAttribute => ({
    type: 'mdxJsxAttribute',
    name: key,
    value,
  }));
  const isText =
    children.length > 0 &&
    children.every(
      (child) =>
        child.type === 'mdxJsxTextElement' || child.type === 'mdxTextExpression' || isInline(child),
    );
  const type = isText ? 'mdxJsxTextElement' : 'mdxJsxFlowElement';
  return { type, name, attributes, children } as RootContent;
}
