import { forbidsChange } from '../../../model/constraints.ts';
import { elementLabels } from '../../../model/kubernetes.ts';
import type { Property } from '../../../model/property.ts';
import {
  anyType,
  type ObjectType,
  type PrimitiveName,
  scalarTypes,
  type TypeRef,
  unionOf,
} from '../../../model/types.ts';
import { defined, unlessEmpty } from '../defined.ts';
import type { Mapping } from '../documents/mapping.ts';
import { isRecord } from '../documents/values.ts';
import { conjunctsOf, partOf, readConstraints } from './constraints.ts';
import { markCoreType } from './core-types.ts';
import { readDescription, type Prose } from './description.ts';
import { goCommentAsMarkdown } from './go-comment.ts';
import { exactJson, literalOf, readFlag } from './literals.ts';

/** The API version of a kind whose schema is being read, and the object types found so far. */
export interface Owner {
  token: string;
  module: string;
  types: Map<string, ObjectType>;
  /** The type that a schema's `$ref` names. A CRD can have none. */
  refer?: (schema: Mapping) => TypeRef;
}

/** The fields of an object, which is at `path`. */
export function readProperties(schema: Mapping, path: string[], owner: Owner): Property[] {
  const required = new Set(conjunctsOf(schema).flatMap((part) => part.texts('required')));
  return schema
    .mapping('properties')
    .entries()
    .map(([name]) => {
      const field = partOf(schema, (part) => part.mapping('properties').mapping(name));
      const type = readType(field, [...path, name], owner);
      const { immutable, ...prose } = readProse(field, name);
      const literal = (key: string) =>
        field.has(key) ? literalOf(field.raw[key], field.raw) : undefined;
      const exact = (key: string) =>
        field.has(key) ? exactJson(field.raw[key], literal(key) ?? null) : undefined;
      return defined<Property>({
        name,
        type,
        // The API server fills in defaults before it checks for required fields.
        required: required.has(name) && !field.has('default'),
        ...prose,
        default: literal('default'),
        requiredWithDefault: (required.has(name) && field.has('default')) || undefined,
        example: literal('example'),
        exact: unlessEmpty({ default: exact('default'), example: exact('example') }),
        immutable: immutable ?? (type.constraints?.rules?.some(forbidsChange) || undefined),
      });
    });
}

/** What a schema says in words. A list or map that says nothing goes by its elements. */
export function readProse(schema: Mapping, name: string): Prose {
  const levels = withElements(schema);
  const comment = levels.map(commentOf).find((text) => text !== undefined);
  const prose = readDescription(comment ?? '', name);
  const url = schema.mapping('externalDocs').text('url');
  const paragraphs = [
    prose.description,
    url && `More info: ${url}`,
    ...describeElements(levels, comment ?? ''),
  ];
  return { ...prose, description: paragraphs.filter(Boolean).join('\n\n') || undefined };
}

/** What the elements say besides `comment`. Generators often copy one comment to both levels. */
function describeElements(levels: Mapping[], comment: string): string[] {
  const wordsOf = (text: string) => text.trim().split(/\s+/).join(' ');
  return levels.slice(1).flatMap((element, at) => {
    const own = commentOf(element);
    if (own === undefined || wordsOf(comment).includes(wordsOf(own))) return [];
    const label = levels[at]?.has('items') ? elementLabels.list : elementLabels.map;
    const text = goCommentAsMarkdown(own);
    return text ? label + text : [];
  });
}

function commentOf(schema: Mapping): string | undefined {
  return schema.text('description') ?? schema.text('title');
}

function withElements(schema: Mapping): Mapping[] {
  const key = ['items', 'additionalProperties'].find((key) => isRecord(schema.raw[key]));
  return key ? [schema, ...withElements(schema.mapping(key))] : [schema];
}

function readType(schema: Mapping, path: string[], owner: Owner): TypeRef {
  return defined({ ...readShape(schema, path, owner), constraints: readConstraints(schema) });
}

function readShape(schema: Mapping, path: string[], owner: Owner): TypeRef {
  if (schema.has('$ref')) {
    if (owner.refer) return owner.refer(schema);
    schema.warn('Kubernetes does not follow references.', 'Write the schema in place.', '$ref');
    return { kind: 'unresolved', name: schema.text('$ref') ?? '$ref' };
  }
  if (readFlag(schema, 'x-kubernetes-int-or-string')) return oneOf(['integer', 'string']);
  const type = schema.text('type') ?? impliedType(schema);
  if (type === 'array') {
    const items = partOf(schema, (part) => part.mapping('items'));
    const set = schema.text('x-kubernetes-list-type') === 'set' || undefined;
    return defined({ kind: 'array', element: readType(items, path, owner), set });
  }
  if (type === 'object') return readObject(schema, path, owner);
  if (type === undefined) return oneOf(alternativeTypes(schema));
  const name = scalarTypes.find((scalar) => scalar === type);
  if (name) return { kind: 'primitive', name };
  schema.warn(
    `"${type}" is not a type.`,
    `Use ${scalarTypes.join(', ')}, array or object.`,
    'type',
  );
  return { kind: 'unresolved', name: type };
}

/** Schemas from before v1 may leave types out. */
function impliedType(schema: Mapping): string | undefined {
  if (schema.has('properties') || schema.has('additionalProperties')) return 'object';
  return schema.has('items') ? 'array' : undefined;
}

/** How int-or-string was written before it had an extension. */
function alternativeTypes(schema: Mapping): PrimitiveName[] {
  const types = conjunctsOf(schema)
    .flatMap((part) => [...part.mappings('anyOf'), ...part.mappings('oneOf')])
    .map((branch) => scalarTypes.find((scalar) => scalar === branch.raw.type));
  return types.every((type) => type !== undefined) ? [...new Set(types)].sort() : [];
}

function oneOf(names: PrimitiveName[]): TypeRef {
  return unionOf(names.map((name) => ({ kind: 'primitive', name })));
}

function readObject(schema: Mapping, path: string[], owner: Owner): TypeRef {
  const properties = readProperties(schema, path, owner);
  if (properties.length > 0) return declareObject(properties, path, owner);
  const element = isRecord(schema.raw.additionalProperties)
    ? readType(schema.mapping('additionalProperties'), path, owner)
    : anyType;
  return { kind: 'map', element };
}

function declareObject(properties: Property[], path: string[], owner: Owner): TypeRef {
  const name = path.join('.');
  let token = `${owner.token}#${name}`;
  // A field's name may hold a dot, so two places can have one path.
  while (owner.types.has(token)) token += '~';
  const { module } = owner;
  const type: ObjectType = { kind: 'object', token, name, module, anonymous: true, properties };
  markCoreType(type, owner.types);
  owner.types.set(token, type);
  return { kind: 'named', token };
}
