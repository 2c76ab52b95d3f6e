import type { LanguageId } from '../../model/language.ts';

/** A stretch of text that depends on the reader's language or links to a symbol. */
export interface Phrase {
  spellings: Map<LanguageId, string>;
  fallback: string;
  /** Set for a cross-reference. */
  reference?: { href?: string };
}

/** Code that is kept from the parser. */
export interface LiftedCode {
  code: string;
  /** Only listings of one run can be the languages of one example. */
  run?: object;
  inExample?: boolean;
}

// Unicode sets these noncharacters aside for internal use. Markdown takes them for letters, and
// refuses character references to them, so a description cannot forge a placeholder.
const reserved = /[\uFDD0\uFDD1]/g;
const marks = { phrase: '\uFDD0', fence: '\uFDD1' };

export function withoutPlaceholders(source: string): string {
  return source.replace(reserved, '');
}

/** Keeps values aside while Markdown is parsed, each behind a word that the parser leaves alone. */
export class Placeholders<Value> {
  readonly #values: Value[] = [];
  readonly #mark: string;

  constructor(kind: keyof typeof marks) {
    this.#mark = marks[kind];
  }

  get isEmpty(): boolean {
    return this.#values.length === 0;
  }

  add(value: Value): string {
    return `${this.#mark}${this.#values.push(value) - 1}${this.#mark}`;
  }

  /** The plain stretches of a text and the values between them, in order. */
  split(source: string): (string | Value)[] {
    return source
      .split(this.#mark)
      .map((part, index) => (index % 2 === 0 ? part : (this.#values[Number(part)] ?? '')))
      .filter((part) => part !== '');
  }
}

export function spelling(phrase: Phrase, language: LanguageId | undefined): string {
  return (language && phrase.spellings.get(language)) ?? phrase.fallback;
}

/** A text as the readers of one language see it. */
export function spellOut(
  source: string,
  phrases: Placeholders<Phrase>,
  language: LanguageId | undefined,
): string {
  if (phrases.isEmpty) return source;
  return phrases
    .split(source)
    .map((part) => (typeof part === 'string' ? part : spelling(part, language)))
    .join('');
}
