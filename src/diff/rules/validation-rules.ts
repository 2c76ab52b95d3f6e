import { forbidsChange, type ValidationRule } from '../../model/constraints.ts';
import { both } from '../../model/pair.ts';
import { shorten } from '../../model/text.ts';
import { match } from '../matching.ts';
import { breaking, compatible, docs, loosened, tightened } from '../verdict.ts';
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
    if (!sides.input) return tightened(sides, event);
    if (alwaysHolds(rule, self)) return compatible(`${event}, but every allowed value meets it.`);
    if (followsFrom(lists[0], rule))
      return compatible(`${event}, but it holds wherever the older rules did.`);
    if (forbidsChange(rule)) return breaking('Now immutable, so updates that change it fail.');
    return breaking(tightened(sides, event).reason + quotedMessage(rule));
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
  for (const rule of rest.removed) {
    const event = forbidsChange(rule) ? 'No longer immutable' : 'A validation rule was removed';
    report('rule-changed', [rule.rule, undefined], loosened(sides, event));
  }
  for (const rule of rest.added) {
    report('rule-changed', [undefined, rule.rule], judge(rule, 'A validation rule was added'));
  }
}

const maxMessageLength = 200;

/** As code, so that the schema's words stay text wherever the reason is shown. */
export function quotedMessage({ message }: { message?: string }): string {
  const words = message?.replaceAll('`', "'").replace(/\s+/g, ' ').trim();
  return words ? ` Its message is \`${shorten(words, maxMessageLength)}\`.` : '';
}

/** Spacing means nothing outside a string. */
function ruleKey({ rule, optionalOldSelf }: ValidationRule): string {
  return (
    (optionalOldSelf ? '?' : '') + rule.replace(/("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\s+/g, '$1')
  );
}
