import { compareNames } from '../../../model/order.ts';
import {
  anyType,
  type ScalarType,
  scalarTypes,
  type TypeRef,
  type UnionRef,
} from '../../../model/types.ts';
import type { Mapping } from '../documents/mapping.ts';
import { warnOfMisspeltKeys } from './keywords.ts';
import { resolveReference, tokenIn } from './references.ts';
import type { Scope } from './tokens.ts';

export function scalarTypeOf(spec: Mapping): ScalarType | undefined {
  return scalarTypes.find((name) => name === spec.raw.type);
}

export function isTypeExpression(spec: Mapping): boolean {
  return spec.has('$ref') || spec.has('oneOf') || spec.has('type');
}

export function readType(spec: Mapping, scope: Scope): TypeRef {
  warnOfMisspeltKeys(spec);
  const type = readShape(spec, scope);
  return spec.flag('plain') ? { ...type, plain: true } : type;
}

/** A `type` beside `$ref` or `oneOf` is only a fallback. */
function readShape(spec: Mapping, scope: Scope): TypeRef {
  const ref = spec.text('$ref');
  if (ref !== undefined) return resolveReference(ref, scope) ?? unresolved(ref, spec, scope);

  const members = spec.mappings('oneOf').map((member) => readType(member, scope));
  if (members.length > 1) {
    const discriminator = readDiscriminator(spec.mapping('discriminator'), scope);
    return { kind: 'union', members, fallback: scalarTypeOf(spec), discriminator };
  }
  if (members[0]) return members[0];

  const scalar = scalarTypeOf(spec);
  if (scalar) return { kind: 'primitive', name: scalar };
  const type = spec.text('type');
  if (type === 'array') return { kind: 'array', element: readType(spec.mapping('items'), scope) };
  if (type === 'object') return readMap(spec, scope);
  spec.warn(
    `${type === undefined ? 'No type is given' : `"${type}" is not a type`}, so any value is shown as allowed.`,
    `Give a $ref, a oneOf or one of these types: ${scalarTypes.join(', ')}, array, object.`,
  );
  return anyType;
}

function readMap(spec: Mapping, scope: Scope): TypeRef {
  if (spec.has('properties')) {
    spec.warn(
      'Pulumi reads an inline object as a map and ignores its properties.',
      'Define the object under `types`, and refer to it with $ref.',
      'properties',
    );
  }
  const element: TypeRef = spec.has('additionalProperties')
    ? readType(spec.mapping('additionalProperties'), scope)
    : { kind: 'primitive', name: 'string' };
  return { kind: 'map', element };
}

function unresolved(ref: string, spec: Mapping, scope: Scope): TypeRef {
  spec.warn(
    `"${ref}" refers to nothing in this schema.`,
    'Define what it names, or correct the reference. Until then the name is shown without a link.',
  );
  return { kind: 'unresolved', name: tokenIn(ref, scope), fallback: scalarTypeOf(spec) };
}

function readDiscriminator(spec: Mapping, scope: Scope): UnionRef['discriminator'] {
  const property = spec.text('propertyName');
  if (property === undefined) return undefined;
  const refs = spec.mapping('mapping');
  const mapping = refs
    .keys()
    .sort(compareNames)
    .flatMap((value) => {
      const ref = refs.text(value);
      return ref === undefined ? [] : { value, token: tokenIn(ref, scope) };
    });
  return { property, mapping };
}
