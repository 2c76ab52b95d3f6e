import { parseFragment } from '../prose/fragment.ts';
import { toHtml } from '../prose/to-html.ts';
import { codeGroupHtml } from './code-block.ts';
import type { PageView } from './page-view.ts';

/** The description of a property, type or enum member as HTML. */
export function proseHtml(page: PageView, text: string): string {
  const { renderedProse } = page.view;
  let html = renderedProse.get(text);
  if (html === undefined) {
    html = toHtml(parseFragment(text, page), (group) =>
      codeGroupHtml(group.snippets, page.languages),
    );
    // A link to a fragment leads to a different place on each page.
    if (!text.includes('#')) renderedProse.set(text, html);
  }
  return html;
}
