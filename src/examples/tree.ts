import type { Constraints } from '../model/constraints.ts';
import type { JsonValue } from '../model/property.ts';
import { fromJson, type Value as Tree } from '../values/tree.ts';
import type { Field, Value } from './example.ts';

export type ObjectValue = Extract<Value, { kind: 'object' }>;

export function childrenOf(value: Value): Value[] {
  if (value.kind === 'list') return value.items;
  if (value.kind === 'map') return value.entries.map(([, entry]) => entry);
  return value.kind === 'object' ? value.fields.map((field) => field.value) : [];
}

/** Shares only what belongs to the model. */
export function copied({ fields, ...object }: ObjectValue): ObjectValue {
  return {
    ...object,
    fields: fields.map(({ property, value }) => ({ property, value: copy(value) })),
  };
}

function copy(value: Value): Value {
  switch (value.kind) {
    case 'object':
      return copied(value);
    case 'list':
      return { ...value, items: value.items.map(copy) };
    case 'map':
      return { ...value, entries: value.entries.map(([key, entry]) => [key, copy(entry)]) };
    case 'secret':
      return { ...value, secret: { ...value.secret } };
    default:
      return value;
  }
}

export function sizeOf(value: Value): number {
  return childrenOf(value).reduce((size, child) => size + sizeOf(child), 1);
}

/** How many objects lie inside one another. */
export function depthOf(value: Value): number {
  return Number(value.kind === 'object') + Math.max(0, ...childrenOf(value).map(depthOf));
}

export function constraintsOf({ type, member }: Pick<Value, 'type' | 'member'>): Constraints {
  return member?.constraints
    ? { ...type.constraints, ...member.constraints }
    : (type.constraints ?? {});
}

export function withField(fields: Field[], field: Field): Field[] {
  return [...fields.filter(({ property }) => property !== field.property), field];
}

/** Fields as the data of a manifest. What only a program can supply is null. */
export function dataOf(fields: Field[]): Record<string, JsonValue> {
  return Object.fromEntries(fields.map(({ property, value }) => [property.name, jsonOf(value)]));
}

/** An example stands in no file, so all of it has one line. */
const line = 1;

/** For the validator. What only a program can supply is a hole. */
export function treeOf(value: Value): Tree {
  if (value.kind === 'list') return { kind: 'list', line, items: value.items.map(treeOf) };
  if (value.kind === 'object') return treeOfFields(value.fields);
  if (value.kind === 'map') return treeOfEntries(value.entries);
  const json = jsonOf(value);
  return json === null ? { kind: 'hole', line } : fromJson(json, line);
}

export function treeOfFields(fields: Field[]): Tree {
  return treeOfEntries(fields.map(({ property, value }) => [property.name, value]));
}

function treeOfEntries(entries: [string, Value][]): Tree {
  const fields = new Map(entries.map(([name, value]) => [name, treeOf(value)]));
  return { kind: 'object', line, fields };
}

function jsonOf(value: Value): JsonValue {
  switch (value.kind) {
    case 'scalar':
    case 'json':
      return value.value;
    case 'enum':
      return value.enumMember.value;
    case 'list':
      return value.items.map(jsonOf);
    case 'map':
      return Object.fromEntries(value.entries.map(([key, entry]) => [key, jsonOf(entry)]));
    case 'object':
      return dataOf(value.fields);
    default:
      return null;
  }
}
