import { allProperties, isResource, namedTypesIn } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import { addressesIn, type ReferenceAddress } from './claims.ts';

export interface Citation extends ReferenceAddress {
  /** Absent for text that belongs to neither, such as the provider's own description. */
  by?: ApiSymbol | Property;
}

interface Described {
  description?: string;
  deprecation?: string;
}

/** Every mention of a claimed URL. What a type says counts for the properties of that type. */
export function findCitations(release: Release, prefixes: string[]): Citation[] {
  const addressesOf = ({ description = '', deprecation = '' }: Described) =>
    [description, deprecation].flatMap((text) => addressesIn(text, prefixes));
  const byType = new Map<NamedType, ReferenceAddress[]>(
    release.types.map((type) => [
      type,
      [type, ...(type.kind === 'enum' ? type.members : [])].flatMap(addressesOf),
    ]),
  );
  const cited = (by: Citation['by'], addresses: ReferenceAddress[]) =>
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
