import { lazy } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import { areFormsOfOne, guessedAlternatives, otherHalfOf } from './alternatives.ts';
import { exampleBounds, minimalBounds } from './bounds.ts';
import { demandedOf, essentialsOf } from './essentials.ts';
import { byImportance, importance, type Offer } from './importance.ts';
import { isOffered, isWorthShowing, recurs } from './inputs.ts';
import { faultsOf, faultsWithin } from './rules/faults.ts';
import { isRuledOut } from './rules/prose-choices.ts';
import { shownUnder } from './authored/shown.ts';
import { isRefusedByServer } from './server-demands.ts';
import { slotBelow } from './slot.ts';
import { dataOf, depthOf, sizeOf } from './tree.ts';
import { valuesAt } from './values.ts';
import { objectsAt, objectsBelow, objectsFrom, type Visit } from './visits.ts';

interface Budget {
  /** How many more values the example may hold. */
  room: number;
  isCut: boolean;
}

/** Adds to the required inputs those without which an example would be of no use. */
export function furnish(root: Visit): void {
  const budget = { room: minimalBounds.values, isCut: false };
  furnishObject(root, budget);
  const { object, slot } = root;
  if (!slot.draft.isBare || object.fields.length > 0 || slot.draft.symbol.kind === 'provider')
    return;
  // Where the schema requires nothing, the provider's code often asks for at least one input.
  for (const property of essentialsOf(root, offersTo(root)))
    if (add(root, property, budget) === 'added') return;
}

/** Adds all other inputs, the likely ones first, level by level. Says whether the bounds cut it. */
export function grow(root: Visit): boolean {
  const budget = { room: exampleBounds.values - (sizeOf(root.object) - 1), isCut: false };
  for (const least of [importance.likely, -Infinity]) {
    for (const visit of objectsFrom(root)) {
      if (budget.isCut && budget.room <= 0) return true;
      const wanted = offersTo(visit).filter(({ weight }) => weight >= least);
      const refused = wanted.filter(({ property }) => add(visit, property, budget) === 'refused');
      // Another field may have changed what the rules allow.
      for (const { property } of refused) add(visit, property, budget);
    }
  }
  return budget.isCut;
}

function furnishObject(visit: Visit, budget: Budget): void {
  const required = objectsBelow(visit);
  const wanted = visit.slot.draft.isBare ? demandedOf(visit) : essentialsOf(visit, offersTo(visit));
  for (const property of wanted) add(visit, property, budget);
  for (const inner of required) furnishObject(inner, budget);
}

function offersTo({ object, slot }: Visit): Offer[] {
  const written = new Set(object.fields.map(({ property }) => property));
  const offered = object.objectType.properties.filter(
    (property) =>
      !written.has(property) &&
      isOffered(slot.draft.release, property) &&
      !isRefusedByServer(slot, object.objectType, property) &&
      isWorthShowing(property, slot),
  );
  return byImportance(object.objectType, slot, offered);
}

function isShown({ slot }: Visit, { name }: Property): boolean {
  return shownUnder(slot.shown, name) !== undefined;
}

/** Whether a field that is set already stands in this one's place. */
function hasRival(visit: Visit, property: Property): boolean {
  const rivals = guessedAlternatives(visit)
    .filter(({ members }) => members.includes(property))
    .flatMap(({ members }) => members);
  const half = otherHalfOf(property, visit.object.objectType);
  const isAuthored = isShown(visit, property);
  return visit.object.fields.some(
    ({ property: other }) =>
      other !== half &&
      !(isAuthored && isShown(visit, other)) &&
      (rivals.includes(other) || (!other.required && areFormsOfOne(property, other))),
  );
}

/** Sets a property, with its own essentials, unless that breaks a rule or a bound. */
function add(visit: Visit, property: Property, budget: Budget): 'added' | 'refused' | 'left out' {
  const { object, slot, above } = visit;
  const { release } = slot.draft;
  const cut = () => ((budget.isCut = true), 'left out' as const);
  if (budget.isCut && budget.room <= 0) return 'left out';
  if (hasRival(visit, property)) return 'left out';
  if (isRuledOut(property, () => dataOf(object.fields))) return 'left out';
  const below = slotBelow(slot, object.objectType, property);
  if (recurs(property.type, below)) return cut();

  const path = [...above, object];
  const countFaults = () => path.reduce((sum, value) => sum + faultsOf(release, value).length, 0);
  const before = lazy(countFaults);
  slot.draft.work = 0;
  const value = valuesAt(below).find((candidate) => {
    if (faultsWithin(release, candidate).length > 0) return false;
    object.fields.push({ property, value: candidate });
    const after = countFaults();
    object.fields.pop();
    return after === 0 || after <= before();
  });
  if (!value) return 'refused';
  const size = sizeOf(value);
  if (size > budget.room || slot.within.length + depthOf(value) > exampleBounds.depth) return cut();
  object.fields.push({ property, value });
  budget.room -= size;
  for (const inner of objectsAt(value, below, path)) furnishObject(inner, budget);
  return 'added';
}
