import { definitionOf } from '../model/lookup.ts';
import { memoize } from '../model/maps.ts';
import type { Constraints } from '../model/constraints.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { TypeRef, UnionRef } from '../model/types.ts';
import { textAt, type Value } from './tree.ts';

/** What a value is judged against: a type, or the properties that a symbol lists itself. */
export type Shape = TypeRef | { kind: 'fields'; properties: Property[]; constraints?: Constraints };

/** Of two with one name, the later counts. */
export const byName = memoize((list: Property[]) => new Map(list.map((it) => [it.name, it])));

/** Undefined for what is no object type. */
export function propertiesIn(release: Release, shape?: Shape): Map<string, Property> | undefined {
  if (shape?.kind === 'fields') return byName(shape.properties);
  const named = shape && definitionOf(release, shape);
  return named?.kind === 'object' ? byName(named.properties) : undefined;
}

export function elementOf(shape?: Shape): TypeRef | undefined {
  if (shape?.kind === 'union') return shape.members.map(elementOf).find(Boolean);
  return shape && 'element' in shape ? shape.element : undefined;
}

/** The kinds of value that a shape takes, as JSON Schema names them, or `any`. None if unknown. */
export function kindsOf(release: Release, shape: Shape): string[] {
  switch (shape.kind) {
    case 'primitive':
      return [shape.name === 'json' ? 'any' : shape.name];
    case 'union':
      return [...new Set(shape.members.flatMap((member) => kindsOf(release, member)))];
    case 'named': {
      const named = definitionOf(release, shape);
      return named ? [named.kind === 'enum' ? named.base : 'object'] : [];
    }
    case 'array':
      return ['array'];
    case 'map':
    case 'fields':
      return ['object'];
    default:
      return [];
  }
}

/** The member of a union that a value's discriminator names. */
export function taggedToken({ discriminator }: UnionRef, value: Value): string | undefined {
  const tag = discriminator && textAt(value, discriminator.property);
  return discriminator?.mapping.find((it) => it.value === tag)?.token;
}
