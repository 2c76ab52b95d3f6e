import { namedTypesIn, propertiesOfType } from '../../model/lookup.ts';
import type { TypeRef } from '../../model/types.ts';
import { both, type Comparison } from '../comparison.ts';
import type { Pair, Spot } from '../spot.ts';
import { isAny } from './type-keys.ts';

/**
 * In a CRD, an object that declares no keys has them all pruned, although its type reads as a map
 * of anything. This says which way a change from or to such an object goes.
 */
export function openingOf(
  comparison: Comparison,
  spot: Spot,
  types: Pair<TypeRef>,
): 'wider' | 'narrower' | undefined {
  if (!types.every(({ kind }) => kind === 'map' || kind === 'named')) return undefined;
  if (types.every(isUndeclared) || spot.wasUnpruned) return undefined;
  const isInKind = comparison.membersAt(spot).some((member) => member && 'kubernetes' in member);
  if (!isInKind || !comparison.knows('pruning', spot)) return undefined;
  const [wasEmpty, isEmpty] = both(
    types,
    (type) => isUndeclared(type) && !type.constraints?.freeForm,
  );
  if (isEmpty) return 'narrower';
  if (!wasEmpty) return undefined;
  const members =
    types[1].kind === 'named'
      ? namedTypesIn(comparison.releases[1], types[1]).flatMap(propertiesOfType)
      : [];
  const asksMore = members.some((member) => member.required || member.default !== undefined);
  return asksMore || types[0].constraints?.embeddedResource ? 'narrower' : 'wider';
}

function isUndeclared(type: TypeRef): boolean {
  return type.kind === 'map' && isAny(type.element) && !type.element.constraints;
}
