import type { ReleaseContext } from '../../document/release-context.ts';
import { isProved } from '../../model/knowledge.ts';
import { definitionOf, isSymbol } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { Resource } from '../../model/symbol.ts';
import type { ObjectType, TypeRef } from '../../model/types.ts';
import { satisfies } from '../../values/specimen.ts';
import { fromJson } from '../../values/tree.ts';
import { described, draft, jsonTypeOf, keywordsOf, type Schema } from './keywords.ts';

/**
 * Accepts a values file before it is merged with the defaults. So nothing is required, a null
 * deletes any key, and only what the chart's own schema refuses is refused.
 */
export function valuesSchema(context: ReleaseContext, values: Resource, origin: string): Schema {
  const { release } = context;
  const enclosing = new Set<ObjectType>();

  function objectOf(owner: Resource | ObjectType, path: Property[], isOpen?: boolean): Schema {
    const members = isSymbol(owner) ? owner.inputs : owner.properties;
    const hrefOf = context.hrefsBelow(values, path);
    return {
      properties: Object.fromEntries(
        members.map((it) => [it.name, keyOf(owner, it, path, hrefOf(it))]),
      ),
      additionalProperties: isOpen === true || !isProved('properties', release, owner),
    };
  }

  function keyOf(
    owner: Resource | ObjectType,
    property: Property,
    above: Property[],
    href: string,
  ): Schema {
    const path = [...above, property];
    const { type, default: preset, deprecation } = property;
    const schema = valueOf(type, path, isProved('properties', release, owner, property));
    // A chart may leave a value blank that its schema makes users fill in.
    const isBlank =
      preset !== undefined && satisfies(fromJson(preset), type.constraints ?? {}) === false;
    return {
      ...described(property, origin + href),
      ...(isBlank ? { anyOf: [schema, { const: preset }] } : schema),
      default: preset,
      deprecationMessage: deprecation === undefined ? undefined : deprecation || 'Deprecated.',
    };
  }

  function valueOf(type: TypeRef, path: Property[], isTyped: boolean): Schema {
    const named = definitionOf(release, type);
    const typed = (name?: string) => (isTyped && name ? { type: [name, 'null'] } : {});
    if (type.kind === 'map')
      return { ...typed('object'), additionalProperties: valueOf(type.element, path, isTyped) };
    if (named?.kind === 'object') {
      if (enclosing.has(named)) return {};
      enclosing.add(named);
      const object = objectOf(named, path, named.hasHiddenFields ?? type.constraints?.freeForm);
      enclosing.delete(named);
      return { ...typed('object'), ...object };
    }
    if (type.kind === 'union')
      return { anyOf: type.members.map((member) => valueOf(member, path, isTyped)) };
    const allowed = type.constraints?.values ?? named?.members.map(({ value }) => value);
    const keywords = {
      ...keywordsOf(type.constraints),
      // Combinations are about the merged values.
      allOf: undefined,
      enum: allowed && [...new Set([...allowed, null])],
    };
    if (type.kind === 'array')
      return { ...keywords, ...typed('array'), items: valueOf(type.element, path, isTyped) };
    return { ...keywords, ...typed(jsonTypeOf(type)) };
  }

  return {
    $schema: draft,
    title: `Values of ${values.chart?.name ?? release.name}`,
    ...described(values, origin + context.href(values)),
    type: ['object', 'null'],
    ...objectOf(values, [], values.hasHiddenFields ?? values.constraints?.freeForm),
  };
}
