// What Java and C#, whose SDKs are typed alike, both ask about the values of an example.
import type { Value } from '../../examples/example.ts';
import { camelCase } from '../../examples/words.ts';
import { isProved } from '../../model/knowledge.ts';
import { distinct } from '../../model/maps.ts';
import type { JsonValue, Scalar } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import { lowerFirst, unicodeEscape } from '../../model/text.ts';
import { anyType, type PrimitiveName, type TypeRef } from '../../model/types.ts';

/** The type that a value has, once a union's member is chosen. */
export function shapeOf(value: Value): TypeRef {
  return value.member ?? value.type;
}

export function primitiveOf(type: TypeRef): PrimitiveName | undefined {
  if (type.kind === 'unresolved') return type.fallback;
  return type.kind === 'primitive' ? type.name : undefined;
}

export function elementOf(value: Value): TypeRef {
  const shape = shapeOf(value);
  return shape.kind === 'array' || shape.kind === 'map' ? shape.element : anyType;
}

function classKey(type: TypeRef): string {
  switch (type.kind) {
    case 'array':
    case 'map':
      return `${type.kind}<${classKey(type.element)}>`;
    case 'union':
      return `(${type.members.map(classKey).join('|')})`;
    case 'primitive':
    case 'unresolved':
      return primitiveOf(type) ?? type.name;
    default:
      return type.token;
  }
}

/** The members of a union that differ as classes. Any other type is its own only member. */
export function alternativesOf(type: TypeRef): TypeRef[] {
  return type.kind === 'union' ? distinct(type.members, classKey) : [type];
}

/** The side that a value takes in each two-member union around it, from the outside in. */
export function sidesOf({ type, member }: Pick<Value, 'type' | 'member'>): (0 | 1)[] {
  const [left, right, third] = alternativesOf(type);
  if (!member || !left || !right || third) return [];
  const holds = (outer: TypeRef): boolean =>
    outer.kind === 'union' ? outer.members.some(holds) : classKey(outer) === classKey(member);
  const side = holds(left) ? 0 : 1;
  return [side, ...sidesOf({ type: side ? right : left, member })];
}

/** A list's items or a map's values. */
export function childrenOf(value: Value): Value[] {
  if (value.kind === 'list') return value.items;
  return value.kind === 'map' ? value.entries.map(([, entry]) => entry) : [];
}

/**
 * Whether a place may want a JSON element. One also fits where anything does, so it is the safe
 * choice when the source cannot tell the two apart. Bridged providers have no such places.
 */
export function mayWantJson(release: Release, type: TypeRef): boolean {
  if (primitiveOf(type) === 'json') return true;
  return !isProved('json', release) && release.pulumi?.csharp.compatibility !== 'tfbridge20';
}

/** JSON as values that take anything. To Pulumi, a null is the same as an absent entry. */
export function valueOfJson(json: JsonValue): Value {
  const type = anyType;
  if (json !== null && typeof json !== 'object') return { type, kind: 'scalar', value: json };
  if (Array.isArray(json)) {
    return { type, kind: 'list', items: json.filter((item) => item !== null).map(valueOfJson) };
  }
  const entries = Object.entries(json ?? {}).filter(([, entry]) => entry !== null);
  return { type, kind: 'map', entries: entries.map(([key, entry]) => [key, valueOfJson(entry)]) };
}

/** JSON's escapes, and those for the characters that end a line in C#. */
export function stringLiteral(text: string): string {
  return JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029]/g, unicodeEscape);
}

export function scalarLiteral(value: Scalar, type: TypeRef): string {
  if (typeof value === 'number') return numberLiteral(value, type);
  return typeof value === 'string' ? stringLiteral(value) : String(value);
}

/** An SDK's integers have 32 bits, whatever bounds the schema states. */
function numberLiteral(number: number, type: TypeRef): string {
  const nearestInt = Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, Math.trunc(number)));
  const primitive = primitiveOf(type);
  if (primitive === 'integer' || (primitive !== 'number' && number === nearestInt)) {
    return String(nearestInt);
  }
  return String(number).replace(/^-?\d+$/, '$&.0');
}

export function camelName(text: string): string {
  return lowerFirst(camelCase(text).replace(/^\d+/, '')) || 'example';
}

/** An enum member whose name is uncertain becomes its value, where the place takes that too. */
export function withCertainName(release: Release, value: Value): Value {
  if (value.kind !== 'enum' || isProved('enumName', release)) return value;
  const { type, enumType, enumMember } = value;
  const member = alternativesOf(type).find((each) => primitiveOf(each) === enumType.base);
  return member ? { type, member, kind: 'scalar', value: enumMember.value } : value;
}
