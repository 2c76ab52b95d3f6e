import type { LanguageId } from '../../model/language.ts';
import type { Release } from '../../model/release.ts';
import type { Spelling } from '../spelling.ts';
import { typeSpelling, type TypeGrammar } from './type-text.ts';

/** The part of a grammar that is left to choose when no SDK names things. */
export type TypeNotation = Omit<TypeGrammar, 'named' | 'resource' | 'external'>;

/** A language in which programs write the schema's own names, with no SDK in between. */
export function wireSpelling(
  release: Release,
  language: LanguageId,
  notation: TypeNotation,
): Omit<Spelling, 'example'> {
  const nameOf = ({ name }: { name: string }) => name;
  return {
    language,
    symbolName: nameOf,
    qualifiedName: (symbol) => symbol.token,
    methodName: nameOf,
    propertyName: nameOf,
    enumMemberName: (_type, member) => String(member.value),
    ...typeSpelling(release, { ...notation, named: nameOf, resource: nameOf, external: nameOf }),
    signature: () => undefined,
    lookupSignature: () => undefined,
    methodSignature: () => undefined,
    install: () => undefined,
  };
}
