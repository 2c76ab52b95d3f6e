import type { Scalar } from '../../../model/property.ts';
import type { ScalarType } from '../../../model/types.ts';
import type { Mapping } from '../documents/mapping.ts';

/**
 * A default, constant or enum value as its declared type, which overrules YAML's guess and stray
 * quotes: `1.10` is text for a string, and `"3"` a number for an integer.
 */
export function readLiteral(spec: Mapping, key: string, type?: ScalarType): Scalar | undefined {
  const value = spec.scalar(key);
  if (value === undefined || type === undefined) return value;
  if (type === 'string') return typeof value === 'string' ? value : spec.text(key);
  const converted = typeof value === 'string' ? fromText(value) : value;
  if (typeof converted === (type === 'boolean' ? 'boolean' : 'number')) return converted;
  spec.warn(
    `${JSON.stringify(value)} is not of type ${type}, and is shown as written.`,
    'Correct the value or the type.',
    key,
  );
  return value;
}

function fromText(text: string): Scalar {
  if (text === 'true' || text === 'false') return text === 'true';
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}
