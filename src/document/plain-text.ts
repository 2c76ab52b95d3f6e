// A page as plain words, for those who read no markup.
import type { Nodes } from 'mdast';
import type { LanguageId } from '../model/language.ts';
import { isFilePath } from '../model/text.ts';
import { isInline } from '../prose/nodes.ts';
import type { Block } from './blocks.ts';
import { textIn } from './compose.ts';
import { sampleLabels } from './source-links.ts';

/** Plain text under an anchor. The anchor and title are empty for the top of the page. */
export interface TextSection {
  anchor: string;
  title: string;
  text: string;
}

/** What the author wrote, by its headings. The first section is the top of the page. */
export function authoredSections(blocks: Block[], language?: LanguageId): TextSection[] {
  let section: TextSection = { anchor: '', title: '', text: '' };
  const sections = [section];
  const start = (anchor: string, title: string) =>
    sections.push((section = { anchor, title, text: '' }));
  const read = (block: Block) => {
    if (block.kind === 'heading' && block.anchor) start(block.anchor, block.text);
    if (block.kind === 'prose')
      section.text = `${section.text} ${proseOf(block.nodes, language)}`.trim();
    if (block.kind !== 'example') return;
    // A folded example has no anchor, so the heading above it leads there.
    start(section.anchor, block.title);
    block.blocks.forEach(read);
  };
  blocks.forEach(read);
  return sections;
}

/** Nothing for a text that only points to files, as a list of them or "From `a.yaml`." does. */
function proseOf(nodes: Nodes[], language?: LanguageId): string {
  const text = plainWords(
    nodes.filter((node) => !isSampleLinks(node)),
    language,
  );
  const words = text.split(' ');
  const others = words.filter((word) => !isFilePath(word));
  return others.length < words.length && others.length <= 1 ? '' : text;
}

function isSampleLinks(node: Nodes): boolean {
  const labels = Object.values(sampleLabels);
  const parts = node.type === 'paragraph' ? textIn(node, undefined).split(' · ') : undefined;
  return parts?.every((part) => labels.includes(part)) ?? false;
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
