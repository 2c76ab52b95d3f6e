import type { RootContent } from 'mdast';
import type { LanguageId, Spelled } from '../model/language.ts';

/** Words that are always text, or that each language spells in its own way. */
export type Words = string | Spelled;

export interface Span {
  text: Words;
  isCode?: boolean;
  href?: string;
  /** A `badge` is a small label beside other words. */
  look?: 'deprecated' | 'badge';
}

export type Inline = string | Span;

export interface Link {
  text: Words;
  href: string;
}

export interface Badge {
  label: string;
  tone?: 'kind' | 'required' | 'secret' | 'deprecated' | 'quiet';
}

/** A labelled line. Its parts are separate items, such as the allowed values. */
export interface Fact {
  label: string;
  parts: Inline[];
  /** Set where code tells it from other facts. A `choice` is among fields, or types. */
  kind?: 'constant' | 'default' | 'values' | 'choice' | 'rule' | 'token';
  /** A long value on lines of its own, for a writer that has room for them. */
  listing?: string;
  /** Set when it holds in these languages only. */
  languages?: LanguageId[];
}

/** A short description. It has no headings, and is parsed only if a writer asks for its nodes. */
export interface Description {
  source: string;
  nodes: () => RootContent[];
}

/** A fact without parts is left out. */
export function fact(label: string, ...parts: (Inline | false | undefined)[]): Fact[] {
  const given = parts.filter((part): part is Inline => Boolean(part));
  return given.length > 0 ? [{ label, parts: given }] : [];
}

export function ofKind(kind: Fact['kind'], facts: Fact[]): Fact[] {
  return facts.map((each) => ({ ...each, kind }));
}

export function code(text: Words): Span {
  return { text, isCode: true };
}

export function codes(texts: readonly string[] = []): Span[] {
  return texts.map(code);
}

/** A line in which backticks mark code, such as the reason for a change. */
export function withCode(line: string): Inline[] {
  return line.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? code(part) : part));
}

/** As one language has it, else as the first does. */
export function variantIn<Value>(
  variants: Spelled<Value>,
  language?: LanguageId,
): Value | undefined {
  const own = variants.find(({ languages }) => language && languages.includes(language));
  return (own ?? variants[0])?.value;
}

export function wordsIn(words: Words, language?: LanguageId): string {
  return typeof words === 'string' ? words : (variantIn(words, language) ?? '');
}

/** What ends a list that leaves some out. */
export function andMore(count: number): string | undefined {
  return count > 0 ? `and ${count.toLocaleString('en')} more` : undefined;
}
