import { isRecord } from '../documents/values.ts';

export type RawSchema = Record<string, unknown>;

/** Lays one schema over another. Fields of the lower keep their place, and both require theirs. */
export function mergeSchemas(lower: RawSchema, upper: RawSchema): RawSchema {
  const merged = new Map(Object.entries(lower));
  for (const [key, value] of Object.entries(upper)) {
    const below = merged.get(key);
    if (isRecord(below) && isRecord(value)) merged.set(key, mergeSchemas(below, value));
    else if (key === 'required' && Array.isArray(below)) merged.set(key, below.concat(value ?? []));
    else merged.set(key, value ?? below);
  }
  return Object.fromEntries(merged);
}
