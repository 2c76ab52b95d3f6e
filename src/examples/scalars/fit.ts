import type { Constraints } from '../../model/constraints.ts';
import type { Scalar } from '../../model/property.ts';
import type { ScalarType } from '../../model/types.ts';
import { holds } from '../rules/cel.ts';
import { matches } from './patterns.ts';

export function isOfType(value: unknown, type: ScalarType): value is Scalar {
  return type === 'integer' ? Number.isSafeInteger(value) : typeof value === type;
}

export function fits(value: Scalar, type: ScalarType, constraints: Constraints): boolean {
  const { values, rules = [] } = constraints;
  if (values && !values.includes(value)) return false;
  if (typeof value === 'string' && !fitsText(value, constraints)) return false;
  if (typeof value === 'number' && !fitsNumber(value, constraints)) return false;
  return rules.every(({ rule }) => holds(rule, type === 'integer' ? BigInt(value) : value));
}

function fitsText(text: string, { minLength = 0, maxLength = Infinity, pattern }: Constraints) {
  const { length } = Array.from(text);
  return length >= minLength && length <= maxLength && (!pattern || matches(pattern, text));
}

function fitsNumber(number: number, constraints: Constraints): boolean {
  const { minimum = -Infinity, maximum = Infinity, multipleOf } = constraints;
  return (
    (constraints.exclusiveMinimum ? number > minimum : number >= minimum) &&
    (constraints.exclusiveMaximum ? number < maximum : number <= maximum) &&
    (!multipleOf || Number.isInteger(number / multipleOf))
  );
}
