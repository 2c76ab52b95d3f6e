import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { createHighlighter } from '../highlight/index.ts';
import type { Snippet } from '../languages/spelling.ts';
import { type LanguageId, languageLabels } from '../model/language.ts';
import type { CodeGroup } from '../prose/nodes.ts';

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
): string {
  const fillers = generated.filter(({ language }) =>
    authored.every((snippet) => snippet.language !== language),
  );
  const snippets = [...authored, ...fillers];
  const written = snippets.flatMap((snippet) => snippet.language ?? []);
  if (written.every((language) => offered.length === 1 && language === offered[0]))
    return frame(snippets.map((snippet) => listing(snippet)));

  const tabs = [...new Set([...offered, ...written])].map((language) =>
    h(
      'button',
      {
        role: 'tab',
        ariaSelected: String(language === offered[0]),
        value: language,
      },
      languageLabels[language],
    ),
  );
  const missing = offered.filter((language) => !written.includes(language));
  const standIn = snippets.find(({ language }) => language === offered[0]) ?? snippets[0];
  const standInLabel = languageLabels[standIn?.language ?? 'yaml'];
  return frame([
    h('.tabs', { role: 'tablist', ariaLabel: 'Language' }, tabs),
    note(missing, `This example was not written in your language. Here it is in ${standInLabel}.`),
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
    'signature',
  );
}

function note(languages: LanguageId[], text: string) {
  return languages.length > 0
    ? h('p.code-note', { dataLang: languages.join(' ') }, text)
    : undefined;
}

function listing({ code, syntax }: Snippet, languages: LanguageId[] = []) {
  const highlighted = { type: 'raw', value: highlighter.highlight(code, syntax) } as const;
  // Focusable, so that a keyboard can scroll it.
  const properties = { tabIndex: 0, dataLang: languages.join(' ') || undefined };
  return h('pre', properties, h('code', [highlighted]));
}

function frame(children: (ReturnType<typeof listing> | undefined)[], className?: string): string {
  const copy = h('button.copy', { ariaLabel: 'Copy code' });
  return toHtml(h('.code', { className }, [...children, copy]), { allowDangerousHtml: true });
}
