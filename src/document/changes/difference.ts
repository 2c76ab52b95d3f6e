import { ecosystemOf } from '../../ecosystems/index.ts';
import type { Change, ExampleCode } from '../../diff/change.ts';
import {
  groupByValue,
  type LanguageId,
  languageIds,
  languageLabels,
} from '../../model/language.ts';
import { withoutSite } from '../../prose/context.ts';
import { parseFragment } from '../../prose/fragment.ts';
import { liftLanguageSpans } from '../../prose/source/language-spans.ts';
import type { Difference } from './blocks.ts';
import type { ChangeContext } from './context.ts';
import { diffLines, linesBySyntax } from './line-diff.ts';
import { asSymbol } from './locate.ts';
import { shownWords } from './shown-words.ts';
import { valuesOf } from './values.ts';
import { diffWords } from './word-diff.ts';
import { isAboutText } from './wording.ts';

/** The row's head already names what these added or removed. */
const named = /^(?:symbol|property|method|type|api-version)-(?:added|removed)$/;

const excerptContext = 12;

export function differenceOf(context: ChangeContext, change: Change): Difference | undefined {
  const { kind, before, after } = change;
  const { languages } = context.after.context;
  if (kind === 'example-changed')
    return lineDifference(before as ExampleCode | null, after as ExampleCode | null, languages);
  if (isAboutText(change)) {
    const [older = '', newer = ''] = [before, after].map((text) =>
      typeof text === 'string' ? text : '',
    );
    const found = kind === 'description-changed' ? context.locateLast(change) : undefined;
    const described = found?.steps.at(-1)?.property ?? found?.owner;
    const symbol = asSymbol(found?.owner);
    const isPlain = ecosystemOf(context.after.context.release, symbol).isPlainText(
      typeof described === 'object' ? described : undefined,
    );
    return older || newer ? wordDifference(older, newer, languages, isPlain) : undefined;
  }
  const [older, newer] = named.test(kind) ? [] : valuesOf(context, change);
  return (older ?? newer) === undefined
    ? undefined
    : { kind: 'values', before: older, after: newer };
}

/** Once for each way in which languages spell the description. */
export function wordDifference(
  before: string,
  after: string,
  offered: LanguageId[],
  isPlain = false,
): Difference {
  // With one language on offer, each span comes down to its text.
  const spell = (markdown: string, language: LanguageId) => liftLanguageSpans(markdown, [language]);
  const texts = groupByValue(
    offered.map((language) => [language, [spell(before, language), spell(after, language)]]),
  );
  const byLanguage = texts.flatMap(({ languages, value: [older = '', newer = ''] }) => {
    const wordsOf = (markdown: string) => {
      const reading = { ...withoutSite, languages: languages.slice(0, 1), isPlainText: isPlain };
      return shownWords(parseFragment(markdown, reading), languages[0]);
    };
    const stretches = diffWords(wordsOf(older), wordsOf(newer));
    return languages.map((language) => [language, stretches] as const);
  });
  // Spellings often differ only in words that are left out.
  const variants = groupByValue(byLanguage).map(({ languages, value }) => ({
    languages,
    value: value.some(({ kind }) => kind === 'added' || kind === 'removed') ? value : undefined,
  }));
  const where = variants.length > 1 ? 'in this language' : 'and only their markup changed';
  return { kind: 'words', variants, sameNote: `The words are the same ${where}.` };
}

/** One listing for each language in which the example differs. */
export function lineDifference(
  before: ExampleCode | null,
  after: ExampleCode | null,
  offered: LanguageId[],
  { isExcerpt = false } = {},
): Difference {
  const listings = linesBySyntax(before, after).map(({ syntax, older, newer }) => {
    const known = languageIds.find((id) => id === syntax);
    const label = known ? languageLabels[known] : syntax;
    const language = offered.find((id) => id === syntax);
    // An excerpt has only the lines that lead to the change, so none is left out.
    const hunks = diffLines(older, newer, isExcerpt ? excerptContext : undefined);
    return { language, label, syntax, older, newer, hunks };
  });
  const changed = listings.filter(({ language }) => language);
  const languages = offered.filter((id) => changed.every(({ language }) => language !== id));
  const text = `Differs in ${listings.map(({ label }) => label).join(', ')} only.`;
  const hasNote = languages.length > 0 && changed.length > 0;
  const caption = isExcerpt ? 'Before and after, with made-up values' : undefined;
  return { kind: 'lines', caption, listings, note: hasNote ? { languages, text } : undefined };
}
