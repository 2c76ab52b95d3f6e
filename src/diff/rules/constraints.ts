import type { Constraints } from '../../model/constraints.ts';
import { allowedValues, amountOf, canonical, unrounded } from '../../model/literals.ts';
import { distinct } from '../../model/maps.ts';
import { both, type Pair } from '../../model/pair.ts';
import { lowerFirst } from '../../model/text.ts';
import { onlyKeyword } from '../../values/constraints.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { withDetail, breaking, compatible, loosened, tightened, type Verdict } from '../verdict.ts';
import { compareBounds, shownAmount } from './bounds.ts';
import { compareCombinations } from './combinations.ts';
import type { Constrained } from './constrained.ts';
import { compareContainers } from './containers.ts';
import { isParsedForRules } from '../../values/formats.ts';
import type { OldValue } from './proof/old-values.ts';
import { judgeCondition } from './proof/values.ts';
import { inside, mattersToRules, rulesOn } from './surroundings.ts';
import { compareRules } from './validation-rules.ts';

/** Conditions whose values have no order. */
const conditions = [
  ['pattern', 'pattern'],
  ['format', 'format'],
  ['multipleOf', 'step between values'],
] as const;

/** Each flag's stricter state, and the words for moving to it and from it. */
const flags = [
  ['nullable', false, 'Null is no longer allowed', 'Null is now allowed'],
  ['freeForm', false, 'Undeclared keys are no longer kept', 'Undeclared keys are now kept'],
  ['embeddedResource', true, 'Must now be a Kubernetes object', 'Need not be a Kubernetes object'],
] as const;

/** `depth` counts the lists and maps between the property and the constrained value. */
export function compareConstraints(
  comparison: Comparison,
  spot: Spot,
  given: Pair<Constraints | undefined>,
  self: OldValue,
  depth = 0,
): void {
  if (!given[0] && !given[1]) return;
  const pair = both(given, (constraints) => constraints ?? {});
  const { sides } = spot;
  // Two sources of one format lack the same constraints, so what either has can be trusted.
  const differ = (values: Pair<unknown>) =>
    comparison.differ(spot, values, !comparison.isOneFormat && 'constraints');
  const report: Constrained['report'] = (kind, values, { reason, ...verdict }, variant = '') => {
    const placed = depth > 0 ? `For each item: ${lowerFirst(reason)}` : reason;
    const key = canonical([variant, depth, values]);
    const keyword = { name: variant, depth };
    comparison.report({ ...spot, keyword }, kind, values, { ...verdict, reason: placed }, key);
  };

  const value = { sides, pair, self, differ, report };
  compareBounds(value);

  for (const [key, label] of conditions) {
    const [before, after] = both(pair, (it) => {
      const step = amountOf(it, 'multipleOf');
      return key === 'multipleOf' && step !== undefined ? shownAmount(step) : it[key];
    });
    if (!differ([before, after])) continue;
    const condition = onlyKeyword(pair[1], key);
    const event = before === undefined ? `A ${label} was added` : `The ${label} changed`;
    const retypes = key === 'format' && pair.some(({ format }) => isParsedForRules(format));
    const judge = () => {
      if (retypes && rulesOn(inside(spot, pair)).length > 0)
        return tightened(sides, 'Validation rules now see the value as another type');
      if (after === undefined) return loosened(sides, `The ${label} was removed`);
      return judgeCondition(sides, self, condition, event, before === undefined);
    };
    report(
      'constraint-changed',
      [before, after],
      withDetail(key, after !== undefined, judge()),
      key,
    );
  }
  for (const [key, strict, toStrict, toLax] of flags) {
    if (!differ(both(pair, (it) => it[key] || undefined))) continue;
    const after = pair[1][key] ?? false;
    const verdict =
      after === strict
        ? tightened(sides, toStrict)
        : (harmOfLoosening(key, spot, pair[1]) ?? loosened(sides, toLax));
    report('constraint-changed', [!after, after], withDetail(key, after === strict, verdict), key);
  }
  compareContainers(value);
  compareValues(value);
  compareCombinations(value);
  compareRules(value);
}

/** Why the laxer state of a flag breaks something all the same. */
function harmOfLoosening(
  key: keyof Constraints,
  spot: Spot,
  now: Constraints,
): Verdict | undefined {
  if (key === 'embeddedResource' && !now.freeForm) {
    return tightened(spot.sides, 'Its `apiVersion`, `kind` and `metadata` are no longer kept');
  }
  if (key !== 'nullable') return undefined;
  if (spot.sides.output) {
    return breaking('May now be null, which code that reads it does not expect.');
  }
  // The older release dropped a null before validation.
  return now.values || mattersToRules(spot)
    ? tightened(spot.sides, 'A null is now kept and validated')
    : undefined;
}

function compareValues({ sides, pair, self, differ, report }: Constrained): void {
  const [before, after] = both(pair, allowedValues);
  if (!differ([before, after])) return;
  if (!before || !after) {
    const condition = onlyKeyword(pair[1], 'values');
    const verdict = after
      ? judgeCondition(sides, self, condition, 'Now limited to a list of values')
      : loosened(sides, 'No longer limited to a list of values');
    const lists = both([before, after], (list) => list?.map(unrounded));
    report('constraint-changed', lists, withDetail('enum', after !== undefined, verdict), 'values');
    return;
  }
  const { removed, added } = match(
    ...both([before, after], (list) => distinct(list, ({ json }) => json)),
    ({ json }) => json,
  );
  for (const value of removed.map(unrounded)) {
    const verdict = sides.input
      ? breaking('This value is no longer accepted.')
      : compatible('This value is no longer returned.');
    report('enum-value-removed', [value, null], verdict);
  }
  for (const value of added.map(unrounded))
    report('enum-value-added', [null, value], newValue(sides));
}

export function newValue(sides: Spot['sides']): Verdict {
  return compatible(`One more value ${sides.input ? 'is accepted' : 'may be returned'}.`);
}
