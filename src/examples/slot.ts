import type { JsonValue, Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { ObjectType, TypeRef } from '../model/types.ts';
import { shownElsewhere, shownUnder } from './authored/shown.ts';

export interface Wishes {
  /** The alternative that this variant is to take. */
  chosen?: Property | ObjectType;
  /** What the example must set, wherever it can stand. */
  wanted?: Set<Property>;
  /** It is to set nothing that it could do without. */
  isBare?: boolean;
}

/** What the slots of one example share. */
interface Draft extends Wishes {
  release: Release;
  symbol: ApiSymbol;
  /** Values made so far, those that were tried and thrown away included. */
  work: number;
  /** Changes tried so far to make objects meet their rules. */
  trials: number;
}

/** Where in an example a value is wanted. The items of a list or map share its property. */
export interface Slot {
  draft: Draft;
  property: Property;
  /** The enclosing property, or at the top the symbol. */
  parent: Pick<Property, 'name'>;
  /** The types of the enclosing objects, outermost first. */
  within: ObjectType[];
  /** Which item of a list or map this is part of, so that items differ. */
  ordinal: number;
  /** The properties that tell the items of this list apart. */
  listKeys?: string[];
  isSecret: boolean;
  /** The input is optional, so an empty object would say nothing. */
  isOptional: boolean;
  /** What an authored example has in this place. */
  shown?: JsonValue;
}

/** A symbol's inputs as one object, and the slot that it fills. */
export function rootOf(release: Release, symbol: ApiSymbol, wishes?: Wishes) {
  const { token, name, module, inputs } = symbol;
  // No type has an empty token, whereas one may share the symbol's.
  const objectType: ObjectType = { kind: 'object', token: '', name, module, properties: inputs };
  const constraints = symbol.kind === 'function' ? undefined : symbol.constraints;
  const type: TypeRef = { kind: 'named', token, constraints };
  const slot: Slot = {
    draft: { release, symbol, ...wishes, work: 0, trials: 0 },
    property: { name, type, required: true },
    parent: { name: '' },
    within: [],
    ordinal: 0,
    isSecret: false,
    isOptional: false,
  };
  return { objectType, slot };
}

export function slotBelow(owner: Slot, objectType: ObjectType, property: Property): Slot {
  return {
    draft: owner.draft,
    property,
    parent: owner.property,
    ordinal: owner.ordinal,
    within: [...owner.within, objectType],
    isSecret: owner.isSecret || property.secret === true,
    isOptional: owner.isOptional || !property.required,
    shown: shownUnder(owner.shown, property.name) ?? shownElsewhere(owner.draft.release, property),
  };
}

export function slotOfItem(list: Slot, at: number): Slot {
  const shown = Array.isArray(list.shown) ? list.shown : [list.shown];
  return { ...list, ordinal: list.ordinal + at, shown: shown[at] };
}

export function slotOfEntry(map: Slot, key: string): Slot {
  return { ...map, shown: shownUnder(map.shown, key) };
}
