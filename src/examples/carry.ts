import { definitionOf } from '../model/lookup.ts';
import type { Scalar } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { TypeRef } from '../model/types.ts';
import type { Value } from './example.ts';

/** The same data as a value of another release's type, without the parts that have no place in it. */
export function carried(release: Release, value: Value, type: TypeRef): Value | undefined {
  if (type.kind === 'union') {
    const options = type.members.flatMap((member) => carried(release, value, member) ?? []);
    const best = options.find(({ kind }) => kind === value.kind) ?? options[0];
    return best && { ...best, type, member: best.type };
  }
  const into = (part: Value, target: TypeRef) => carried(release, part, target) ?? [];
  if (type.kind === 'array') {
    const parts = value.kind === 'list' ? value.items : [value];
    const items = parts.flatMap((item) => into(item, type.element));
    return items.length > 0 ? { type, kind: 'list', items } : undefined;
  }
  if (value.kind === 'list') return value.items[0] && carried(release, value.items[0], type);
  if (type.kind === 'map' && value.kind === 'map') {
    const entries = value.entries.flatMap(([key, item]): [string, Value][] => {
      const moved = carried(release, item, type.element);
      return moved ? [[key, moved]] : [];
    });
    return entries.length > 0 ? { type, kind: 'map', entries } : undefined;
  }
  const named = definitionOf(release, type);
  if (named?.kind === 'object' && value.kind === 'object') {
    const fields = value.fields.flatMap((field) => {
      const property = named.properties.find(({ name }) => name === field.property.name);
      const moved = property && !property.readOnly && carried(release, field.value, property.type);
      return moved ? { property, value: moved } : [];
    });
    return { type, kind: 'object', objectType: named, fields };
  }
  if (value.kind === 'secret') {
    const fits = type.kind === 'primitive' && type.name === value.secret.type;
    return fits ? { type, kind: 'secret', secret: { ...value.secret } } : undefined;
  }
  const data = scalarOf(value);
  if (data === undefined) return undefined;
  if (named?.kind === 'enum') {
    const enumMember = named.members.find((it) => it.value === data);
    return enumMember && { type, kind: 'enum', enumType: named, enumMember };
  }
  const scalar = type.kind === 'primitive' ? converted(data, type.name) : undefined;
  const isAllowed = scalar !== undefined && (type.constraints?.values?.includes(scalar) ?? true);
  return isAllowed ? { type, kind: 'scalar', value: scalar } : undefined;
}

function scalarOf(value: Value): Scalar | undefined {
  if (value.kind === 'enum') return value.enumMember.value;
  return value.kind === 'scalar' ? value.value : undefined;
}

function converted(data: Scalar, name: string): Scalar | undefined {
  const text = String(data);
  if (name === 'string') return text;
  if (name === 'boolean') return /^(?:true|false)$/.test(text) ? text === 'true' : undefined;
  const isNumber =
    name === 'integer' ? /^-?\d+$/.test(text) : name === 'number' && /^-?\d+(?:\.\d+)?$/.test(text);
  return isNumber ? Number(text) : undefined;
}
