import { looseName } from '../model/names.ts';

/** A run of a query's parts, which may be one name. */
export interface Span {
  start: number;
  end: number;
  /** Loose. */
  name: string;
  /** It runs over a dot, colon or slash, which usually stand between two names. */
  crosses: boolean;
}

export interface Query {
  /** As typed, between spaces, dots, colons and slashes. */
  parts: string[];
  spans: Span[];
  /** So many words that they are either one whole name or no name. */
  isSentence: boolean;
}

const mostParts = 16;

export function parseQuery(text: string): Query {
  const words = text.trim().split(/\s+/);
  const parts = words
    .flatMap((word, at) =>
      word.split(/[.:/#]/).map((part) => ({ part, word: at, name: looseName(part) })),
    )
    .filter(({ name }) => name !== '')
    .slice(0, mostParts);
  const spans = parts.flatMap((_, start) =>
    parts.slice(start).map((_last, more): Span => {
      const run = parts.slice(start, start + more + 1);
      return {
        start,
        end: start + run.length,
        name: run.map(({ name }) => name).join(''),
        crosses: new Set(run.map(({ word }) => word)).size < run.length,
      };
    }),
  );
  return { parts: parts.map(({ part }) => part), spans, isSentence: words.length > 5 };
}

/** Phones type curly quotes. Those within a name, as in `tags["a"]`, make no phrase. */
const quotation = /(?<!\S)["“„]([^"“”]+)["“”](?![\p{L}\p{N}])/gu;

/** What a query has in quotes. A text must hold each to be found. */
export function phrasesIn(text: string): string[] {
  return [...text.matchAll(quotation)].map(([, phrase = '']) => phrase.trim()).filter(looseName);
}

export function withoutQuotes(text: string): string {
  return text.replace(quotation, '$1');
}

/** Quotes ask for text, except around the names in a line of code such as `resource "a" "b"`. */
export function asksForText(text: string): boolean {
  const isCode = /^(?:resource|data|ephemeral|kind:) +"[\w.-]+"(?: +"| *\{?$)/.test(text);
  return !isCode && (text.startsWith('"') || phrasesIn(text).length > 0);
}

/** `ACLToken` gives `acl` and `token`. */
export function wordsOf(name: string): string[] {
  return name
    .split(/[^\p{L}\p{N}]+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u)
    .map(looseName)
    .filter(Boolean);
}

/** `AclTokenRole` gives `acltokenrole`, `tokenrole` and `role`. */
export function tailsOf(name: string): string[] {
  const words = wordsOf(name.slice(0, 200));
  return words.map((_, start) => words.slice(start).join(''));
}

const mostWords = 6;

/** The longest run of six words. Each word costs a piece of the full-text index. */
export function tellingWords(text: string): string {
  const words = text.split(/\s+/);
  const runs = words.map((_, start) => words.slice(start, start + mostWords).join(' '));
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

/** In their own order. A long word is likely to say the most. */
export function longestOf(words: string[], count: number): string[] {
  const longest = words.toSorted((a, b) => b.length - a.length).slice(0, count);
  return words.filter((word) => longest.includes(word));
}
