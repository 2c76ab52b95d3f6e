import { ecosystemOf } from '../ecosystems/index.ts';
import { indexOf, objectTypesIn } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { ObjectType, TypeRef } from '../model/types.ts';
import { carried } from './carry.ts';
import type { Example, Field, Value } from './example.ts';
import { declareSecrets } from './secrets.ts';
import { rootOf, type Slot, slotBelow } from './slot.ts';
import { childrenOf } from './tree.ts';
import { valuesAt } from './values.ts';

/** Nested inputs of a symbol, outermost first. */
interface InputPath {
  properties: Property[];
  /** The last one is an object with nothing in it, and gets no value of its own. */
  endsEmpty: boolean;
  /** For the last one, in place of a value that is made up. */
  value?: Value;
}

export interface Excerpt extends InputPath {
  release: Release;
  symbol: ApiSymbol;
}

/** Two examples that each set one nested input and nothing else, to the same data where it fits. */
export function excerptsOf(older: Excerpt, newer: Excerpt): [Example, Example] {
  const after = carriedTo(newer, ownValue(older)) ?? ownValue(newer);
  // The way back leaves out of the older code what has no place in the newer.
  const before = carriedTo(older, after);
  return [exampleOf({ ...older, value: before }), exampleOf({ ...newer, value: after })];
}

function carriedTo({ release, properties, endsEmpty }: Excerpt, value: Value | undefined) {
  const last = properties.at(-1);
  return value && last && !endsEmpty ? carried(release, value, last.type) : undefined;
}

function ownValue(excerpt: Excerpt): Value | undefined {
  const { objectType, slot } = rootOf(excerpt.release, excerpt.symbol);
  const last = excerpt.properties.at(-1);
  const find = ({ property, value }: Field, depth: number): Value | undefined => {
    if (property === last && depth === excerpt.properties.length) return value;
    let inner: Value | undefined = value;
    while (inner && inner.kind !== 'object') inner = childrenOf(inner)[0];
    return inner?.fields[0] && find(inner.fields[0], depth + 1);
  };
  const [field] = excerpt.endsEmpty ? [] : fieldsAlong(slot, objectType, excerpt);
  return field && find(field, 1);
}

function exampleOf({ release, symbol, ...path }: Excerpt): Example {
  const { objectType, slot } = rootOf(release, symbol);
  // Without its `apiVersion` and `kind`, a manifest would not say what it is.
  const identity = symbol.inputs.filter(
    (input) =>
      input.constant !== undefined && ecosystemOf(release, symbol).examples.isWritten(input),
  );
  const fields = [
    ...identity.map((property) => ({ properties: [property], endsEmpty: false })),
    path,
  ].flatMap((each) => fieldsAlong(slot, objectType, each));
  return { symbol, name: 'example', fields, secrets: declareSecrets(fields), isCut: true };
}

function fieldsAlong(owner: Slot, objectType: ObjectType, path: InputPath): Field[] {
  const [property, ...properties] = path.properties;
  if (!property) return [];
  const slot = { ...slotBelow(owner, objectType, property), isOptional: true };
  const value =
    properties.length === 0 && !path.endsEmpty
      ? (path.value ?? valuesAt(slot)[0])
      : valueAlong(slot, property.type, { ...path, properties });
  return value ? [{ property, value }] : [];
}

/** Goes through lists, maps and unions to the object that holds the path's first property. */
function valueAlong(slot: Slot, type: TypeRef, path: InputPath): Value | undefined {
  const { release } = slot.draft;
  const [next] = path.properties;
  const leadsOn = (option: TypeRef) =>
    objectTypesIn(release, option).some(({ properties }) => !next || properties.includes(next));
  const member = type.kind === 'union' ? type.members.find(leadsOn) : undefined;
  const shape = member ?? type;
  if (shape.kind === 'array' || shape.kind === 'map') {
    const item = valueAlong(slot, shape.element, path);
    if (!item) return undefined;
    return shape.kind === 'array'
      ? { type, member, kind: 'list', items: [item] }
      : { type, member, kind: 'map', entries: [['key', item]] };
  }
  const objectType = shape.kind === 'named' ? indexOf(release).types.get(shape.token) : undefined;
  if (objectType?.kind !== 'object') return undefined;
  return { type, member, kind: 'object', objectType, fields: fieldsAlong(slot, objectType, path) };
}
