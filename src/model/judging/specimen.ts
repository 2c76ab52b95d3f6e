import { meets, type JsonKind, type Specimen } from '../conditions.ts';
import { canonical, isMultiple, parseAmount, type Amount } from '../literals.ts';
import type { JsonValue } from '../property.ts';
import { matches } from './patterns.ts';

/** A given value. `json` has the digits of an integer that `value` rounds. */
export function givenSpecimen(
  value: JsonValue,
  hasFormat: (text: string, format: string) => boolean,
  json?: string,
): Specimen {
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
    hasFormat: (format) => typeof value !== 'string' || hasFormat(value, format),
    itemsMeet: (condition) =>
      Array.isArray(value) &&
      value.every((item) => meets(givenSpecimen(item, hasFormat), condition)),
    member(name) {
      const entry = Object.entries((value ?? {}) as Record<string, JsonValue>).find(
        ([key]) => key === name,
      );
      return entry && givenSpecimen(entry[1], hasFormat);
    },
  };
}

export function kindOf(value: JsonValue): JsonKind {
  if (value === null) return 'null';
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'number';
  if (typeof value === 'object') return Array.isArray(value) ? 'array' : 'object';
  return typeof value === 'string' ? 'string' : 'boolean';
}
