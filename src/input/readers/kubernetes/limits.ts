import { limitOf } from '../../../model/conditions.ts';
import type { Constraints } from '../../../model/constraints.ts';
import { canonical } from '../../../model/literals.ts';
import { distinct } from '../../../model/maps.ts';
import { defined, unlessEmpty } from '../defined.ts';
import type { Mapping } from '../documents/mapping.ts';
import { exactJson, literalOf, readFlag } from './literals.ts';

type Bound = 'minimum' | 'maximum';

/**
 * What several schemas, which all bind, ask of one value: the tightest bounds and the values that
 * all allow. Patterns, formats and steps do not merge, so any after the first are the `rest`.
 */
export function readLimits(
  parts: Mapping[],
  typed: Mapping,
): { limits: Constraints; rest: Constraints[] } {
  // Most schemas have few of these keywords.
  const has = (key: string) => parts.some((part) => part.has(key));
  const each = (key: string, read: (part: Mapping) => Constraints) =>
    has(key)
      ? distinct(parts.filter((part) => part.has(key)).map(read)).filter((it) => unlessEmpty(it))
      : [];
  const count = (key: string, tightest: (...counts: number[]) => number) => {
    if (!has(key)) return undefined;
    const counts = parts.flatMap((part) => part.number(key) ?? []);
    return counts.length > 0 ? tightest(...counts) : undefined;
  };
  const bounds = (key: Bound, flag: string) => {
    const read = (part: Mapping) => ({
      ...readAmount(part, key),
      [flag]: readFlag(part, flag) || undefined,
    });
    const [tightest, ...looser] = each(key, read).sort((a, b) => compareTightness(b, a, key));
    return [
      tightest,
      ...looser.filter((bound) => !makesIdle(tightest?.[key], bound[key])).map(defined),
    ] as const;
  };
  const [least, ...minimums] = bounds('minimum', 'exclusiveMinimum');
  const [most, ...maximums] = bounds('maximum', 'exclusiveMaximum');
  const [step, ...steps] = each('multipleOf', (part) => readAmount(part, 'multipleOf'));
  const [pattern, ...patterns] = each('pattern', (part) => ({ pattern: part.text('pattern') }));
  const [format, ...formats] = each('format', (part) => ({ format: part.text('format') }));
  const listed = readValues(parts, typed);
  // A null must be in a schema's own enum, but is spared those of its `allOf`.
  const sparesNull = listed && readFlag(typed, 'nullable') && !parts[0]?.has('enum');
  const values = sparesNull ? undefined : listed;
  const limits = defined<Constraints>({
    ...values,
    ...least,
    ...most,
    ...step,
    minLength: count('minLength', Math.max),
    maxLength: count('maxLength', Math.min),
    ...pattern,
    ...format,
    minItems: count('minItems', Math.max),
    maxItems: count('maxItems', Math.min),
    minProperties: count('minProperties', Math.max),
    maxProperties: count('maxProperties', Math.min),
    exact: unlessEmpty({ ...values?.exact, ...least?.exact, ...most?.exact, ...step?.exact }),
  });
  const rest = [...minimums, ...maximums, ...steps, ...patterns, ...formats];
  return { limits, rest: sparesNull ? [defined(listed), ...rest] : rest };
}

function readAmount(part: Mapping, key: Bound | 'multipleOf'): Constraints {
  const amount = part.number(key);
  const digits = amount === undefined ? undefined : exactJson(part.raw[key], amount);
  return defined({ [key]: amount, exact: digits === undefined ? undefined : { [key]: digits } });
}

/** The API server truncates a bound for an integer, and overflows on the largest, so some still count. */
function makesIdle(tighter = 0, looser = 0): boolean {
  const [a, b] = [Math.trunc(tighter), Math.trunc(looser)];
  return Math.max(a, b) < 2 ** 63 && (a !== b || tighter === looser);
}

function compareTightness(left: Constraints, right: Constraints, key: Bound) {
  const [a, b] = [limitOf(left, key), limitOf(right, key)];
  if (!a || !b) return Number(!b) - Number(!a);
  if (a.at === b.at) return Number(a.isExcluded) - Number(b.isExcluded);
  return a.at > b.at === (key === 'minimum') ? 1 : -1;
}

function readValues(parts: Mapping[], typed: Mapping): Constraints | undefined {
  const lists = parts
    .map((part): unknown[] => (Array.isArray(part.raw.enum) ? part.raw.enum : part.texts('enum')))
    .filter((list) => list.length > 0)
    .map((list) =>
      list.map((raw) => {
        const value = literalOf(raw, typed.raw);
        const exact = exactJson(raw, value);
        return { value, json: exact ?? canonical(value), isRounded: exact !== undefined };
      }),
    );
  const [first, ...others] = lists;
  if (!first) return undefined;
  // Generators repeat the values of a type on each field that has it.
  const shared = distinct(first, ({ json }) => json).filter(({ json }) =>
    others.every((list) => list.some((other) => other.json === json)),
  );
  const isRounded = shared.some((literal) => literal.isRounded);
  return {
    values: shared.map(({ value }) => value),
    exact: isRounded ? { values: shared.map(({ json }) => json) } : undefined,
  };
}
