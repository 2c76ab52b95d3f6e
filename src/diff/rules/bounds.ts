import type { Constraints } from '../../model/constraints.ts';
import type { JsonValue } from '../../model/property.ts';
import { both } from '../comparison.ts';
import type { Pair, Spot } from '../spot.ts';
import { compatible, loosened, tightened, type Verdict } from '../verdict.ts';
import type { OldValue } from './old-values.ts';

const amount = (value: JsonValue) => (typeof value === 'number' ? value : undefined);
const length = (value: JsonValue) =>
  typeof value === 'string' ? Array.from(value).length : undefined;
const items = (value: JsonValue) => (Array.isArray(value) ? value.length : undefined);
const keys = (value: JsonValue) =>
  typeof value === 'object' && value ? Object.keys(value).length : undefined;

/** Each bound's label, which way it moves when it tightens, and what it measures. */
const bounds = [
  ['minimum', 'minimum', 1, amount],
  ['maximum', 'maximum', -1, amount],
  ['minLength', 'minimum length', 1, length],
  ['maxLength', 'maximum length', -1, length],
  ['minItems', 'minimum number of items', 1, items],
  ['maxItems', 'maximum number of items', -1, items],
  ['minProperties', 'minimum number of keys', 1, keys],
  ['maxProperties', 'maximum number of keys', -1, keys],
] as const;

interface Limit {
  at: number;
  isExcluded: boolean;
}

interface BoundChange {
  key: string;
  values: Pair<number | boolean | undefined>;
  verdict: Verdict;
}

/** Judges each bound together with its exclusion, the type and the list of allowed values. */
export function boundChanges(
  { sides }: Spot,
  pair: Pair<Constraints>,
  self: OldValue,
): BoundChange[] {
  const isInteger = self.types?.every((it) => it.kind === 'primitive' && it.name === 'integer');
  return bounds.flatMap(([key, label, direction, measure]): BoundChange | [] => {
    const [before, after] = both(pair, (constraints) => limitOf(constraints, key));
    if (before?.at === after?.at && before?.isExcluded === after?.isExcluded) return [];
    if (!after) {
      const verdict = loosened(sides, `The ${label} was removed`);
      return { key, values: [before?.at, undefined], verdict };
    }
    const firstInteger = ({ at, isExcluded }: Limit) =>
      isExcluded ? Math.floor(at * direction) + 1 : Math.ceil(at * direction);
    if (before && isInteger && firstInteger(before) === firstInteger(after)) return [];

    const admits = (value: JsonValue) => {
      const margin = ((measure(value) ?? NaN) - after.at) * direction;
      return margin > 0 || (margin === 0 && !after.isExcluded);
    };
    const judge = (isTighter: boolean, event: string) =>
      isTighter && pair[0].values?.every(admits)
        ? compatible(`${event}, but every allowed value meets it.`)
        : (isTighter ? tightened : loosened)(sides, event);
    if (!before) {
      return { key, values: [undefined, after.at], verdict: judge(true, `A ${label} was added`) };
    }
    if (before.at === after.at) {
      const event = `The ${label} is ${after.isExcluded ? 'now' : 'no longer'} excluded`;
      const verdict = judge(after.isExcluded, event);
      return { key, values: [before.isExcluded, after.isExcluded], verdict };
    }
    const event = `The ${label} was ${after.at > before.at ? 'raised' : 'lowered'}`;
    const verdict = judge((after.at - before.at) * direction > 0, event);
    return { key, values: [before.at, after.at], verdict };
  });
}

function limitOf(constraints: Constraints, key: (typeof bounds)[number][0]): Limit | undefined {
  const at = constraints[key];
  if (at === undefined) return undefined;
  if (key === 'minimum') return { at, isExcluded: constraints.exclusiveMinimum ?? false };
  if (key === 'maximum') return { at, isExcluded: constraints.exclusiveMaximum ?? false };
  // A count cannot be below zero, so that bound says nothing.
  return at === 0 && key.startsWith('min') ? undefined : { at, isExcluded: false };
}
