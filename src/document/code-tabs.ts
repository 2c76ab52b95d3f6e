import { type LanguageId, languageLabels, type Spelled } from '../model/language.ts';
import type { Block, Listing } from './blocks.ts';

export interface CodeTabs {
  /** Empty when every reader gets every listing. */
  tabs: LanguageId[];
  /** For the languages that the code was not written in. */
  notes: Spelled;
  listings: Spelled<Listing>;
}

const notWritten = 'This example was not written in your language.';

/** A language that the code lacks gets its generated filler, else the code in another language. */
export function tabsOf(code: Omit<Block<'code'>, 'kind'>, offered: LanguageId[]): CodeTabs {
  const { snippets: authored, standInNote = `${notWritten} Here it is in` } = code;
  const lacks = (language?: LanguageId) => authored.every((own) => own.language !== language);
  const generated = offered.some(lacks) ? (code.fillers?.() ?? []) : [];
  const fillers = generated.filter(({ language }) => lacks(language));
  const snippets = [...authored, ...fillers];
  const written = snippets.flatMap(({ language }) => language ?? []);
  if (written.every((language) => offered.length === 1 && language === offered[0]))
    return { tabs: [], notes: [], listings: snippets.map((value) => ({ languages: [], value })) };

  const missing = offered.filter((language) => !written.includes(language));
  const standIn = snippets.find(({ language }) => language === offered[0]) ?? snippets[0];
  const notes = [
    { languages: missing, value: `${standInNote} ${languageLabels[standIn?.language ?? 'yaml']}.` },
    {
      languages: fillers.flatMap(({ language }) => language ?? []),
      value: `${notWritten} Here is a generated, minimal one.`,
    },
  ];
  return {
    tabs: [...new Set([...offered, ...written])],
    notes: notes.filter(({ languages }) => languages.length > 0),
    listings: snippets.map((value) => ({
      languages: [value.language ?? [], value === standIn ? missing : []].flat(),
      value,
    })),
  };
}
