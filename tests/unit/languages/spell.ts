import { spellingsFor } from '../../../src/languages/index.ts';
import type { Spelling } from '../../../src/languages/spelling.ts';
import type { LanguageId } from '../../../src/model/language.ts';
import type { Release } from '../../../src/model/release.ts';

export const text = { type: 'string' };

export const bridged = Object.fromEntries(
  ['nodejs', 'python', 'csharp'].map((language) => [language, { compatibility: 'tfbridge20' }]),
);

export function ref(name: string): { $ref: string } {
  return { $ref: `#/types/demo:index:${name}` };
}

export function object(properties: object = { value: text }): object {
  return { type: 'object', properties };
}

export function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('The fixture lacks what the test asks for.');
  return value;
}

export function spellingOf(release: Release, language: LanguageId): Spelling {
  return found(spellingsFor(release).find((spelling) => spelling.language === language));
}

/** One answer per language: TypeScript, Python, Go, C#, Java, YAML. */
export function inEach(release: Release, ask: (spelling: Spelling) => string): string[] {
  return spellingsFor(release).map(ask);
}

export function symbolOf(release: Release, name: string) {
  return found(release.symbols.find((symbol) => symbol.name === name));
}

export function resourceOf(release: Release, name: string) {
  const symbol = symbolOf(release, name);
  return found(symbol.kind === 'function' ? undefined : symbol);
}
