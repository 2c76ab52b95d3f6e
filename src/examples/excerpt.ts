import { ecosystemOf } from '../ecosystems/index.ts';
import { canonical } from '../model/literals.ts';
import { indexOf, objectTypesIn } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { ObjectType, TypeRef } from '../model/types.ts';
import type { Example, Field, Value } from './example.ts';
import { declareSecrets } from './secrets.ts';
import { rootOf, type Slot, slotBelow } from './slot.ts';
import { valuesAt } from './values.ts';

/** Nested inputs of a symbol, outermost first. */
export interface InputPath {
  properties: Property[];
  /** The last one is an object with nothing in it, and gets no value of its own. */
  endsEmpty: boolean;
}

/** An example that sets one nested input and nothing else, and keeps what it can of `former`. */
export function excerptOf(
  release: Release,
  symbol: ApiSymbol,
  path: InputPath,
  former?: Example,
): Example {
  const { objectType, slot } = rootOf(release, symbol);
  // Without its `apiVersion` and `kind`, a manifest would not say what it is.
  const identity = symbol.inputs.filter(
    (input) => input.constant !== undefined && ecosystemOf(release).examples.isWritten(input),
  );
  const fields = [
    ...identity.map((property) => ({ properties: [property], endsEmpty: false })),
    path,
  ]
    .flatMap((each) => fieldsAlong(slot, objectType, each))
    .map((field) => keeping(field, former?.fields ?? []));
  return { symbol, name: 'example', fields, secrets: declareSecrets(fields), isCut: true };
}

/** A field that has become optional must not seem to be gone. */
function keeping({ property, value }: Field, formers: Field[]): Field {
  let former = formers.find((it) => it.property.name === property.name)?.value;
  while (former?.kind === 'list') former = former.items[0];
  const olds = former?.kind === 'object' ? former.fields : [];
  const complete = (now: Value): Value => {
    if (now.kind === 'list') return { ...now, items: now.items.map(complete) };
    if (now.kind !== 'object') return now;
    const kept = olds.flatMap((old) => {
      const heir = now.objectType.properties.find(({ name }) => name === old.property.name);
      const isMissing = heir && !heir.readOnly && !now.fields.some((it) => it.property === heir);
      const fits =
        old.value.kind === 'scalar' && canonical(heir?.type) === canonical(old.property.type);
      return isMissing && fits ? { property: heir, value: old.value } : [];
    });
    return { ...now, fields: [...now.fields.map((field) => keeping(field, olds)), ...kept] };
  };
  return { property, value: complete(value) };
}

function fieldsAlong(owner: Slot, objectType: ObjectType, path: InputPath): Field[] {
  const [property, ...properties] = path.properties;
  if (!property) return [];
  const slot = { ...slotBelow(owner, objectType, property), isOptional: true };
  const value =
    properties.length === 0 && !path.endsEmpty
      ? valuesAt(slot)[0]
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
