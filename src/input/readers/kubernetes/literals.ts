import { canonical } from '../../../model/literals.ts';
import { sortedByKey } from '../../../model/order.ts';
import type { JsonValue } from '../../../model/property.ts';
import type { Mapping } from '../documents/mapping.ts';
import { asScalar, asText, isRecord, WrittenScalar } from '../documents/values.ts';

/** Kubernetes reads YAML 1.1, where these words are booleans. */
const booleanWords = new Map([
  ...['y', 'yes', 'on', 'true'].map((word) => [word, true] as const),
  ...['n', 'no', 'off', 'false'].map((word) => [word, false] as const),
]);

export function asBoolean(value: unknown): boolean | undefined {
  return typeof value === 'string' ? booleanWords.get(value.toLowerCase()) : undefined;
}

export function readFlag(spec: Mapping, key: string): boolean | undefined {
  return asBoolean(spec.raw[key]) ?? spec.flag(key);
}

/** A default, example or enum value. Its schema overrules YAML's guess at each scalar's type. */
export function literalOf(value: unknown, schema: unknown): JsonValue {
  const { type, items, properties, additionalProperties } = isRecord(schema) ? schema : {};
  if (Array.isArray(value)) return value.map((item) => literalOf(item, items));
  if (isRecord(value)) {
    const schemaOf = (key: string) =>
      isRecord(properties) && Object.hasOwn(properties, key)
        ? properties[key]
        : additionalProperties;
    return Object.fromEntries(
      Object.entries(value).map(([key, entry]) => [key, literalOf(entry, schemaOf(key))]),
    );
  }
  if (type === 'string') return asText(value) ?? null;
  if (type === 'boolean') return asBoolean(value) ?? asScalar(value) ?? null;
  // File modes are written this way, and YAML 1.1 takes them for octal.
  if (value instanceof WrittenScalar && /^0[0-7]+$/.test(value.text)) {
    return Number.parseInt(value.text, 8);
  }
  return asScalar(value) ?? null;
}

/** The canonical JSON of `literal` with the digits that `written` has, if it rounds any. */
export function exactJson(written: unknown, literal: JsonValue): string | undefined {
  const json = jsonOf(written, literal);
  return json === canonical(literal) ? undefined : json;
}

function jsonOf(written: unknown, literal: JsonValue): string {
  if (Array.isArray(literal) && Array.isArray(written)) {
    return `[${literal.map((item, at) => jsonOf(written[at], item)).join()}]`;
  }
  if (isRecord(literal) && isRecord(written)) {
    const sorted = Object.fromEntries(sortedByKey(Object.entries(literal)));
    const entries = Object.entries(sorted).map(
      ([key, entry]) => `${JSON.stringify(key)}:${jsonOf(written[key], entry)}`,
    );
    return `{${entries.join()}}`;
  }
  const isRounded = typeof literal === 'number' && !Number.isSafeInteger(literal);
  const text = isRounded && written instanceof WrittenScalar ? written.text : '';
  return /^(?:[-+]?[1-9]\d*|0x[\da-f]+)$/i.test(text) ? String(BigInt(text)) : canonical(literal);
}
