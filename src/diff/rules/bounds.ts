import type { Detail } from '../../model/change-kinds.ts';
import { limitOf, type Limit } from '../../model/conditions.ts';
import type { Amount } from '../../model/literals.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { Scalar } from '../../model/property.ts';
import { onlyKeyword } from '../../values/constraints.ts';
import { withDetail, loosened, type Verdict } from '../verdict.ts';
import type { Constrained } from './constrained.ts';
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

/** Judges each bound together with its exclusion, and all else that the older schema asks. */
export function compareBounds({ sides, pair, self, differ, report }: Constrained): void {
  const isInteger = self.types?.every((it) => it.kind === 'primitive' && it.name === 'integer');
  for (const [key, label, direction] of bounds) {
    const [before, after] = both(pair, (constraints) => limitOf(constraints, key));
    if (before?.at === after?.at && before?.isExcluded === after?.isExcluded) continue;
    const firstInteger = ({ at, isExcluded }: Limit) =>
      Number.isInteger(Number(at)) ? BigInt(at) + BigInt(isExcluded ? direction : 0) : at;
    if (before && after && isInteger && firstInteger(before) === firstInteger(after)) continue;

    const amounts = both([before, after], (limit) => limit && shownAmount(limit.at));
    const say = (verdict: Verdict, values: Pair<Scalar | undefined> = amounts) => {
      if (differ(values)) report('constraint-changed', values, verdict, key);
    };
    const condition = onlyKeyword(pair[1], key);
    const judge = (isTighter: boolean, event: string, name: Detail = key) =>
      withDetail(name, isTighter, judgeCondition(sides, self, condition, event, isTighter));
    if (!after) say(withDetail(key, false, loosened(sides, `The ${label} was removed`)));
    else if (!before) say(judge(true, `A ${label} was added`));
    else if (before.at === after.at) {
      const event = `The ${label} is ${after.isExcluded ? 'now' : 'no longer'} excluded`;
      const name = direction > 0 ? 'exclusiveMinimum' : 'exclusiveMaximum';
      say(judge(after.isExcluded, event, name), [before.isExcluded, after.isExcluded]);
    } else {
      const isRaised = after.at > before.at;
      const beyond =
        overflows(after) && !overflows(before) ? ' beyond what the API server can compare' : '';
      const event = `The ${label} was ${isRaised ? 'raised' : 'lowered'}${beyond}`;
      say(judge(isRaised === direction > 0, event));
    }
  }
}

/** JSON would round a big integer, so that is given as text. */
export function shownAmount(amount: Amount): number | string {
  return typeof amount === 'bigint' ? String(amount) : amount;
}
