// The small blocks that pages are put together from.
import type { Nodes, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { LanguageId } from '../model/language.ts';
import { lazy } from '../model/maps.ts';
import { isForOthers } from '../prose/nodes.ts';
import type { Block, PartName } from './blocks.ts';
import type { PageContext } from './page-context.ts';
import type { Fact, Inline } from './text.ts';

export function note(role: Block<'note'>['role'], ...text: Inline[]): Block<'note'> {
  return { kind: 'note', role, text };
}

export function part(name: PartName, blocks: () => Block[], of?: string): Block<'part'> {
  return { kind: 'part', name, of, blocks: lazy(blocks) };
}

/** A heading that is in no outline, and that nothing links to. */
export function subheading(depth: 2 | 3 | 4, text: string, href?: string): Block<'heading'> {
  const words = { type: 'text', value: text } as const;
  const nodes = [href ? { type: 'link' as const, url: href, children: [words] } : words];
  return { kind: 'heading', depth, text, nodes };
}

export function section(
  page: PageContext,
  title: string,
  lists?: Block<'heading'>['lists'],
): Block<'heading'> {
  return { ...subheading(2, title), anchor: page.anchorOfHeading(title), lists };
}

export function factsBlocks(role: Block<'facts'>['role'], facts: Fact[]): Block[] {
  return facts.length > 0 ? [{ kind: 'facts', role, facts }] : [];
}

/** An author's text, with its headings and code as blocks of their own. */
export function authoredBlocks(
  page: Pick<PageContext, 'languages' | 'anchorOfHeading'>,
  nodes: RootContent[],
): Block[] {
  const blocks: Block[] = [];
  for (const node of nodes) {
    const last = blocks.at(-1);
    if (node.type === 'heading') {
      blocks.push({
        kind: 'heading',
        depth: node.depth === 1 ? 2 : node.depth,
        nodes: node.children,
        text: textIn(node, page.languages[0]),
        anchor: page.anchorOfHeading(toString(node)),
      });
    } else if (node.type === 'codeGroup') blocks.push({ kind: 'code', snippets: node.snippets });
    else if (last?.kind === 'prose') last.nodes.push(node);
    else blocks.push({ kind: 'prose', nodes: [node] });
  }
  return blocks;
}

/** Left out when the author wrote nothing for it. */
export function importSection(page: PageContext, nodes: RootContent[]): Block[] {
  return nodes.length > 0 ? [section(page, 'Import'), ...authoredBlocks(page, nodes)] : [];
}

/** Text with one spelling of each name, where the node itself holds them all. */
export function textIn(node: Nodes, language: LanguageId | undefined): string {
  if (isForOthers(node, language)) return '';
  if ('value' in node) return node.value;
  return 'children' in node ? node.children.map((child) => textIn(child, language)).join('') : '';
}
