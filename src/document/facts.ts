import type { JsonValue } from '../model/property.ts';

/** A labelled line of words and code. */
export interface Fact {
  label: string;
  parts: (string | { code: string; deprecated?: boolean })[];
  isRule?: boolean;
}

/** A fact without parts is left out. */
export function fact(label: string, ...parts: (Fact['parts'][0] | false | undefined)[]): Fact[] {
  const given = parts.flatMap((part) => part || []);
  return given.length > 0 ? [{ label, parts: given }] : [];
}

export function codes(texts: readonly string[] = []): Fact['parts'] {
  return texts.map((code) => ({ code }));
}

export function literal(value: JsonValue): string {
  return JSON.stringify(value);
}
