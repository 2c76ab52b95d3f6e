import { allProperties, isResource, namedTypesIn } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import { type Described, textsIn } from '../../model/sections.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import { addressesIn, addressKey, type ReferenceAddress } from './claims.ts';

export interface Citation extends ReferenceAddress {
  /** It is no "Reference Page" link, so the page may be about something else that the text names. */
  isMention: boolean;
  /** Absent for text that belongs to neither, such as the provider's own description. */
  by?: ApiSymbol | Property;
}

/** Every mention of a claimed URL. What a type says counts for the properties of that type. */
export function findCitations(release: Release, prefixes: string[]): Citation[] {
  const addressesOf = (subject: Described & { deprecation?: string }): Citation[] =>
    [textsIn(subject).join('\n\n'), subject.deprecation ?? ''].flatMap((text) =>
      addressesIn(text, prefixes).map((address) => {
        const links = text.match(/Reference Page[*_]*\]\(\S+/gi)?.join(' ') ?? '';
        const own = addressesIn(links, prefixes).map(addressKey);
        return { ...address, isMention: !own.includes(addressKey(address)) };
      }),
    );
  const byType = new Map<NamedType, Citation[]>(
    release.types.map((type) => [
      type,
      [type, ...(type.kind === 'enum' ? type.members : [])].flatMap(addressesOf),
    ]),
  );
  const cited = (by: Citation['by'], addresses: Citation[]) =>
    addresses.map((address) => ({ ...address, by }));
  return [
    ...release.symbols.flatMap((symbol) =>
      cited(symbol, [symbol, ...(isResource(symbol) ? symbol.methods : [])].flatMap(addressesOf)),
    ),
    ...allProperties(release).flatMap((property) =>
      cited(property, [
        ...addressesOf(property),
        ...namedTypesIn(release, property.type).flatMap((type) => byType.get(type) ?? []),
      ]),
    ),
    ...addressesOf(release),
    ...[...byType.values()].flat(),
  ];
}
