import type { Constraints } from '../../model/constraints.ts';
import type { Pair } from '../../model/pair.ts';
import type { JsonValue } from '../../model/property.ts';
import type { Sides, Verdict } from '../verdict.ts';
import type { OldValue } from './proof/old-values.ts';

/** A value whose constraints are being compared. */
export interface Constrained {
  sides: Sides;
  pair: Pair<Constraints>;
  self: OldValue;
  differ: (values: Pair<unknown>) => boolean;
  report: (
    kind: 'constraint-changed' | 'rule-changed' | `enum-value-${'added' | 'removed'}`,
    values: Pair<JsonValue | undefined>,
    verdict: Verdict,
    keyword?: string,
  ) => void;
}
