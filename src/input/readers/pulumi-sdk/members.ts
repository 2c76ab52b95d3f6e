import { leavesOf, propertiesOfType } from '../../../model/lookup.ts';
import type { Property } from '../../../model/property.ts';
import type { Resource } from '../../../model/symbol.ts';
import type { NamedType, TypeRef } from '../../../model/types.ts';

export const kindsByBaseClass = new Map<string, Resource['kind']>([
  ['pulumi.CustomResource', 'resource'],
  ['pulumi.ComponentResource', 'component'],
  ['pulumi.ProviderResource', 'provider'],
]);

export function asPlain(type: TypeRef): TypeRef {
  if (type.kind !== 'union') return { ...type, plain: true };
  return { ...type, members: type.members.map(asPlain), plain: true };
}

/** Marks the property that a path such as `rules[*].port` ends at, which may belong to a type. */
export function markReplacement(roots: Property[], path: string, types: Map<string, NamedType>) {
  let candidates = roots;
  let found: Property[] = [];
  for (const name of path.split(/[.[\]*]/).filter(Boolean)) {
    found = [...new Set(candidates)].filter((property) => property.name === name);
    candidates = found
      .flatMap((property) => leavesOf(property.type))
      .flatMap((leaf) => (leaf.kind === 'named' ? propertiesOfType(types.get(leaf.token)) : []));
  }
  for (const property of found) property.replaceOnChange = 'sdk';
}
