import type { Constraints } from '../../../model/constraints.ts';
import { both, type Pair } from '../../../model/pair.ts';
import type { JsonValue, Property } from '../../../model/property.ts';
import type { Release } from '../../../model/release.ts';
import type { TypeRef } from '../../../model/types.ts';
import { byName, propertiesIn } from '../../../values/shape.ts';

/** What a manifest for the older release can hold at one place, once the newer defaults apply. */
export interface OldValue {
  releases: Pair<Release>;
  path: string;
  presence: 'always' | 'maybe' | 'never';
  types?: Pair<TypeRef>;
  /** For a whole resource, which has no type. */
  members?: Pair<Property[]>;
  /** Those of the older schema. */
  constraints?: Constraints;
  /** Absent when any value is. */
  allowed?: JsonValue[];
}

export function oldValue(releases: Pair<Release>, types: Pair<TypeRef>, path = 'self'): OldValue {
  const { constraints } = types[0];
  return { releases, path, presence: 'always', types, constraints, allowed: constraints?.values };
}

export function memberOf(owner: OldValue, name: string): OldValue | undefined {
  const { releases, types } = owner;
  const [oldMembers, newMembers] = both(releases, (release, when) =>
    owner.members ? byName(owner.members[when]) : propertiesIn(release, types?.[when]),
  );
  const [before, after] = [oldMembers?.get(name), newMembers?.get(name)];
  if (!oldMembers || !after) return undefined;
  const path = `${owner.path}.${name}`;
  if (!before) {
    const couldBeThere = owner.constraints?.freeForm === true || after.default !== undefined;
    return { releases, path, presence: couldBeThere ? 'maybe' : 'never' };
  }
  const value = oldValue(releases, [before.type, after.type], path);
  const isFilledIn = after.default !== undefined;
  const isCertain = (before.required || isFilledIn) && !before.type.constraints?.nullable;
  return {
    ...value,
    presence: isCertain ? 'always' : 'maybe',
    allowed: value.allowed && [...value.allowed, after.default ?? null],
  };
}

/** `loop` tells apart the items of two loops over one list. */
export function itemOf({ releases, types, path }: OldValue, loop: number): OldValue | undefined {
  const [before, after] = types ?? [];
  if (before?.kind !== 'array' || after?.kind !== 'array') return undefined;
  if (before.element.constraints?.nullable) return undefined;
  return oldValue(releases, [before.element, after.element], `${path}[${loop}]`);
}
