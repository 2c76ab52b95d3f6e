import type { Choice, Constraints } from '../../model/constraints.ts';
import { distinct } from '../../model/maps.ts';
import type { JsonValue } from '../../model/property.ts';
import { lowerFirst } from '../../model/text.ts';
import { both, type Comparison } from '../comparison.ts';
import { canonical, match } from '../matching.ts';
import type { Pair, Spot } from '../spot.ts';
import { breaking, compatible, loosened, tightened, type Verdict } from '../verdict.ts';
import { boundChanges } from './bounds.ts';
import type { OldValue } from './old-values.ts';
import { compareRules } from './validation-rules.ts';

/** Conditions of which one cannot tell whether a new value allows more or less. */
const conditions = [
  ['pattern', 'pattern'],
  ['format', 'format'],
  ['multipleOf', 'step between values'],
  ['listKeys', 'key that tells items apart'],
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
    comparison.differ(values, !comparison.isOneFormat && 'constraints');
  const report: Report = (kind, values, { severity, reason }, variant = '') => {
    const placed = depth > 0 ? `For each item: ${lowerFirst(reason)}` : reason;
    const key = canonical([variant, depth, values]);
    comparison.report(spot, kind, values, { severity, reason: placed }, key);
  };

  for (const { key, values, verdict } of boundChanges(spot, pair, self)) {
    if (differ(values)) report('constraint-changed', values, verdict, key);
  }

  for (const [key, label] of conditions) {
    const [before, after] = both(pair, (it) =>
      key === 'listKeys' ? it[key]?.toSorted() : it[key],
    );
    if (!differ([before, after])) continue;
    const event = before === undefined ? `A ${label} was added` : `The ${label} changed`;
    const verdict =
      after === undefined
        ? loosened(sides, `The ${label} was removed`)
        : (isWidening(key, before, after) ? loosened : tightened)(sides, event);
    report('constraint-changed', [before, after], verdict, key);
  }

  for (const [key, strict, toStrict, toLax] of flags) {
    if (!differ(both(pair, (it) => it[key] || undefined))) continue;
    const after = pair[1][key] ?? false;
    let verdict = after === strict ? tightened(sides, toStrict) : loosened(sides, toLax);
    if (key === 'nullable' && after && sides.output) {
      verdict = breaking('May now be null, which code that reads it does not expect.');
    }
    report('constraint-changed', [!after, after], verdict, key);
  }

  const values = both(pair, (it) => it.values);
  if (differ(values)) compareValues(spot, values, report);
  const choices = both(pair, (it) => it.choices);
  if (differ(choices)) compareChoices(spot, choices, report);
  const rules = both(pair, (it) => it.rules);
  if (differ(rules)) {
    compareRules(spot, rules, self, (texts, verdict) => report('rule-changed', texts, verdict));
  }
}

type Report = (
  kind: 'constraint-changed' | 'rule-changed' | `enum-value-${'added' | 'removed'}`,
  values: Pair<JsonValue | undefined>,
  verdict: Verdict,
  variant?: string,
) => void;

function isWidening(key: string, before: unknown, after: unknown): boolean {
  if (typeof before === 'number' && typeof after === 'number') return before % after === 0;
  // Every integer that Kubernetes stores fits 64 bits, and every number a double.
  return key === 'format' && (after === 'int64' || after === 'double');
}

function compareValues(
  { sides }: Spot,
  [before, after]: Pair<JsonValue[] | undefined>,
  report: Report,
): void {
  if (!before || !after) {
    const verdict = after
      ? tightened(sides, 'Now limited to a list of values')
      : loosened(sides, 'No longer limited to a list of values');
    report('constraint-changed', [before, after], verdict, 'values');
    return;
  }
  const { removed, added } = match(
    distinct(before, canonical),
    distinct(after, canonical),
    canonical,
  );
  for (const value of removed) {
    const verdict = sides.input
      ? breaking('This value is no longer accepted.')
      : compatible('This value is no longer returned.');
    report('enum-value-removed', [value, null], verdict);
  }
  for (const value of added) report('enum-value-added', [null, value], newValue(sides));
}

export function newValue(sides: Spot['sides']): Verdict {
  return compatible(`One more value ${sides.input ? 'is accepted' : 'may be returned'}.`);
}

function compareChoices(
  { sides }: Spot,
  [before = [], after = []]: Pair<Choice[] | undefined>,
  report: Report,
): void {
  const { pairs, removed, added } = match(before, after, choiceText, ({ count }) => count);
  const subject = 'condition on which properties go together';
  for (const [old, now] of pairs) {
    const texts = both([old, now], choiceText);
    if (texts[0] === texts[1]) continue;
    const options = match(old.options, now.options, optionText);
    const lost = now.count === 'none' ? options.added : options.removed;
    const judge = lost.length > 0 ? tightened : loosened;
    report('constraint-changed', texts, judge(sides, `A ${subject} changed`));
  }
  for (const text of removed.map(choiceText)) {
    report('constraint-changed', [text, null], loosened(sides, `A ${subject} was removed`));
  }
  for (const text of added.map(choiceText)) {
    report('constraint-changed', [null, text], tightened(sides, `A ${subject} was added`));
  }
}

const counts = { exactlyOne: 'exactly one', atLeastOne: 'at least one', none: 'none' };

function choiceText({ count, options }: Choice): string {
  return `${counts[count]} of: ${options.map(optionText).sort().join('; ')}`;
}

function optionText({ required, forbidden }: Choice['options'][number]): string {
  return [...required.toSorted(), ...forbidden.toSorted().map((name) => `no ${name}`)].join(', ');
}
