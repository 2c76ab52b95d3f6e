import type { Aspect } from '../../model/aspects.ts';
import type { LanguageId } from '../../model/language.ts';
import { both, type Pair } from '../../model/pair.ts';
import { type Described, textsIn } from '../../model/sections.ts';
import type { ExampleCode } from '../change.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Spot } from '../spot.ts';
import { withoutSupplements, withoutUnshownSamples } from '../supplements.ts';
import { type AuthoredExample, wordsAndExamples } from '../text/examples.ts';
import { hasSpellings, comparableCode, spellOut, comparableWords } from '../text/normalise.ts';
import { compatible, docs, type Verdict } from '../verdict.ts';

/** None for two schemas, and two for SDKs that have no example in common. */
function languagesOf({ releases }: Comparison): LanguageId[] {
  return [...new Set(releases.flatMap(({ sdkLanguage }) => sdkLanguage ?? []))];
}

function spellingOf(comparison: Comparison, [before, after]: Pair<string[]>) {
  const [language = 'typescript'] = languagesOf(comparison);
  // Only one side may spell names for a language, and then their casing is no change.
  const ignoresCasing =
    !comparison.isOneFormat || before.some(hasSpellings) !== after.some(hasSpellings);
  return { language, keyOf: (text: string) => comparableWords(text, { ignoresCasing }) };
}

export function compareDeprecation(
  comparison: Comparison,
  spot: Spot,
  [{ deprecation: before }, { deprecation: after }]: Pair<{ deprecation?: string }>,
  ...aspects: (Aspect | false)[]
): void {
  if (before === after || !comparison.differ(spot, [before, after], ...aspects)) return;
  const { language, keyOf } = spellingOf(comparison, [[before ?? ''], [after ?? '']]);
  const [old, now] = both([before, after], (text = '') => spellOut(text, language).trim());
  const report = (values: Pair<string | null>, verdict: Verdict) =>
    comparison.report(spot, 'deprecation-changed', values, verdict);
  if (before === undefined)
    report([null, now], compatible('Now deprecated; it still works, but may be removed later.'));
  else if (after === undefined) report([old, null], compatible('No longer deprecated.'));
  else if (keyOf(old) !== keyOf(now))
    report([old, now], docs('The deprecation notice was reworded.'));
}

export function compareDescription(
  comparison: Comparison,
  spot: Spot,
  described: Pair<Described>,
): void {
  const subjects = withoutUnshownSamples(withoutSupplements(described, comparison.oneSided()));
  const [before, after] = both(subjects, textsIn);
  if (before.length === after.length && before.every((text, at) => text === after[at])) return;
  const { language, keyOf } = spellingOf(comparison, [before, after]);
  const [old, now] = both(subjects, (subject) => wordsAndExamples(subject, language));
  const keys = both([old.text, now.text], keyOf);
  if (keys[0] !== keys[1]) {
    const event = !keys[0]
      ? 'A description was added'
      : `The description ${keys[1] ? 'changed' : 'was removed'}`;
    const values = both([old.text, now.text], (text) => text || null);
    comparison.report(spot, 'description-changed', values, docs(`${event}.`), keys.join('\0'));
  }
  const languages = languagesOf(comparison);
  if (languages.length > 1) return;
  const examples = both([old, now], (parts) => inLanguage(parts.examples, languages[0]));
  compareExamples(comparison, spot, examples, keyOf);
}

function inLanguage(
  examples: AuthoredExample[],
  language: LanguageId | undefined,
): AuthoredExample[] {
  if (!language) return examples;
  return examples.flatMap(({ title, code }) => {
    const own = code.get(language);
    return own === undefined ? [] : { title, code: new Map([[language, own]]) };
  });
}

function compareExamples(
  comparison: Comparison,
  spot: Spot,
  examples: Pair<AuthoredExample[]>,
  keyOf: (text: string) => string,
): void {
  const normal = (key: string, code = '') =>
    key === 'markdown' ? keyOf(code) : comparableCode(code);
  const titleOf = ({ title }: AuthoredExample) => keyOf(title ?? '');
  const { pairs, removed, added } = match(
    ...examples,
    ({ code }) => [...code.values()].join('\0'),
    ({ code }) => comparableCode([...code.values()][0] ?? '') || undefined,
    titleOf,
  );
  const report = (values: Pair<ExampleCode | null>, reason: string) =>
    comparison.report(spot, 'example-changed', values, docs(reason));
  const whole = ({ title, code }: AuthoredExample): ExampleCode => ({ title, code: [...code] });

  // One that goes while one comes was rewritten under a new title.
  if (removed[0] && added[0] && removed.length + added.length === 2) {
    pairs.push([removed[0], added[0]]);
  } else {
    for (const example of removed) report([whole(example), null], 'An example was removed.');
    for (const example of added) report([null, whole(example)], 'An example was added.');
  }
  for (const [before, after] of pairs) {
    const differs = ([key]: [string, string]) =>
      before.code.get(key) !== after.code.get(key) &&
      normal(key, before.code.get(key)) !== normal(key, after.code.get(key));
    const values = both([before, after], ({ title, code }) => ({
      title,
      code: [...code].filter(differs),
    }));
    const [hadCode, hasCode] = both(values, ({ code }) => code.length > 0);
    if (hadCode || hasCode) report(values, 'An example changed.');
    else if (titleOf(before) !== titleOf(after)) report(values, 'An example has a new title.');
  }
}
