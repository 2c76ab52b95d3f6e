import { ecosystemOf } from '../ecosystems/index.ts';
import { isProved } from '../model/knowledge.ts';
import { indexOf } from '../model/lookup.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ObjectType, TypeRef } from '../model/types.ts';
import { shownUnder } from './authored/shown.ts';
import type { Slot } from './slot.ts';
import { valuesStatedIn } from './scalars/prose.ts';
import { textsNamed } from './scalars/vocabulary.ts';
import { isPartOfLogin } from './secrets.ts';
import { phraseOf, proseOf } from './words.ts';

const enumName = /(?:^| )(?:type|mode|strategy|method|format|algorithm|state|status)$/;

export function isRequired(owner: ObjectType, property: Property): boolean {
  return property.required || (owner.typescriptRequired?.inputs?.includes(property.name) ?? false);
}

/** Whether an example may set an input that it does not have to. */
export function isOffered(release: Release, property: Property): boolean {
  if (property.readOnly || property.deprecation !== undefined) return false;
  // Docs do not say whether an argument is also computed, so any may be.
  const atWorst = isProved('undocumented', release) ? property : { ...property, computed: true };
  return ecosystemOf(release).examples.isWritten(atWorst) && isWritable(release, property.type);
}

/** In Kubernetes, the `name` of a reference is needed, and defaults to nothing only for old clients. */
export function defaultsToNothing(property: Property): boolean {
  return property.default === '' && property.name !== 'name';
}

/** Whether an example that is free to leave an input out is better with it. */
export function isWorthShowing(property: Property, owner: Slot): boolean {
  if (property === owner.draft.chosen || shownUnder(owner.shown, property.name) != null)
    return true;
  // Each leaf of a secret object is one more setting for the reader to supply.
  if (owner.isSecret && !isPartOfLogin(property)) return false;
  return (
    !defaultsToNothing(property) && (Boolean(property.description) || !isUnknownEnum(property))
  );
}

/** Text that by its name takes only certain values, of which the source gives none. */
export function isUnknownEnum(property: Property): boolean {
  const { type, default: preset, example, known } = property;
  if (type.kind !== 'primitive' || type.name !== 'string') return false;
  if ((preset ?? example ?? known?.stated?.values ?? type.constraints?.values) !== undefined)
    return false;
  const phrase = phraseOf(property);
  if (!enumName.test(phrase) || textsNamed(phrase)) return false;
  return Object.values(valuesStatedIn(proseOf(property))).flat().length === 0;
}

/** Whether the release alone says enough to write a value of a type. */
export function isWritable(release: Release, type: TypeRef): boolean {
  switch (type.kind) {
    case 'primitive':
      return true;
    case 'array':
    case 'map':
      return isWritable(release, type.element);
    case 'union':
      return type.members.some((member) => isWritable(release, member));
    case 'named':
      return indexOf(release).types.has(type.token);
    default:
      return false;
  }
}

/** Whether a value of a type would lie inside another of the same type. */
export function recurs(type: TypeRef, slot: Slot): boolean {
  if (type.kind === 'array' || type.kind === 'map') return recurs(type.element, slot);
  if (type.kind === 'union') return type.members.every((member) => recurs(member, slot));
  return type.kind === 'named' && slot.within.some(({ token }) => token === type.token);
}
