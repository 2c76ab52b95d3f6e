// A page as plain words, for those who read no markup.
import type { Nodes } from 'mdast';
import type { LanguageId } from '../model/language.ts';
import { isInline } from '../prose/nodes.ts';
import type { Block } from './blocks.ts';
import { textIn } from './compose.ts';

/** Plain text under an anchor. The anchor and title are empty for the top of the page. */
export interface Section {
  anchor: string;
  title: string;
  text: string;
}

/** What the author wrote, by its headings. The first section is the top of the page. */
export function authoredSections(blocks: Block[], language?: LanguageId): Section[] {
  let section = { anchor: '', title: '', nodes: [] as Nodes[] };
  const sections = [section];
  for (const block of blocks.flatMap((each) => (each.kind === 'example' ? each.blocks : each))) {
    if (block.kind === 'prose') section.nodes.push(...block.nodes);
    if (block.kind === 'heading' && block.anchor)
      sections.push((section = { anchor: block.anchor, title: block.text, nodes: [] }));
  }
  return sections.map(({ nodes, ...rest }) => ({ ...rest, text: plainWords(nodes, language) }));
}

/** On one line, without code, the titles of callouts, and links that only say "Reference Page". */
export function plainWords(nodes: Nodes[], language?: LanguageId): string {
  const wordsOf = (node: Nodes): string => {
    const marks = node.type === 'element' ? node.data.hProperties : {};
    if (/^(?:callout-title|reference-link|tabs|code-note)$/.test(marks.class ?? '')) return '';
    if ('value' in node || (marks['data-lang'] && isInline(node))) return textIn(node, language);
    const words = 'children' in node ? node.children.map(wordsOf).join('') : ' ';
    return isInline(node) ? words : `${words} `;
  };
  const line = nodes
    .map(wordsOf)
    .join('')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  // A dropped link leaves its full stop behind.
  return line.replace(/(?<=\.) \.(?= |$)/g, '').trim();
}
