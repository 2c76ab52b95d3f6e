import type { Nodes as HastNodes } from 'hast';
import type { RootContent } from 'mdast';
import { htmlToHast, mdxToHast, mdxToJs } from 'satteri';
import { expect } from 'vitest';
import type { ProseContext } from '../../../src/prose/context.ts';
import { nodesToHtml } from '../../../src/site/html/prose.ts';
import { toMdx } from '../../../src/writers/mdx/prose.ts';

export const context: ProseContext = {
  languages: ['typescript', 'python', 'go'],
  resolveReference: () => undefined,
  resolveLink: (url) => (url === '#rule' ? '/site/#rule' : undefined),
  warn: () => undefined,
};

/** HTML on one line, with a code group as `[python:code|go:code]` and `(sh)` for a mere syntax. */
export function show(nodes: RootContent[]): string {
  return nodesToHtml(nodes, ({ snippets }) => {
    const shown = snippets.map((each) => `${each.language ?? `(${each.syntax})`}:${each.code}`);
    return `[${shown.join('|')}]`;
  }).replace(/(?<=[>\]])\n|\n(?=<)/g, '');
}

const features = { gfm: true, smartPunctuation: false };

/** Checks with Astro's own compiler that the MDX is inert and shows what the HTML shows. */
export async function expectSameInMdx(nodes: RootContent[]): Promise<void> {
  const mdx = `Before\n\n${toMdx(nodes, () => '<figure />')}\n`;
  const html = `<p>Before</p>\n${nodesToHtml(nodes, () => '<figure></figure>')}`;
  await mdxToJs(mdx, { features });
  const compiled = outline(mdxToHast(mdx, { features }) as HastNodes);
  expect(collapse(compiled), mdx).toBe(collapse(outline(htmlToHast(html) as HastNodes)));
  expect(html).not.toMatch(
    /<[^>]* (?:id|on\w+|src|style)="|<script|href="(?!https?:|mailto:|\/site)/i,
  );
}

const blocks = /^(?:p|li|[uo]l|h\d|div|blockquote|table|tr|th|td|figure|hr|br|details|summary)$/;
const transparent = new Set(['html', 'head', 'body', 'span', 'wbr', 'tbody', 'thead']);

/** The text and elements of a tree. An expression or import has a shape that HTML never has. */
function outline(node: HastNodes): string {
  if (node.type === 'text') return node.value;
  if (!('children' in node)) return `‹${node.type}›`;
  const content = node.children.map(outline).join('');
  const name = 'tagName' in node ? node.tagName : 'name' in node ? String(node.name) : undefined;
  if (!name || transparent.has(name)) return content;
  return blocks.test(name) ? ` ‹${name}› ${content} ‹/› ` : `‹${name}›${content}‹/›`;
}

/** Evens out space that a browser does not show, as at the start of a line. */
function collapse(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/‹br› ‹\/› (?:‹\w+› ?)+/g, (tags) => tags.replaceAll(' ', ''))
    .trim();
}
