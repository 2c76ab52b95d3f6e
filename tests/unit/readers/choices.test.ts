import { expect, test } from 'vitest';
import { constraintFacts } from '../../../src/document/rows/constraint-facts.ts';

/** Each option is its required names, then a dash and its forbidden ones. */
test.each([
  ['a-b b-a', 'Exactly one of a or b'],
  ['a-b b-ac', 'Exactly one of a or b. Never b with c'],
  ['a- b-a', 'Exactly one of a or b but no a'],
  ['ab-cd -a', 'Exactly one of a with b but neither c nor d or no a'],
])('the choice %s reads "%s"', (written, words) => {
  const options = written.split(' ').map((option) => {
    const [required = [], forbidden = []] = option.split('-').map((names) => names.split(''));
    return { required, forbidden };
  });
  const lines = constraintFacts({ choices: [{ count: 'exactlyOne', options }] }).map(
    ({ label, parts }) =>
      [label, ...parts.map((part) => (typeof part === 'string' ? part : part.text))].join(' '),
  );
  expect(lines.join('. ')).toBe(words);
});
