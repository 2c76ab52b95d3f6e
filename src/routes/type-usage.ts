import {
  callsOf,
  isResource,
  namedTypesIn,
  propertiesOf,
  reachableTypes,
  typeRefsOf,
  typesOf,
} from '../model/lookup.ts';
import { append } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { NamedType, ObjectType, TypeRef } from '../model/types.ts';

/** A direct mention of a type. Without `property`, the type is the result of a call. */
export interface TypeUse {
  user: ApiSymbol | ObjectType | 'configuration';
  property?: Property;
}

/** For each type, the only symbol that leads to it, or `shared`. Unused types are absent. */
export function findTypeOwners(release: Release): Map<NamedType, ApiSymbol | 'shared'> {
  const owners = new Map<NamedType, ApiSymbol | 'shared'>();
  for (const symbol of release.symbols) {
    const pending = typeRefsOf(symbol).flatMap((ref) => namedTypesIn(release, ref));
    // A type changes hands at most twice, which keeps the walk linear in the graph.
    for (let type = pending.pop(); type; type = pending.pop()) {
      const owner = owners.get(type);
      if (owner === symbol || owner === 'shared') continue;
      owners.set(type, owner ? 'shared' : symbol);
      if (type.kind !== 'object') continue;
      for (const property of type.properties) pending.push(...namedTypesIn(release, property.type));
    }
  }
  return owners;
}

export function findTypeUses(release: Release): Map<NamedType, TypeUse[]> {
  const uses = new Map<NamedType, TypeUse[]>();
  const record = (ref: TypeRef, use: TypeUse) => {
    for (const type of namedTypesIn(release, ref)) append(uses, type, use);
  };
  const recordAll = (user: TypeUse['user'], properties: Property[]) => {
    for (const property of properties) record(property.type, { user, property });
  };

  recordAll('configuration', release.configuration);
  for (const user of release.symbols) {
    recordAll(user, propertiesOf(user));
    for (const { returns } of callsOf(user)) {
      if (returns) record(returns, { user });
    }
  }
  for (const type of release.types) if (type.kind === 'object') recordAll(type, type.properties);
  return uses;
}

/** The types that a program writes, and those that it reads. A type can be in both. */
export function findTypeSides(release: Release): Record<'input' | 'output', Set<NamedType>> {
  const callables = release.symbols.flatMap((symbol) =>
    isResource(symbol) ? [symbol, ...symbol.methods] : [symbol],
  );
  const declaredFor = (side: 'input' | 'output') =>
    release.types
      .filter((type) => type.kind === 'object' && type.sides?.includes(side))
      .map(({ token }): TypeRef => ({ kind: 'named', token }));
  return {
    input: reachableTypes(release, [
      ...declaredFor('input'),
      ...typesOf(release.configuration),
      ...callables.flatMap((callable) => typesOf(callable.inputs)),
    ]),
    output: reachableTypes(release, [
      ...declaredFor('output'),
      ...callables.flatMap((callable) => [
        ...typesOf(callable.outputs),
        ...('returns' in callable && callable.returns ? [callable.returns] : []),
      ]),
    ]),
  };
}
