import { meets, type JsonKind, type Specimen } from '../../model/conditions.ts';
import { canonical, isMultiple, parseAmount, type Amount } from '../../model/literals.ts';
import type { JsonValue } from '../../model/property.ts';
import { matches } from '../scalars/patterns.ts';
import { textsFormatted } from '../scalars/vocabulary.ts';

/** A given value. `json` has the digits of an integer that `value` rounds. */
export function specimenOf(value: JsonValue, json?: string): Specimen {
  const size = (): Amount => {
    if (typeof value === 'number') return json ? parseAmount(json) : value;
    return typeof value === 'string' ? Array.from(value).length : Object.keys(value ?? {}).length;
  };
  return {
    kind: () => kindOf(value),
    is: (other) => other === (json ?? canonical(value)),
    reaches: ({ at, isExcluded }) => (isExcluded ? size() > at : size() >= at),
    isMultipleOf: (step) => isMultiple(size(), step),
    matches: (pattern) => typeof value === 'string' && matches(pattern, value),
    // Only the texts that examples use for a format are known to have it.
    hasFormat: (format) => typeof value !== 'string' || (textsOf(format)?.includes(value) ?? true),
    itemsMeet: (condition) =>
      Array.isArray(value) && value.every((item) => meets(specimenOf(item), condition)),
    member(name) {
      const entry = Object.entries((value ?? {}) as Record<string, JsonValue>).find(
        ([key]) => key === name,
      );
      return entry && specimenOf(entry[1]);
    },
  };
}

export function textsOf(format = ''): string[] | undefined {
  return textsFormatted.get(format.replaceAll('-', ''));
}

function kindOf(value: JsonValue): JsonKind {
  if (value === null) return 'null';
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'number';
  if (typeof value === 'object') return Array.isArray(value) ? 'array' : 'object';
  return typeof value === 'string' ? 'string' : 'boolean';
}
