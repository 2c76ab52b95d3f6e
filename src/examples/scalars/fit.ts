import { meets } from '../../model/conditions.ts';
import type { Constraints } from '../../model/constraints.ts';
import type { Scalar } from '../../model/property.ts';
import type { ScalarType } from '../../model/types.ts';
import { holds } from '../../model/judging/cel.ts';
import { specimenOf } from '../rules/specimen.ts';

export function isOfType(value: unknown, type: ScalarType): value is Scalar {
  return type === 'integer' ? Number.isSafeInteger(value) : typeof value === type;
}

export function fits(value: Scalar, type: ScalarType, constraints: Constraints): boolean {
  // Any text may have the field's own format, whose usual texts are merely tried first.
  if (!meets(specimenOf(value), { ...constraints, format: undefined })) return false;
  const { rules = [] } = constraints;
  return rules.every(({ rule }) => holds(rule, type === 'integer' ? BigInt(value) : value));
}
