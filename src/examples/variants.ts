import { indexOf } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { ObjectType } from '../model/types.ts';
import { guessedAlternatives, statedAlternatives, otherHalfOf } from './alternatives.ts';
import { minimalBounds } from './bounds.ts';
import { isOffered } from './inputs.ts';
import { constraintsOf } from './tree.ts';
import { objectsFrom, type Visit } from './visits.ts';

/** One of several properties that exclude each other, or one type of a union. */
export type Alternative = Property | ObjectType;

/** The outermost choice that an example makes: what it took, then what it could take instead. */
export function choiceIn(root: Visit): Alternative[] {
  for (const visit of objectsFrom(root)) {
    if (visit.slot.within.length > minimalBounds.variantDepth) break;
    const choice = [typesFor(visit), ...propertiesFor(visit)].find(({ length }) => length > 1);
    if (choice) return choice;
  }
  return [];
}

function typesFor({ object: { type, objectType }, slot }: Visit): ObjectType[] {
  if (type.kind !== 'union') return [];
  const { types } = indexOf(slot.draft.release);
  const members = type.members.map((it) => (it.kind === 'named' ? types.get(it.token) : undefined));
  return [...new Set([objectType, ...members.filter((member) => member?.kind === 'object')])];
}

function propertiesFor(visit: Visit): Property[][] {
  const { object, slot } = visit;
  // How a reference names its target is a detail.
  if (/Refs?$/.test(slot.property.name)) return [];
  const { objectType, fields } = object;
  const groups = [
    ...statedAlternatives(objectType, constraintsOf(object)),
    ...guessedAlternatives(visit).map(({ members }) => members),
  ];
  return groups.map((group) => {
    // The first half of a login stands for both.
    const members = group.filter(
      (it, at) => !group.slice(0, at).some((earlier) => otherHalfOf(earlier, objectType) === it),
    );
    const [taken, ...alsoTaken] = members.filter((it) => fields.some((f) => f.property === it));
    if (!taken || alsoTaken.length > 0) return [];
    return [taken, ...members.filter((it) => it !== taken && isOffered(slot.draft.release, it))];
  });
}
