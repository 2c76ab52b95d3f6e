import type { Detail } from '../../model/change-kinds.ts';
import { limitOf, type BoundKey, type Limit } from '../../model/conditions.ts';
import type { Constraints } from '../../model/constraints.ts';
import type { Amount } from '../../model/literals.ts';
import { both } from '../comparison.ts';
import type { Pair, Spot } from '../spot.ts';
import { about, loosened, type Verdict } from '../verdict.ts';
import type { OldValue } from './proof/old-values.ts';
import { judgeCondition, overflows } from './proof/values.ts';

/** Each bound's label, and which way it moves when it tightens. */
const bounds = [
  ['minimum', 'minimum', 1],
  ['maximum', 'maximum', -1],
  ['minLength', 'minimum length', 1],
  ['maxLength', 'maximum length', -1],
  ['minItems', 'minimum number of items', 1],
  ['maxItems', 'maximum number of items', -1],
  ['minProperties', 'minimum number of keys', 1],
  ['maxProperties', 'maximum number of keys', -1],
] as const;

interface BoundChange {
  key: string;
  values: Pair<number | string | boolean | undefined>;
  verdict: Verdict;
}

/** Judges each bound together with its exclusion, and all else that the older schema asks. */
export function boundChanges(
  { sides }: Spot,
  pair: Pair<Constraints>,
  self: OldValue,
): BoundChange[] {
  const isInteger = self.types?.every((it) => it.kind === 'primitive' && it.name === 'integer');
  return bounds.flatMap(([key, label, direction]): BoundChange | [] => {
    const [before, after] = both(pair, (constraints) => limitOf(constraints, key));
    if (before?.at === after?.at && before?.isExcluded === after?.isExcluded) return [];
    const values = both([before, after], (limit) => limit && shownAmount(limit.at));
    if (!after) {
      return {
        key,
        values,
        verdict: about(key, false, loosened(sides, `The ${label} was removed`)),
      };
    }
    const firstInteger = ({ at, isExcluded }: Limit) =>
      Number.isInteger(Number(at)) ? BigInt(at) + BigInt(isExcluded ? direction : 0) : at;
    if (before && isInteger && firstInteger(before) === firstInteger(after)) return [];

    const judge = (isTighter: boolean, event: string, name: Detail = key) =>
      about(name, isTighter, judgeCondition(sides, self, only(pair[1], key), event, isTighter));
    if (!before) return { key, values, verdict: judge(true, `A ${label} was added`) };
    if (before.at === after.at) {
      const event = `The ${label} is ${after.isExcluded ? 'now' : 'no longer'} excluded`;
      const verdict = judge(
        after.isExcluded,
        event,
        `exclusive${direction > 0 ? 'Minimum' : 'Maximum'}`,
      );
      return { key, values: [before.isExcluded, after.isExcluded], verdict };
    }
    const isRaised = after.at > before.at;
    const beyond =
      overflows(after) && !overflows(before) ? ' beyond what the API server can compare' : '';
    const event = `The ${label} was ${isRaised ? 'raised' : 'lowered'}${beyond}`;
    return { key, values, verdict: judge(isRaised === direction > 0, event) };
  });
}

/** JSON would round a big integer, so that is given as text. */
export function shownAmount(amount: Amount): number | string {
  return typeof amount === 'bigint' ? String(amount) : amount;
}

/** One keyword of the constraints, with what qualifies it. */
export function only(constraints: Constraints, key: BoundKey | 'multipleOf'): Constraints {
  const { exclusiveMinimum, exclusiveMaximum, exact } = constraints;
  const digits = { [key]: exact?.[key as 'minimum'] };
  return { [key]: constraints[key], exclusiveMinimum, exclusiveMaximum, exact: digits };
}
