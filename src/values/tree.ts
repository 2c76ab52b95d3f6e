import type { JsonValue, Scalar } from '../model/property.ts';

/**
 * A value in a manifest, an HCL block, a sample or an example. A field's value has the line of its
 * name, counted from 1.
 */
export type Value = ListValue | ObjectValue | Leaf;

type Leaf =
  /** A text whose lines are lines of the file has the first of them as `textLine`. */
  | { kind: 'scalar'; line: number; value: Scalar | null; textLine?: number }
  /** An expression or a secret. */
  | { kind: 'hole'; line: number };

interface ListValue {
  kind: 'list';
  line: number;
  items: Value[];
  /** Terraform: each item is a block of its own. */
  isBlocks?: boolean;
  /** The number of items is known only when the program runs. */
  isOpen?: boolean;
}

export interface ObjectValue {
  kind: 'object';
  line: number;
  fields: Map<string, Value>;
  /** It may have more fields than the file shows. */
  isOpen?: boolean;
}

/** For the value of each field, and for each block: the offset of its key in the text. */
export type KeyStarts = Map<Value, number>;

/** Readers and writers recurse along with a schema or a value, so this bounds their stack. */
export const maxNesting = 200;

/** The value at a path of names. */
export function fieldOf(value: Value | undefined, ...names: string[]): Value | undefined {
  for (const name of names) value = value?.kind === 'object' ? value.fields.get(name) : undefined;
  return value;
}

export function fieldsOf(value: Value | undefined): [string, Value][] {
  return value?.kind === 'object' ? [...value.fields] : [];
}

export function itemsOf(value: Value | undefined): Value[] {
  return value?.kind === 'list' ? value.items : [];
}

export function textOf(value: Value | undefined): string | undefined {
  return value?.kind === 'scalar' && typeof value.value === 'string' ? value.value : undefined;
}

export function textAt(value: Value | undefined, ...names: string[]): string | undefined {
  return textOf(fieldOf(value, ...names));
}

export function isNull(value: Value): boolean {
  return value.kind === 'scalar' && value.value === null;
}

export function childrenOf(value: Value): Value[] {
  return value.kind === 'object' ? [...value.fields.values()] : itemsOf(value);
}

export function emptyObject(line: number): ObjectValue {
  return { kind: 'object', line, fields: new Map() };
}

export function holeAt(line: number): Value {
  return { kind: 'hole', line };
}

/** A copy with each item or field changed. A scalar or a hole stays as it is. */
export function mapChildren(value: Value, change: (child: Value) => Value): Value {
  if (value.kind === 'list') return { ...value, items: value.items.map((item) => change(item)) };
  if (value.kind !== 'object') return value;
  return withFields(
    value,
    fieldsOf(value).map(([name, field]) => [name, change(field)]),
  );
}

/** A copy with these fields in place of its own. */
export function withFields(object: ObjectValue, fields: [string, Value][]): ObjectValue {
  return { ...object, fields: new Map(fields) };
}

/** What a read of a path comes to. A missing step is an index. */
export function pathValue(steps: (string | undefined)[], end: Value): Value {
  const { line } = end;
  return steps.reduceRight<Value>(
    (inner, step) =>
      step === undefined
        ? { kind: 'list', line, items: [inner] }
        : { kind: 'object', line, fields: new Map([[step, inner]]) },
    end,
  );
}

/** A value that stands in no file, so all of it has one line. */
export function fromJson(json: JsonValue, line = 1): Value {
  if (json === null || typeof json !== 'object') return { kind: 'scalar', line, value: json };
  if (Array.isArray(json))
    return { kind: 'list', line, items: json.map((it) => fromJson(it, line)) };
  const fields = Object.entries(json).map(([name, it]) => [name, fromJson(it, line)] as const);
  return { kind: 'object', line, fields: new Map(fields) };
}

/** A hole becomes `null`. Ask `hasHoles` first where that would mislead. */
export function toJson(value: Value): JsonValue {
  if (value.kind === 'list') return value.items.map(toJson);
  if (value.kind !== 'object') return value.kind === 'scalar' ? value.value : null;
  return Object.fromEntries([...value.fields].map(([name, field]) => [name, toJson(field)]));
}

/** Whether a part of the value is known only when the program runs. */
export function hasHoles(value: Value): boolean {
  if (value.kind === 'hole' || value.kind === 'scalar') return value.kind === 'hole';
  if (value.isOpen) return true;
  for (const child of value.kind === 'list' ? value.items : value.fields.values())
    if (hasHoles(child)) return true;
  return false;
}
