import type { Constraints } from './constraints.ts';
import { sortedByKey } from './order.ts';
import type { JsonValue } from './property.ts';

/** JSON in which the order of keys plays no part. */
export function canonical(value: unknown): string {
  // A replacer is slow, and most values are scalars.
  if (typeof value !== 'object') return JSON.stringify(value ?? null);
  return JSON.stringify(value, (_, inner: unknown) =>
    typeof inner === 'object' && inner !== null && !Array.isArray(inner)
      ? Object.fromEntries(sortedByKey(Object.entries(inner)))
      : inner,
  );
}

export interface Literal {
  value: JsonValue;
  /** Its canonical JSON, with every digit of an integer that `value` rounds. */
  json: string;
}

export function allowedValues({ values, exact }: Constraints): Literal[] | undefined {
  return values?.map((value, at) => ({ value, json: exact?.values?.[at] ?? canonical(value) }));
}

/** As JSON can carry it: a value that would be rounded becomes text. */
export function unrounded({ value, json }: Literal): JsonValue {
  return json === canonical(value) ? value : json;
}

/** A big integer where a number would round. The two compare with `<` and `>`. */
export type Amount = number | bigint;

export function amountOf(
  constraints: Constraints,
  key: 'minimum' | 'maximum' | 'multipleOf',
): Amount | undefined {
  const text = constraints.exact?.[key] ?? constraints[key]?.toString();
  return text === undefined ? undefined : parseAmount(text);
}

export function parseAmount(text: string): Amount {
  const number = Number(text);
  return Number.isSafeInteger(number) || !/^-?\d+$/.test(text) ? number : BigInt(text);
}

export function isMultiple(amount: Amount, step: Amount): boolean {
  if (typeof amount === 'number' && typeof step === 'number')
    return Number.isInteger(amount / step);
  const areWhole = [amount, step].every((it) => Number.isInteger(Number(it)));
  return areWhole && step > 0 && BigInt(amount) % BigInt(step) === 0n;
}
