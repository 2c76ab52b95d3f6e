import type { Scalar } from '../../../model/property.ts';
import { withLf } from '../../../model/text.ts';

/**
 * A YAML scalar such as `1.10`, `007` or `True`, whose value would not print as it was written.
 * Only the reader knows whether text or a value was meant, so it gets both.
 */
export class WrittenScalar {
  readonly text: string;
  readonly value: number | boolean;

  constructor(text: string, value: number | boolean) {
    this.text = text;
    this.value = value;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof WrittenScalar)
  );
}

/** Any scalar as it was written, with LF line ends. */
export function asText(value: unknown): string | undefined {
  if (typeof value === 'string') return value.includes('\r') ? withLf(value) : value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return value instanceof WrittenScalar ? value.text : undefined;
}

export function asScalar(value: unknown): Scalar | undefined {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  // Infinity and NaN stay text, as the model is stored as JSON.
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  return value instanceof WrittenScalar ? asScalar(value.value) : undefined;
}

export function describeShape(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'a mapping' : JSON.stringify(asScalar(value)).slice(0, 60);
}

/** The value below these keys, if there is one. */
export function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);
}

export function entriesOf(value: unknown): [string, unknown][] {
  return isRecord(value) ? Object.entries(value) : [];
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
