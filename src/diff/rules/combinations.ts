import { conditionText, countWords } from '../../model/condition-text.ts';
import type { Choice, Combination, Constraints } from '../../model/constraints.ts';
import { both } from '../../model/pair.ts';
import { match } from '../matching.ts';
import { loosened } from '../verdict.ts';
import type { Constrained } from './constrained.ts';
import { judgeCondition } from './proof/values.ts';

interface Entry {
  text: string;
  count: Combination['count'];
  subject: string;
  condition: Constraints;
}

/** What `allOf`, `anyOf`, `oneOf` and `not` ask. One more option can refuse more, or less. */
export function compareCombinations({ sides, pair, self, differ, report }: Constrained): void {
  if (!differ(both(pair, (it) => it.choices)) && !differ(both(pair, (it) => it.combinations)))
    return;
  const { pairs, removed, added } = match(
    ...both(pair, entriesOf),
    ({ text }) => text,
    ({ count, subject }) => count + subject,
  );
  for (const [old, { text, subject, condition }] of pairs) {
    if (old.text === text) continue;
    const verdict = judgeCondition(sides, self, condition, `A ${subject} changed`, false);
    report('constraint-changed', [old.text, text], verdict);
  }
  for (const { text, subject } of removed) {
    report('constraint-changed', [text, undefined], loosened(sides, `A ${subject} was removed`));
  }
  for (const { text, subject, condition } of added) {
    const verdict = judgeCondition(sides, self, condition, `A ${subject} was added`);
    report('constraint-changed', [undefined, text], verdict);
  }
}

function entriesOf({ choices = [], combinations = [] }: Constraints): Entry[] {
  const textOf = (count: Entry['count'], options: string[]) =>
    `${countWords[count]} of: ${options.sort().join('; ')}`;
  return [
    ...choices.map((choice) => ({
      text: textOf(choice.count, choice.options.map(optionText)),
      count: choice.count,
      subject: 'condition on which properties go together',
      condition: { choices: [choice] },
    })),
    ...combinations.map((combination) => ({
      text: textOf(combination.count, combination.options.map(conditionText)),
      count: combination.count,
      subject: 'condition on the value',
      condition: { combinations: [combination] },
    })),
  ];
}

function optionText({ required, forbidden }: Choice['options'][number]): string {
  return [...required.toSorted(), ...forbidden.toSorted().map((name) => `no ${name}`)].join(', ');
}
