import type { PhrasingContent, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { element, isInline, rewriteChildren, text } from '../nodes.ts';
import { attributeOf, pairTags, readTag, type Build } from './html-tags.ts';
import type { Transform } from './transform.ts';

/** Turns harmless inline tags into nodes, drops comments, and makes text of all other HTML. */
export const readInlineHtml: Transform = (tree, { markdown }) => {
  if (!markdown.includes('<')) return;
  rewriteChildren(tree, (children) => pairTags(children, builders));
  rewriteChildren(tree, (children) => children.flatMap(readLoneTag));
};

const inline = (nodes: RootContent[]): PhrasingContent[] => nodes.filter(isInline);
const strong: Build = (children) => ({ type: 'strong', children: inline(children) });
const emphasis: Build = (children) => ({ type: 'emphasis', children: inline(children) });
const strike: Build = (children) => ({ type: 'delete', children: inline(children) });
const code: Build = (children) => ({ type: 'inlineCode', value: toString(children) });
const sameElement: Build = (children, tag) => element(tag.name, children);
const unwrap: Build = (children) => children;
const link: Build = (children, tag) => {
  const url = attributeOf(tag, 'href');
  return url === undefined ? children : { type: 'link', url, children: inline(children) };
};

const builders = new Map<string, Build>(
  Object.entries({
    a: link,
    b: strong,
    strong,
    i: emphasis,
    em: emphasis,
    s: strike,
    del: strike,
    code,
    tt: code,
    kbd: sameElement,
    sub: sameElement,
    sup: sameElement,
    span: unwrap,
    small: unwrap,
    u: unwrap,
  }),
);

function readLoneTag(node: RootContent): RootContent | RootContent[] {
  if (node.type !== 'html') return node;
  if (node.value.startsWith('<!--')) return [];
  const tag = readTag(node);
  if (tag?.name === 'br') return { type: 'break' };
  if (tag?.name === 'a' && /^<a\s+(?:id|name)=[^=]*$/i.test(tag.source)) return [];
  if (tag?.source.includes(' pulumi-lang-')) return [];
  const url = tag?.name === 'img' && attributeOf(tag, 'src');
  return url ? { type: 'image', url, alt: attributeOf(tag, 'alt') } : text(node.value);
}
