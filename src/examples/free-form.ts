import { combinationsOf } from '../model/conditions.ts';
import type { Constraints } from '../model/constraints.ts';
import { isProved } from '../model/knowledge.ts';
import { leavesOf } from '../model/lookup.ts';
import type { JsonValue, Property } from '../model/property.ts';
import { kindOf } from '../model/symbol.ts';
import type { TypeRef } from '../model/types.ts';
import type { Slot } from './slot.ts';
import { scalarsAt } from './scalars/index.ts';
import { entriesNamed, textsOf } from './scalars/vocabulary.ts';
import { contextOf } from './words.ts';

/** What the API server asks of a field that holds a whole object. */
export const embeddedObject = {
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'example' },
};

/** A value for a slot that takes anything. As an item or entry, that is text. */
export function anythingAt(slot: Slot, type: TypeRef): JsonValue {
  const { property } = slot;
  if (type.constraints?.embeddedResource) return embeddedObject;
  const given = property.constant ?? type.constraints?.values?.[0];
  if (given !== undefined) return given;
  if (slot.shown != null && !/[:,[]null\b/.test(JSON.stringify(slot.shown))) return slot.shown;
  if (property.type !== type) return scalarsAt(slot, 'string', {})[0] ?? 'value';
  return property.default ?? property.example ?? Object.fromEntries(usualEntries(slot));
}

function usualEntries(slot: Slot): [string, string][] {
  // A volume claim's `resources` has the same fields as a container's, but other keys.
  const isInClaim = slot.within.at(-2)?.properties.some(({ name }) => name === 'accessModes');
  return (
    entriesNamed(isInClaim ? `claim ${contextOf(slot)}` : contextOf(slot)) ?? [['key', 'value']]
  );
}

/** In Kubernetes, an object that declares no keys takes none, unless it is marked as free-form. */
export function takesKeys({ draft }: Slot, constraints: Constraints, element: TypeRef): boolean {
  const isUntyped = element.kind === 'primitive' && element.name === 'any';
  const isFreeForm = constraints.freeForm ?? element.constraints?.freeForm ?? false;
  const isPruned = kindOf(draft.symbol) && isProved('pruning', draft.release, draft.symbol);
  return !isPruned || !isUntyped || isFreeForm;
}

/** The keys that a map must have. Of alternatives, the first is taken. */
export function requiredKeys(constraints: Constraints): string[] {
  return combinationsOf(constraints)
    .filter(({ count }) => count !== 'none')
    .flatMap(({ count, options }) => (count === 'all' ? options : options.slice(0, 1)))
    .flatMap(({ required = [] }) => required);
}

/** A map's keys, each with a property that stands for it when its value is chosen. */
export function entriesAt(slot: Slot, constraints: Constraints, count: number) {
  const { name, type, required } = slot.property;
  // A format, such as base64, knows better than an entry that is made up.
  const hasFormat = leavesOf(type).some((leaf) => textsOf(leaf.constraints?.format));
  const entry = (key: string, example?: JsonValue): { key: string; property: Property } => ({
    key,
    property: { name, type, required, example },
  });
  if (constraints.embeddedResource) {
    return [entry('apiVersion', embeddedObject.apiVersion), entry('kind', embeddedObject.kind)];
  }
  const given = [slot.shown, slot.property.default, slot.property.example].flatMap((value) =>
    value && typeof value === 'object' && !Array.isArray(value) ? Object.entries(value) : [],
  );
  const needed = requiredKeys(constraints).map((key): [string, JsonValue] => [key, 'value']);
  const known = new Map([...needed, ...given, ...usualEntries(slot)]);
  for (let number = 2; known.size < count; number++) known.set(`key${number}`, 'value');
  const isMadeUp = (key: string) => !given.some(([other]) => other === key);
  return [...known]
    .slice(0, count)
    .map(([key, example]) => entry(key, hasFormat && isMadeUp(key) ? undefined : example));
}
