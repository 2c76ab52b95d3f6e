import type {
  Node,
  Nodes,
  Paragraph,
  Parent,
  Parents,
  PhrasingContent,
  RootContent,
  Text,
} from 'mdast';
import type { LanguageId, Snippet } from '../model/language.ts';

/** One example in several languages, or a single block of code that belongs to no language. */
export interface CodeGroup extends Node {
  type: 'codeGroup';
  snippets: Snippet[];
}

/** An HTML element that Markdown has no syntax for. Its name and attributes are never authored. */
export interface ElementNode extends Parent {
  type: 'element';
  data: { hName: string; hProperties: Record<string, string> };
}

declare module 'mdast' {
  interface BlockContentMap {
    codeGroup: CodeGroup;
    element: ElementNode;
  }
  interface PhrasingContentMap {
    element: ElementNode;
  }
  interface RootContentMap {
    codeGroup: CodeGroup;
    element: ElementNode;
  }
}

export function element(
  hName: string,
  children: RootContent[],
  hProperties: Record<string, string> = {},
): ElementNode {
  return { type: 'element', data: { hName, hProperties }, children };
}

export function text(value: string): Text {
  return { type: 'text', value };
}

export function paragraph(children: PhrasingContent[]): Paragraph {
  return { type: 'paragraph', children };
}

const inlineTypes = new Set<Nodes['type']>([
  'break',
  'delete',
  'emphasis',
  'footnoteReference',
  'html',
  'image',
  'imageReference',
  'inlineCode',
  'link',
  'linkReference',
  'strong',
  'text',
]);
const inlineElements = new Set(['span', 'sub', 'sup', 'kbd']);

export function isInline(node: Nodes): node is PhrasingContent {
  return node.type === 'element' ? inlineElements.has(node.data.hName) : inlineTypes.has(node.type);
}

export function isBlank(node: Nodes): boolean {
  return node.type === 'text' && node.value.trim() === '';
}

/** The nodes of one type, at any depth and in order. Several times faster than unist's `visit`. */
export function nodesOfType<Type extends Nodes['type']>(
  type: Type,
  nodes: Nodes[],
  found: Extract<Nodes, { type: Type }>[] = [],
) {
  for (const node of nodes) {
    if (node.type === type) found.push(node as Extract<Nodes, { type: Type }>);
    if ('children' in node) nodesOfType(type, node.children, found);
  }
  return found;
}

/** Replaces every parent's list of children, innermost first. */
export function rewriteChildren(
  parent: Parents,
  rewrite: (children: RootContent[], parent: Parents) => RootContent[],
): void {
  for (const child of parent.children) if ('children' in child) rewriteChildren(child, rewrite);
  parent.children = rewrite(parent.children, parent);
}

/** Replaces every node, innermost first. Returning nothing keeps the node. */
export function rewriteNodes(
  root: Parents,
  rewrite: (node: RootContent, parent: Parents) => RootContent | RootContent[] | undefined,
): void {
  rewriteChildren(root, (children, parent) => {
    const rewritten = children.map((child) => rewrite(child, parent) ?? child);
    // Few nodes become several, and flattening is slow.
    return rewritten.some(Array.isArray) ? rewritten.flat() : (rewritten as RootContent[]);
  });
}

/** Whether a node is shown only in other languages than this one. */
export function isForOthers(node: Nodes, language: LanguageId | undefined): boolean {
  const own = node.type === 'element' ? node.data.hProperties['data-lang'] : undefined;
  return !!own && !own.split(' ').includes(language ?? '');
}
