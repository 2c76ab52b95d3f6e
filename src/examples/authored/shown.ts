import { objectTypesIn } from '../../model/lookup.ts';
import { ensure, memoize } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import type { JsonValue, Property } from '../../model/property.ts';
import { releaseFact } from '../../model/questions.ts';
import type { Release } from '../../model/release.ts';
import type { Entries } from './literals.ts';
import { usesIn } from './uses.ts';

// What a release's authored examples show. A null is a value that only running them would give.

/** The entries of a shown object, or of the first in a list. */
export function entriesShown(shown: JsonValue | undefined): Entries {
  const first = Array.isArray(shown) ? shown[0] : shown;
  return first && typeof first === 'object' && !Array.isArray(first) ? first : {};
}

export function shownUnder(shown: JsonValue | undefined, name: string): JsonValue | undefined {
  if (!shown || typeof shown !== 'object') return undefined;
  const entries = entriesShown(shown);
  if (Object.hasOwn(entries, name)) return entries[name];
  const snakeCased = snakeCasedIn(entries);
  return snakeCased.size > 0 ? snakeCased.get(looseName(name)) : undefined;
}

/** By loose name, as Python writes names in its own case. */
const snakeCasedIn = memoize(
  (entries: Entries) =>
    new Map(
      Object.entries(entries)
        .filter(([key]) => key.includes('_'))
        .map(([key, value]) => [looseName(key), value]),
    ),
);

/** What any example shows for a property of this name and description, in whichever symbol. */
export function shownElsewhere(release: Release, property: Property): JsonValue | undefined {
  if (!property.description) return undefined;
  return shownValues(release, keyOf(property))?.find(isOf(property))?.value;
}

/** Short, because a page stores each key that it asks for. `isOf` then checks the description. */
function keyOf({ name, description = '' }: Property): string {
  return `${name} ${description.length}`;
}

interface ShownValue {
  description: string;
  value: JsonValue;
}

const isOf = (property: Property) => (shown: ShownValue) =>
  shown.description === property.description;

const shownValues = releaseFact('shown values', (release) => {
  const values = new Map<string, ShownValue[]>();
  function collect(properties: Property[], shown: JsonValue): void {
    for (const property of properties) {
      const value = shownUnder(shown, property.name) ?? null;
      if (value === null) continue;
      const { description } = property;
      // A name alone says too little: each resource has a `type` of its own.
      if (description) {
        const known = ensure(values, keyOf(property), () => []);
        if (!known.some(isOf(property))) known.push({ description, value });
      }
      for (const type of objectTypesIn(release, property.type)) collect(type.properties, value);
    }
  }
  for (const [{ inputs }, uses] of usesIn(release)) {
    for (const use of uses) collect(inputs, use);
  }
  return values;
});
