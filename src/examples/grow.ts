import { exampleBounds } from './bounds.ts';
import type { Value } from './example.ts';
import { isOffered, recurs } from './inputs.ts';
import { placeBelow, type Place } from './place.ts';
import { childrenOf, depthOf, sizeOf, type ObjectValue } from './tree.ts';
import { valuesAt } from './values.ts';

export function grow(root: ObjectValue, rootPlace: Place): boolean {
  let room = exampleBounds.values - (sizeOf(root) - 1);
  let isCut = false;
  const queue: [Value, Place][] = [[root, rootPlace]];
  for (const [value, place] of queue) {
    if (value.kind !== 'object') {
      for (const child of childrenOf(value)) queue.push([child, place]);
      continue;
    }
    for (const property of value.objectType.properties) {
      const below = placeBelow(place, value.objectType, property);
      let added = value.fields.find((field) => field.property === property)?.value;
      if (!added && isOffered(place.draft.release, property)) {
        place.draft.work = 0;
        const [next] = room > 0 && !recurs(property.type, below) ? valuesAt(below) : [];
        if (
          next &&
          sizeOf(next) <= room &&
          below.within.length + depthOf(next) <= exampleBounds.depth
        ) {
          room -= sizeOf(next);
          value.fields.push({ property, value: (added = next) });
        } else isCut = true;
      }
      if (added) queue.push([added, below]);
    }
  }
  return isCut;
}
