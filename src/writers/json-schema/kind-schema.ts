import type { ReleaseContext } from '../../document/release-context.ts';
import { isProved } from '../../model/knowledge.ts';
import { definitionOf, propertiesOfType } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { Member } from '../../model/release.ts';
import type { Resource } from '../../model/symbol.ts';
import { isAny, type ObjectType, type TypeRef } from '../../model/types.ts';
import { described, draft, jsonTypeOf, keywordsOf, type Schema } from './keywords.ts';
import {
  envelope,
  keyRules,
  nameRules,
  namespaceRules,
  withRules,
  withStandardFields,
} from './metadata.ts';

/** Where a value stands. */
interface Place {
  owner: Member;
  path: Property[];
  /** The API server drops the value unread, but still refuses fields that it does not know. */
  isDropped?: boolean;
  /** Unknown fields are kept, at any depth. */
  isOpen?: boolean;
}

/** Accepts the manifests of one kind that the API server accepts under strict validation. */
export class KindSchema {
  readonly #context: ReleaseContext;
  readonly #kind: Resource;
  readonly #origin: string;
  /** The types that have a name of their own. Only Kubernetes' own API has such. */
  readonly #shared = new Set<ObjectType>();

  constructor(context: ReleaseContext, kind: Resource, origin: string) {
    this.#context = context;
    this.#kind = kind;
    this.#origin = origin;
  }

  write(): Schema {
    const kind = this.#kind;
    const { preservesUnknownFields: isOpen, subresources } = kind.kubernetes ?? {};
    const place: Place = { owner: kind, path: [], isOpen };
    const root = this.#object(
      kind.inputs,
      kind.hasHiddenFields ?? kind.constraints?.freeForm,
      place,
    );
    const hasOwnStatus = subresources?.includes('status');
    for (const status of kind.outputs) {
      const href = this.#context.href(kind, [status]);
      root.properties[status.name] = this.#property(status, href, {
        ...place,
        isDropped: hasOwnStatus,
      });
      if (status.required && !hasOwnStatus) root.required?.push(status.name);
    }
    const { metadata } = root.properties;
    if (metadata) root.properties.metadata = this.#metadata(metadata);
    // Writing one type can add another to the set.
    const definitions = new Map<string, Schema>();
    for (const type of this.#shared) {
      const object = this.#object(type.properties, type.hasHiddenFields, { owner: type, path: [] });
      definitions.set(type.token, { ...object, type: ['object', 'null'] });
    }
    return {
      $schema: draft,
      title: kind.name,
      ...described(kind, this.#origin + this.#context.href(kind)),
      ...keywordsOf(kind.constraints, kind.inputs),
      ...root,
      definitions: definitions.size > 0 ? Object.fromEntries(definitions) : undefined,
    };
  }

  #metadata(declared: Schema): Schema {
    const { isBuiltIn, scope } = this.#kind.kubernetes ?? {};
    const scoped = scope === 'Namespaced' ? withRules(declared, namespaceRules) : declared;
    // Kubernetes' own kinds refer to the whole type, and have other rules for names.
    if (isBuiltIn) return withRules(scoped, keyRules);
    return { ...withRules(withStandardFields(scoped), nameRules), required: undefined };
  }

  #object(properties: Property[], isFreeForm: boolean | undefined, place: Place) {
    const required = properties.filter((it) => it.required && !place.isDropped);
    const hrefOf = this.#context.hrefsBelow(place.owner, place.path);
    return {
      type: 'object',
      properties: Object.fromEntries(
        properties.map((it) => [it.name, this.#property(it, hrefOf(it), place)]),
      ),
      required: required.length > 0 ? required.map(({ name }) => name) : undefined,
      additionalProperties: isFreeForm === true || place.isOpen === true,
    };
  }

  #property(property: Property, href: string, outer: Place): Schema {
    const place = { ...outer, path: [...outer.path, property] };
    const { deprecation, constant } = property;
    return {
      ...described(property, this.#origin + href),
      // The API server removes a null that the schema does not allow, which leaves the field unset.
      ...this.#value(property.type, place, { allowsNull: !property.required }),
      ...(constant !== undefined && { enum: [constant] }),
      default: property.default,
      deprecationMessage: deprecation === undefined ? undefined : deprecation || 'Deprecated.',
    };
  }

  #value(type: TypeRef, place: Place, { allowsNull }: { allowsNull: boolean }): Schema {
    const shape = this.#shape(type, place);
    if (place.isDropped) return { ...shape, type: undefined, uniqueItems: undefined };
    const fields = propertiesOfType(definitionOf(this.#context.release, type));
    const schema = { ...keywordsOf(type.constraints, fields), ...shape };
    // Kubernetes' own kinds decode their bytes, which may then be empty, as in a Secret.
    if (this.#kind.kubernetes?.isBuiltIn && type.constraints?.format === 'byte')
      schema.pattern = `^$|${String(schema.pattern)}`;
    if (!allowsNull && !type.constraints?.nullable)
      return schema.type ? schema : { ...schema, not: { type: 'null' } };
    const orNull = (values: unknown, absent: unknown) =>
      values === undefined ? undefined : [...new Set([values, absent].flat())];
    const { allOf } = schema;
    return {
      ...schema,
      type: orNull(schema.type, 'null'),
      enum: type.constraints?.nullable ? schema.enum : orNull(schema.enum, null),
      ...(allOf !== undefined && { allOf: undefined, if: { type: 'null' }, else: { allOf } }),
    };
  }

  #shape(type: TypeRef, place: Place): Schema {
    const { freeForm, embeddedResource, elementDefault } = type.constraints ?? {};
    switch (type.kind) {
      case 'primitive':
        return { type: jsonTypeOf(type) };
      case 'union':
        return { type: type.members.flatMap((member) => this.#shape(member, place).type ?? []) };
      case 'array': {
        // A list that keeps unknown fields keeps those of its items.
        const constraints = { ...type.element.constraints, ...(freeForm && { freeForm }) };
        const allowsNull = elementDefault !== undefined;
        const items = this.#value({ ...type.element, constraints }, place, { allowsNull });
        return { type: 'array', items, uniqueItems: type.set };
      }
      case 'map': {
        const { element } = type;
        const isBare = isAny(element) && !element.constraints;
        // In a CRD, an object that declares nothing can hold nothing.
        const isEmpty = isBare && isProved('pruning', this.#context.release, this.#kind);
        const object = isEmpty
          ? this.#object([], freeForm, place)
          : {
              type: 'object',
              additionalProperties: this.#value(element, place, { allowsNull: true }),
            };
        return embeddedResource ? embedded(object) : object;
      }
      case 'named': {
        const named = definitionOf(this.#context.release, type);
        if (named?.kind !== 'object') return { enum: named?.members.map(({ value }) => value) };
        if (named.anonymous) {
          const object = this.#object(named.properties, named.hasHiddenFields ?? freeForm, place);
          return embeddedResource ? embedded(object) : object;
        }
        this.#shared.add(named);
        // Draft 7 ignores whatever stands beside `$ref`.
        const pointer = encodeURIComponent(named.token.replaceAll('~', '~0').replaceAll('/', '~1'));
        return { type: 'object', anyOf: [{ $ref: `#/definitions/${pointer}` }] };
      }
      default:
        return {};
    }
  }
}

/** A whole Kubernetes object within another. */
function embedded(object: Schema): Schema {
  const declared = (object.properties ?? {}) as Record<string, Schema | undefined>;
  const metadata = declared.metadata ? withStandardFields(declared.metadata) : envelope.metadata;
  const required = new Set([...((object.required ?? []) as string[]), 'apiVersion', 'kind']);
  return { ...object, properties: { ...envelope, ...declared, metadata }, required: [...required] };
}
