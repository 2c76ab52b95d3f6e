import type { Definition, Image, Link, Nodes, PhrasingContent, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { ProseContext } from '../context.ts';
import { nodesOfType, rewriteNodes, text } from '../nodes.ts';
import { spellOut } from '../source/placeholders.ts';
import { followReferences } from './reference-links.ts';
import type { Transform } from './transform.ts';

/** Gives the inline form of a tree's reference-style link or image, and drops its definitions. */
export function inlinerOf(tree: Root): (node: Nodes) => Link | Image | [] | undefined {
  const definitions = new Map<string, Definition>();
  for (const node of nodesOfType('definition', tree.children))
    if (!definitions.has(node.identifier)) definitions.set(node.identifier, node);
  return (node) => {
    if (node.type === 'definition') return [];
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return undefined;
    const { url = '', title, position } = definitions.get(node.identifier) ?? {};
    return node.type === 'linkReference'
      ? { type: 'link', url, title, position, children: node.children }
      : { type: 'image', url, title, position, alt: node.alt };
  };
}

/** Makes an inline link of every reference-style link, and of every image that the site lacks. */
export const inlineLinks: Transform = (tree, { context }) => {
  const inline = inlinerOf(tree);
  rewriteNodes(tree, (node) => {
    const found = node.type === 'image' ? node : inline(node);
    if (!found || Array.isArray(found)) return found;
    const copy = found.type === 'image' && context.resolveImage?.(found.url);
    if (copy) return { type: 'image', url: copy, alt: found.alt };
    return link(found.url, found.type === 'link' ? found.children : [text(found.alt || 'Image')]);
  });
};

/** Keeps the links that lead somewhere safe, and the text of the others. */
export const checkLinks: Transform = (tree, { context, phrases }) => {
  if (nodesOfType('link', tree.children).length === 0) return;
  rewriteNodes(tree, (node) => {
    if (node.type !== 'link') return undefined;
    rewriteNodes(node, (inner) => (inner.type === 'link' ? inner.children : undefined));
    const url = destination(spellOut(node.url, phrases, undefined).trim(), context);
    if (url === undefined) return node.children;
    return link(
      url,
      toString(node).trim() === '' && node.children[0]?.type !== 'image'
        ? [text(url)]
        : node.children,
    );
  });
  followReferences(tree, context);
};

function link(url: string, children: PhrasingContent[]): Link {
  return { type: 'link', url, children };
}

function destination(url: string, context: ProseContext): string | undefined {
  if (url.startsWith('//')) return destination(`https:${url}`, context);
  if (!URL.canParse(url))
    return url === '' || /^\w+:/.test(url) ? undefined : context.resolveLink(url);
  // With credentials in it, a URL shows a format.
  if (new URL(url).password) return undefined;
  // Braces and angle brackets mark a pattern for the reader to fill in, not an address.
  return /^(?:https?:\/\/|mailto:)[^{}<>\p{Cc}]+$/iu.test(url) ? url : undefined;
}
