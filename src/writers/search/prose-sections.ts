import GithubSlugger from 'github-slugger';
import type { Nodes } from 'mdast';
import type { Document } from '../../document/blocks.ts';
import { textIn } from '../../document/compose.ts';
import type { LanguageId } from '../../model/language.ts';
import { isInline } from '../../prose/nodes.ts';
import { plainText, textSections } from './plain-text.ts';
import type { Section } from './topic.ts';

export function guideSections(markdown: string): Section[] {
  const slugs = new GithubSlugger();
  return textSections(markdown).map(({ heading, depth, text }) => {
    const title = plainText(heading);
    const anchor = title && slugs.slug(title);
    return depth === 1 ? { anchor: '', title: '', text } : { anchor, title, text };
  });
}

/** What the author wrote on a page, by its headings. The first is the top of the page. */
export function authoredSections({ blocks, languages: [language] }: Document): Section[] {
  let section = { anchor: '', title: '', text: '' };
  const sections = [section];
  for (const block of blocks.flatMap((each) => (each.kind === 'example' ? each.blocks : each))) {
    if (block.kind === 'prose')
      section.text += block.nodes.map((node) => wordsOf(node, language)).join('');
    if (block.kind === 'heading' && block.anchor)
      sections.push((section = { anchor: block.anchor, title: block.text, text: '' }));
  }
  return sections.map((each) => ({
    ...each,
    text: each.text.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
  }));
}

/** Without code, the titles of callouts, and links that only say "Reference Page". */
function wordsOf(node: Nodes, language: LanguageId | undefined): string {
  if (
    node.type === 'element' &&
    /^(?:callout-title|reference-link)$/.test(node.data.hProperties.class ?? '')
  )
    return '';
  if (node.type === 'break') return ' ';
  if ('value' in node || (node.type === 'element' && node.data.hProperties['data-lang']))
    return textIn(node, language);
  const words =
    'children' in node ? node.children.map((child) => wordsOf(child, language)).join('') : '';
  return isInline(node) ? words : `${words} `;
}
