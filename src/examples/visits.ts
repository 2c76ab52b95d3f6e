import type { Value } from './example.ts';
import { slotBelow, slotOfEntry, slotOfItem, type Slot } from './slot.ts';
import type { ObjectValue } from './tree.ts';

/** An object of an example, and where it stands. */
export interface Visit {
  object: ObjectValue;
  slot: Slot;
  /** The enclosing values, whose rules a new field must not break either. */
  above: Value[];
}

/** The object that a value is, or those that it holds as a list or map. */
export function objectsAt(value: Value, slot: Slot, above: Value[]): Visit[] {
  if (value.kind === 'object') return [{ object: value, slot, above }];
  const path = [...above, value];
  if (value.kind === 'list') {
    return value.items.flatMap((item, at) => objectsAt(item, slotOfItem(slot, at), path));
  }
  if (value.kind !== 'map') return [];
  return value.entries.flatMap(([key, entry]) => objectsAt(entry, slotOfEntry(slot, key), path));
}

export function objectsBelow({ object, slot, above }: Visit): Visit[] {
  return object.fields.flatMap(({ property, value }) =>
    objectsAt(value, slotBelow(slot, object.objectType, property), [...above, object]),
  );
}

/** Level by level. Fields that are added to an object while it is visited are visited too. */
export function* objectsFrom(root: Visit): Generator<Visit> {
  const queue = [root];
  for (const visit of queue) {
    yield visit;
    queue.push(...objectsBelow(visit));
  }
}
