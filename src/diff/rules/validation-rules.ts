import type { ValidationRule } from '../../model/constraints.ts';
import { both } from '../comparison.ts';
import { match } from '../matching.ts';
import { compatible, docs, loosened, tightened } from '../verdict.ts';
import type { Constrained } from './constrained.ts';
import { followsFrom } from './proof/cel-follows.ts';
import { alwaysHolds } from './proof/cel-holds.ts';

export function compareRules({ sides, pair, self, differ, report }: Constrained): void {
  if (!differ(both(pair, (it) => it.rules))) return;
  const lists = both(pair, (it) => it.rules ?? []);
  const { pairs, removed, added } = match(
    ...lists,
    (rule) => `${ruleKey(rule)}\0${rule.message}`,
    ruleKey,
  );
  // A rule that stands twice means no more than once.
  const [oldKeys, newKeys] = both(lists, (rules) => new Set(rules.map(ruleKey)));
  const rest = match(
    removed.filter((rule) => !newKeys.has(ruleKey(rule))),
    added.filter((rule) => !oldKeys.has(ruleKey(rule))),
    ({ message }) => message,
  );
  const judge = (rule: ValidationRule, event: string) => {
    if (sides.input && alwaysHolds(rule, self)) {
      return compatible(`${event}, but it only concerns fields or values that are new.`);
    }
    return sides.input && followsFrom(lists[0], rule)
      ? compatible(`${event}, but it holds wherever the older rules did.`)
      : tightened(sides, event);
  };

  for (const rules of pairs) {
    const key = rules[0].message === rules[1].message ? 'messageExpression' : 'message';
    const [before, after] = both(rules, (rule) => rule[key]);
    if (before !== after)
      report('rule-changed', [before, after], docs('The message of a validation rule changed.'));
  }
  for (const [before, after] of rest.pairs) {
    const verdict = judge(after, 'A validation rule was rewritten');
    report('rule-changed', [before.rule, after.rule], verdict);
  }
  for (const { rule } of rest.removed) {
    report('rule-changed', [rule, undefined], loosened(sides, 'A validation rule was removed'));
  }
  for (const rule of rest.added) {
    report('rule-changed', [undefined, rule.rule], judge(rule, 'A validation rule was added'));
  }
}

/** Spacing means nothing outside a string. */
function ruleKey({ rule, optionalOldSelf }: ValidationRule): string {
  return (
    (optionalOldSelf ? '?' : '') + rule.replace(/("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\s+/g, '$1')
  );
}
