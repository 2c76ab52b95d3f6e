import type { RootContent } from 'mdast';
import { parseFragment } from '../../prose/fragment.ts';
import { element, text as plainText } from '../../prose/nodes.ts';
import { toHtml } from './to-html.ts';
import { codeGroupHtml } from './code-block.ts';
import type { PageContext } from '../../document/page-context.ts';

/** Some run to pages, and a list of them could not be scanned. */
const foldedLength = 700;

/** The description of a property, type or enum member as HTML. */
export function proseHtml(page: PageContext, text: string): string {
  const { renderedProse } = page.view;
  let html = renderedProse.get(text);
  if (html === undefined) {
    const blocks = parseFragment(text, page.inRow(text));
    html = toHtml(text.length > foldedLength ? fold(blocks) : blocks, (group) =>
      codeGroupHtml(group.snippets, page.languages),
    );
    // A link to a fragment or to a claimed URL leads to a different place on each page.
    const mayBeClaimed = page.view.subject.referenceClaims && text.includes('://');
    if (!text.includes('#') && !mayBeClaimed) renderedProse.set(text, html);
  }
  return html;
}

function fold(blocks: RootContent[]): RootContent[] {
  const cut = blocks.findIndex((block, at) => at > 0 && block.type === 'paragraph');
  if (cut === -1 || blocks.length - cut < 2) return blocks;
  const summary = element('summary', [plainText('More')]);
  const rest = element('details', [summary, ...blocks.slice(cut)], { class: 'prose more' });
  return [...blocks.slice(0, cut), rest];
}
