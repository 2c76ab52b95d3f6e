import type { Block, Listing } from '../../document/blocks.ts';
import { tabsOf } from '../../document/code-tabs.ts';
import { languageLabels, type Spelled } from '../../model/language.ts';
import type { HtmlContext } from './context.ts';
import { type Content, element, type Html } from './markup.ts';

/** One listing, or tabs that follow the language switch. */
export function codeHtml(code: Omit<Block<'code'>, 'kind'>, context: HtmlContext): Html {
  const { tabs, notes, listings } = tabsOf(code, context.languages);
  const buttons = tabs.map((language) =>
    element(
      'button',
      { role: 'tab', 'aria-selected': String(language === context.languages[0]), value: language },
      languageLabels[language],
    ),
  );
  return frame('code', [
    tabs.length > 0 &&
      element('div', { class: 'tabs', role: 'tablist', 'aria-label': 'Language' }, buttons),
    notes.map(({ languages, value }) =>
      element('p', { class: 'code-note', 'data-lang': languages.join(' ') }, value),
    ),
    listingsHtml(listings, context),
  ]);
}

/** In whichever language the reader has chosen. */
export function signatureHtml({ snippets }: Block<'signature'>, context: HtmlContext): Html {
  return frame('code signature', listingsHtml(snippets, context));
}

function listingsHtml(listings: Spelled<Listing>, { highlighter }: HtmlContext): Content {
  return listings.map(({ languages, value: { code, syntax, links } }) =>
    element(
      'pre',
      // Focusable, so that a keyboard can scroll it.
      { tabindex: '0', 'data-lang': languages.join(' ') || undefined },
      element('code', {}, { html: highlighter.highlight(code, syntax, links?.()) }),
    ),
  );
}

function frame(className: string, content: Content): Html {
  const copy = element('button', { class: 'copy', 'aria-label': 'Copy code' });
  return element('div', { class: className }, content, copy);
}
