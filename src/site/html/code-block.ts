import { type LanguageId, languageLabels, type Snippet } from '../../model/language.ts';
import { createHighlighter } from '../highlight/index.ts';
import type { CodeGroup } from '../../prose/nodes.ts';
import { element, type Html } from './html.ts';

type Snippets = CodeGroup['snippets'];

export const highlighter = await createHighlighter();

/**
 * One listing, or tabs that follow the language switch. A language that the code was not written in
 * gets its `generated` example, else the code in another language.
 */
export function codeGroupHtml(
  authored: Snippets,
  offered: LanguageId[],
  generated: Snippets = [],
  standInNote = 'This example was not written in your language. Here it is in',
): string {
  const fillers = generated.filter(({ language }) =>
    authored.every((snippet) => snippet.language !== language),
  );
  const snippets = [...authored, ...fillers];
  const written = snippets.flatMap((snippet) => snippet.language ?? []);
  if (written.every((language) => offered.length === 1 && language === offered[0]))
    return frame(snippets.map((snippet) => listing(snippet)));

  const tabs = [...new Set([...offered, ...written])].map((language) =>
    element(
      'button',
      { role: 'tab', 'aria-selected': String(language === offered[0]), value: language },
      languageLabels[language],
    ),
  );
  const missing = offered.filter((language) => !written.includes(language));
  const standIn = snippets.find(({ language }) => language === offered[0]) ?? snippets[0];
  const standInLabel = languageLabels[standIn?.language ?? 'yaml'];
  return frame([
    element('div', { class: 'tabs', role: 'tablist', 'aria-label': 'Language' }, tabs),
    note(missing, `${standInNote} ${standInLabel}.`),
    note(
      fillers.flatMap(({ language }) => language ?? []),
      'This example was not written in your language. Here is a generated, minimal one.',
    ),
    ...snippets.map((snippet) =>
      listing(snippet, [snippet.language ?? [], snippet === standIn ? missing : []].flat()),
    ),
  ]);
}

/** A signature or command, in whichever language the reader has chosen. */
export function spelledCodeHtml(spelled: { languages: LanguageId[]; value: Snippet }[]): string {
  return frame(
    spelled.map(({ languages, value }) => listing(value, languages)),
    'code signature',
  );
}

function note(languages: LanguageId[], text: string): Html | false {
  return (
    languages.length > 0 &&
    element('p', { class: 'code-note', 'data-lang': languages.join(' ') }, text)
  );
}

function listing({ code, syntax }: Snippet, languages: LanguageId[] = []): Html {
  // Focusable, so that a keyboard can scroll it.
  const attributes = { tabindex: '0', 'data-lang': languages.join(' ') || undefined };
  return element(
    'pre',
    attributes,
    element('code', {}, { html: highlighter.highlight(code, syntax) }),
  );
}

function frame(children: (Html | false)[], className = 'code'): string {
  const copy = element('button', { class: 'copy', 'aria-label': 'Copy code' });
  return element('div', { class: className }, children, copy).html;
}
