import type { ValueRules } from '../ecosystems/ecosystem.ts';
import { ecosystemOf } from '../ecosystems/index.ts';
import { memoize } from '../model/maps.ts';
import type { JsonValue, Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { elementOf, propertiesIn, type Shape } from './shape.ts';
import { fromJson, isNull, type Value } from './tree.ts';

/** Who judges a value, and how it is written. */
export interface Context {
  release: Release;
  rules: ValueRules;
  /** What the value is for. It may be known less well than its release. */
  symbol?: ApiSymbol;
  /** The file tells blocks from attributes, as HCL does and its JSON form does not. */
  hasBlocks?: boolean;
  /** The object exists and is applied again as it is, so rules about change apply too. */
  isUpdate?: boolean;
  keepsUnknownFields?: boolean;
}

export function contextOf(release: Release, more?: Partial<Context>): Context {
  return { release, rules: ecosystemOf(release, more?.symbol).values, ...more };
}

/** The line of what a default or a patch gives, which is not in the file at hand. */
export const unwritten = 0;

/** A value as its tool validates it: converted, without nulls, and with the defaults that it fills in. */
export function stored(context: Context, value: Value, shape: Shape | undefined): Value {
  const { release, rules } = context;
  if (!shape || value.kind === 'hole') return value;
  if (value.kind === 'scalar') {
    if (value.value === null || shape.kind !== 'primitive') return value;
    const converted = rules.convert(value.value, shape.name);
    return converted === value.value ? value : { ...value, value: converted };
  }
  const element = elementOf(shape);
  const elementDefault = rules.fillsDefaults ? shape.constraints?.elementDefault : undefined;
  const orDefault = (it: Value) =>
    elementDefault && isNull(it) && !element?.constraints?.nullable
      ? fromJson(JSON.parse(elementDefault) as JsonValue, unwritten)
      : it;
  if (value.kind === 'list') {
    const itemShape = value.isBlocks && shape.kind !== 'array' ? shape : element;
    return { ...value, items: value.items.map((it) => stored(context, orDefault(it), itemShape)) };
  }
  const properties = propertiesIn(release, shape);
  const fields = new Map<string, Value>();
  for (const [name, written] of value.fields) {
    const { type = element, nullable = rules.takesNull } = properties?.get(name) ?? {};
    const field = orDefault(written);
    if (!type || !isNull(field) || nullable || type.constraints?.nullable)
      fields.set(name, stored(context, field, type));
  }
  if (rules.fillsDefaults) {
    for (const { name, type, preset } of properties ? defaultsIn(properties) : [])
      if (!fields.has(name)) fields.set(name, stored(context, preset, type));
  }
  return { ...value, fields };
}

const defaultsIn = memoize((properties: Map<string, Property>) =>
  [...properties.values()].flatMap(({ name, type, default: json }) =>
    json === undefined ? [] : { name, type, preset: fromJson(json, unwritten) },
  ),
);
