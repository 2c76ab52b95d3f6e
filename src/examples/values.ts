import { ecosystemOf } from '../ecosystems/index.ts';
import { indexOf, positionsOf } from '../model/lookup.ts';
import type { JsonValue, Property, Scalar } from '../model/property.ts';
import type { EnumType, ObjectType, PrimitiveName, TypeRef } from '../model/types.ts';
import { hardBounds } from './bounds.ts';
import type { Value } from './example.ts';
import { anythingAt, embeddedObject, entriesAt, requiredKeys, takesKeys } from './free-form.ts';
import { isRequired, isWritable, recurs } from './inputs.ts';
import { entriesShown } from './authored/shown.ts';
import { slotBelow, slotOfEntry, slotOfItem, type Slot } from './slot.ts';
import { presetOf } from './presets.ts';
import { repaired, seeded } from './repair.ts';
import { scalarsAt } from './scalars/index.ts';
import { secretAt } from './secrets.ts';
import { withDemands } from './server-demands.ts';
import { constraintsOf, type ObjectValue } from './tree.ts';
import { memberOf } from './unions.ts';

type Typing = Pick<Value, 'type' | 'member'>;

function valueAt(slot: Slot, type: TypeRef = slot.property.type): Value {
  return valuesAt(slot, type)[0] ?? { type, kind: 'unknown' };
}

/** The smallest values that a slot takes, best first. An unknown type has none. */
export function valuesAt(slot: Slot, type: TypeRef = slot.property.type): Value[] {
  slot.draft.work++;
  const member = type.kind === 'union' ? memberOf(type, slot) : undefined;
  const typing: Typing = member ? { type, member } : { type };
  const shape = member ?? type;
  switch (shape.kind) {
    case 'primitive':
      return primitives(shape.name, typing, slot);
    case 'array':
      return lists(shape.element, typing, slot);
    case 'map':
      return [mapOf(shape.element, typing, slot)];
    case 'named': {
      const named = indexOf(slot.draft.release).types.get(shape.token);
      if (named?.kind === 'object') return [objectOf(named, typing, slot)];
      return named ? enumMembers(named, typing, slot) : [];
    }
    case 'resource':
    case 'external':
      if (shape.kind === 'external' && shape.target === 'type') return [];
      return [{ kind: 'resource', name: slot.property.name, id: 'existing-id', ...typing }];
    case 'unresolved':
      return shape.fallback ? primitives(shape.fallback, typing, slot) : [];
    case 'union':
      return [];
  }
}

function primitives(name: PrimitiveName, typing: Typing, slot: Slot): Value[] {
  if (name === 'asset' || name === 'archive') {
    return [{ kind: name, path: name === 'asset' ? './config.json' : './app', ...typing }];
  }
  const isOpen = name === 'any' || name === 'json';
  const secret = secretAt(slot, isOpen ? 'string' : name);
  if (secret && slot.property.constant === undefined)
    return [{ kind: 'secret', secret, ...typing }];
  if (isOpen) return [{ kind: 'json', value: anythingAt(slot, typing.type), ...typing }];
  const scalars = scalarsAt(slot, name, constraintsOf(typing));
  // Items of a list differ, but not by turning a flag on.
  const ordered =
    name === 'boolean' || scalars[0] === slot.shown ? scalars : startingAt(slot, scalars);
  return ordered.map((value) => ({ kind: 'scalar', value, ...typing }));
}

function enumMembers(enumType: EnumType, typing: Typing, slot: Slot): Value[] {
  const preset = slot.property.constant ?? slot.shown ?? slot.property.default;
  const current = enumType.members.filter(({ deprecation }) => deprecation === undefined);
  const members = (current.length > 0 ? current : enumType.members).toSorted(
    (left, right) => Number(right.value === preset) - Number(left.value === preset),
  );
  return startingAt(slot, members).map((enumMember) => {
    return { kind: 'enum', enumType, enumMember, ...typing };
  });
}

function startingAt<Item>({ ordinal }: Slot, items: Item[]): Item[] {
  if (ordinal === 0) return items;
  const start = ordinal % items.length;
  return [...items.slice(start), ...items.slice(0, start)];
}

function isSpent({ draft, within }: Slot): boolean {
  return draft.work > hardBounds.values || within.length > hardBounds.depth;
}

function countOf(element: TypeRef, slot: Slot, least = 0, most = Infinity): number {
  if (recurs(element, slot) || isSpent(slot)) return 0;
  const usual = isWritable(slot.draft.release, element) || element.kind === 'resource' ? 1 : 0;
  return Math.min(Math.max(least, usual), most, hardBounds.values);
}

/** How many of the items that an author shows to keep. One object stands for all. */
function plainCount(shown: JsonValue[]): number {
  return Math.min(new Set(shown.filter((item) => typeof item !== 'object')).size, 3);
}

function lists(element: TypeRef, typing: Typing, slot: Slot): Value[] {
  const { minItems, maxItems, listKeys } = constraintsOf(typing);
  const shown = Array.isArray(slot.shown) ? slot.shown : [];
  const count = countOf(element, slot, Math.max(minItems ?? 0, plainCount(shown)), maxItems);
  const itemAt = (at: number) => ({ ...slotOfItem(slot, at), listKeys });
  const positions = positionsOf(typing.type)?.map((type, at) => valueAt(itemAt(at), type));
  if (positions) return [{ kind: 'list', items: positions, ...typing }];
  const variants =
    count === 1 && isWritable(slot.draft.release, element)
      ? valuesAt(itemAt(0), element).map((item) => [item])
      : [Array.from({ length: count }, (_, at) => valueAt(itemAt(at), element))];
  return variants.map((items) => ({ kind: 'list', items, ...typing }));
}

function mapOf(element: TypeRef, typing: Typing, slot: Slot): Value {
  const constraints = constraintsOf(typing);
  const { minProperties, maxProperties } = constraints;
  const shown = Object.values(entriesShown(slot.shown));
  const most = takesKeys(slot, constraints, element) ? maxProperties : (minProperties ?? 0);
  const count = countOf(
    element,
    slot,
    Math.max(minProperties ?? 0, requiredKeys(constraints).length, plainCount(shown)),
    most,
  );
  const entries = entriesAt(slot, constraints, count).map(({ key, property }): [string, Value] => [
    key,
    valueAt({ ...slotOfEntry(slot, key), property }, element),
  ]);
  return { kind: 'map', entries, ...typing };
}

/** An object with its required fields, and those that its rules and choices call for. */
export function objectOf(objectType: ObjectType, typing: Typing, slot: Slot): ObjectValue {
  const object: ObjectValue = { kind: 'object', objectType, fields: [], ...typing };
  if (isSpent(slot) || slot.within.includes(objectType)) return object;

  const tag = discriminatorOf(typing.type, objectType);
  const { body, telling } = ecosystemOf(slot.draft.release, slot.draft.symbol).examples;
  // What must be written although the schema may call it optional, and its value if that is fixed.
  const implied = new Map<string, Scalar | undefined>(
    slot.listKeys?.map((key) => [key, undefined]),
  );
  for (const property of objectType.properties)
    if (slot.draft.wanted?.has(property)) implied.set(property.name, telling && presetOf(property));
  if (body && slot.within.length === 0) implied.set(body, undefined);
  if (tag) implied.set(tag.name, tag.value);
  if (constraintsOf(typing).embeddedResource) {
    implied.set('apiVersion', embeddedObject.apiVersion).set('kind', embeddedObject.kind);
  }
  for (const property of objectType.properties) {
    if (!isRequired(objectType, property) && !implied.has(property.name)) continue;
    if (object.fields.length === hardBounds.fields) break;
    const constant = property.constant ?? implied.get(property.name);
    const value = valueAt(slotBelow(slot, objectType, demanded(property, constant)));
    object.fields.push({ property, value });
  }
  const valid = repaired(withDemands(object, slot, valueAt), slot, valuesAt);
  return slot.isOptional && valid.fields.length === 0 ? seeded(valid, slot, valuesAt) : valid;
}

/** The property itself where possible, as what is known of its name and prose is kept with it. */
function demanded(property: Property, constant: Scalar | undefined): Property {
  const isSame = property.required && property.constant === constant;
  return isSame ? property : { ...property, required: true, constant };
}

function discriminatorOf(type: TypeRef, member: ObjectType) {
  if (type.kind !== 'union' || !type.discriminator) return undefined;
  const { property: name, mapping } = type.discriminator;
  const value: Scalar | undefined = mapping.find(({ token }) => token === member.token)?.value;
  return { name, value };
}
