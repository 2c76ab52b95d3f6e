import { ensure } from '../../../model/maps.ts';
import type { JsonValue, Property } from '../../../model/property.ts';
import { isRecord } from '../documents/values.ts';
import type { Schema } from './schema.ts';

/** What comments say of a key. */
export interface Note {
  description?: string;
  /** A convention marks the description as one, so its author means the key to be shown. */
  isTagged?: boolean;
  /** In the convention's words, such as `list`. */
  type?: string;
  section?: string;
  example?: JsonValue;
  isHidden?: boolean;
}

/** All that a chart's files say of one place in its values. */
export interface Key extends Note {
  /** Its default. Below a map, `keys` has the last word. */
  value?: JsonValue;
  keys: Map<string, Key>;
  /** The names of the keys that are commented out in it, which the chart may well read. */
  mentions?: string[];
  /** Stands for every item of a list. */
  item?: Key;
  /** The values of a subchart start here, and it may be switched off. */
  subchart?: { schema: Schema; isAtHand: boolean; switches?: Property['switches'] };
}

export function keyOf(value?: JsonValue): Key {
  const entries = isRecord(value) ? Object.entries(value) : [];
  return { value, keys: new Map(entries.map(([name, inner]) => [name, keyOf(inner)])) };
}

/** The key at a path, which is added if it is not there. */
export function keyAt(root: Key, path: string[]): Key {
  return path.reduce((key, name) => ensure(key.keys, name, () => keyOf()), root);
}

export function defaultOf({ value, keys }: Key): JsonValue | undefined {
  const entries = [...keys].flatMap(([name, key]) => {
    const inner = key.isHidden ? undefined : defaultOf(key);
    return inner === undefined ? [] : [[name, inner] as const];
  });
  return entries.length > 0 || isRecord(value) ? Object.fromEntries(entries) : value;
}

/** As Helm merges: maps deeply, and anything else whole. */
export function merged(below: Key | undefined, above: Key): Key {
  if (!below) return above;
  const keys = new Map(above.value === undefined || isRecord(above.value) ? below.keys : []);
  for (const [name, key] of above.keys) keys.set(name, merged(keys.get(name), key));
  const given = Object.entries(above).filter(([, fact]) => fact !== undefined);
  const mentions = [...(below.mentions ?? []), ...(above.mentions ?? [])];
  return { ...below, ...Object.fromEntries(given), keys, mentions };
}

export function hidesKeys({ keys }: Key): true | undefined {
  return [...keys.values()].some((it) => it.isHidden) || undefined;
}

export function hasKeyBelow(key: Key, test: (key: Key) => unknown): boolean {
  const inner = [...key.keys.values(), ...(key.item ? [key.item] : [])];
  return inner.some((it) => Boolean(test(it)) || hasKeyBelow(it, test));
}
