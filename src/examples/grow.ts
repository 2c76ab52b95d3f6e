import type { Property } from '../model/property.ts';
import { exampleBounds } from './bounds.ts';
import type { Value } from './example.ts';
import { isOffered, isWorthShowing, recurs } from './inputs.ts';
import { slotBelow, type Slot } from './slot.ts';
import { faultsOf, faultsWithin } from './rules/faults.ts';
import { childrenOf, depthOf, sizeOf, type ObjectValue } from './tree.ts';
import { valuesAt } from './values.ts';

interface Visit {
  value: Value;
  slot: Slot;
  /** The enclosing values, whose rules a new field must not break either. */
  above: Value[];
}

interface Budget {
  room: number;
  isCut: boolean;
}

/** Adds optional inputs to a minimal example, level by level. Says whether the bounds cut it. */
export function grow(root: ObjectValue, rootSlot: Slot): boolean {
  const budget = { room: exampleBounds.values - (sizeOf(root) - 1), isCut: false };
  const queue: Visit[] = [{ value: root, slot: rootSlot, above: [] }];
  for (const { value, slot, above } of queue) {
    const path = [...above, value];
    if (value.kind !== 'object') {
      for (const [at, item] of childrenOf(value).entries()) {
        queue.push({ value: item, slot: { ...slot, ordinal: slot.ordinal + at }, above: path });
      }
      continue;
    }
    fill(value, slot, path, budget);
    for (const field of value.fields) {
      const below = slotBelow(slot, value.objectType, field.property);
      queue.push({ value: field.value, slot: below, above: path });
    }
  }
  return budget.isCut;
}

function fill(object: ObjectValue, slot: Slot, path: Value[], budget: Budget): void {
  const { release } = slot.draft;
  const countFaults = () => path.reduce((sum, value) => sum + faultsOf(release, value).length, 0);
  let faults: number | undefined;

  /** False when the rules are against the property, which another field may yet change. */
  const settle = (property: Property): boolean => {
    if (budget.isCut && budget.room <= 0) return true;
    const below = slotBelow(slot, object.objectType, property);
    if (recurs(property.type, below)) return (budget.isCut = true);
    const before = (faults ??= countFaults());
    slot.draft.work = 0;
    const value = valuesAt(below).find((candidate) => {
      if (faultsWithin(release, candidate).length > 0) return false;
      object.fields.push({ property, value: candidate });
      const isAllowed = countFaults() <= before;
      object.fields.pop();
      return isAllowed;
    });
    if (!value) return false;
    const size = sizeOf(value);
    const depth = slot.within.length + depthOf(value);
    if (size > budget.room || depth > exampleBounds.depth) return (budget.isCut = true);
    object.fields.push({ property, value });
    budget.room -= size;
    if (before > 0) faults = undefined;
    return true;
  };

  const written = new Set(object.fields.map(({ property }) => property));
  const refused = object.objectType.properties.filter(
    (property) =>
      !written.has(property) &&
      isOffered(release, property) &&
      isWorthShowing(property, slot) &&
      !settle(property),
  );
  refused.forEach(settle);
}
