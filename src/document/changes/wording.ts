import type { Change, Counts, ExampleCode, Severity, Subject, Gap } from '../../diff/change.ts';
import { type Graded, severities, severityLabel } from '../../diff/change.ts';
import { howToAddSchema } from '../../diff/gaps.ts';
import type { ChangeKind } from '../../model/change-kinds.ts';
import type { JsonValue } from '../../model/property.ts';
import { clip, countOf, upperFirst } from '../../model/text.ts';
import type { ComparisonPage } from '../../routes/comparison-routes.ts';
import type { Block } from '../blocks.ts';
import { symbolKinds } from '../page-titles.ts';

/** By the worst severity. `sentence` stands alone, where `headline` has its `advice` beside it. */
const verdicts: Record<
  Block<'verdict'>['tone'],
  { headline: (count: number) => string; advice: string; sentence: string }
> = {
  breaking: {
    headline: (count) => countOf(count, 'breaking change'),
    advice: 'Code that uses what changed may need edits.',
    sentence: 'This upgrade has breaking changes',
  },
  accepted: {
    headline: (count) => countOf(count, 'accepted break'),
    advice: 'Each was accepted for a reason. Code that uses what changed may still need edits.',
    sentence: 'This upgrade has only accepted breaks',
  },
  compatible: {
    headline: () => 'No breaking changes',
    advice: 'The API changed only in ways that existing code can ignore.',
    sentence: 'This upgrade breaks nothing',
  },
  docs: {
    headline: () => 'Only documentation changed',
    advice: 'The API is the same.',
    sentence: 'Only the documentation changed',
  },
  none: {
    headline: () => 'No changes',
    advice: 'The API is the same, and so is any documentation that both releases have.',
    sentence: 'No changes',
  },
};

/** Worst first. */
function severitiesIn(counts: Counts): Severity[] {
  return severities.filter((severity) => counts[severity] > 0);
}

const gapAdvice: Record<Gap, string> = {
  docs: `Docs cannot prove the API unchanged. ${howToAddSchema}`,
  part: 'What could not be read may have changed too.',
};

function wordsOfVerdict(counts: Counts) {
  const { breaking, mayBreak = 0, gap } = counts;
  const [worst] = severitiesIn(counts);
  const tone: Block<'verdict'>['tone'] = worst ?? 'none';
  const { advice, sentence, ...own } = verdicts[tone];
  const headline = own.headline(worst ? counts[worst] : 0);
  const caveat = gap ? ` ${gapAdvice[gap]}` : '';
  if (mayBreak === breaking && mayBreak > 0) {
    const headline = `${countOf(mayBreak, 'change')} that may break`;
    const doubt = `No schema proves ${mayBreak === 1 ? 'it' : 'them'}.`;
    return { tone, headline, advice: doubt + caveat, sentence: `This upgrade has ${headline}` };
  }
  if (mayBreak > 0) {
    const mixed = `${own.headline(breaking - mayBreak)} and ${mayBreak.toLocaleString('en')} that may break`;
    return { tone, headline: mixed, advice: advice + caveat, sentence };
  }
  // A break is one whatever else could not be read.
  if (!gap || tone === 'breaking') return { tone, headline, advice: advice + caveat, sentence };
  const scope = gap === 'docs' ? 'in the docs' : 'in what could be read';
  const isAccepted = tone === 'accepted';
  const harmless = isAccepted
    ? sentence
    : worst
      ? 'This upgrade breaks nothing'
      : 'Nothing differs';
  return {
    tone: isAccepted ? tone : ('none' as const),
    headline: isAccepted ? headline : `No breaks found ${scope}`,
    advice: gapAdvice[gap],
    sentence:
      gap === 'docs'
        ? `The docs show ${isAccepted ? 'only accepted breaks' : 'no break'}, but docs cannot prove the API unchanged`
        : `${harmless} ${scope}`,
  };
}

export function verdictOf(counts: Counts): Block<'verdict'> {
  const { tone, headline, advice } = wordsOfVerdict(counts);
  return { kind: 'verdict', counts, tone, headline, advice };
}

export function verdictSentence(counts: Counts): string {
  return wordsOfVerdict(counts).sentence;
}

/** Each count with its words. Breaks that no schema proves are counted apart. */
export function countLabels(counts: Counts, shown = severitiesIn(counts)) {
  const { breaking, mayBreak = 0 } = counts;
  const labelled = (graded: Graded, count: number) => ({
    ...graded,
    text: `${count.toLocaleString('en')} ${severityLabel(graded)}`,
  });
  return shown.flatMap((severity) =>
    severity === 'breaking' && mayBreak > 0
      ? [
          ...(breaking > mayBreak ? [labelled({ severity }, breaking - mayBreak)] : []),
          labelled({ severity, may: true }, mayBreak),
        ]
      : labelled({ severity }, counts[severity]),
  );
}

export function countsText(counts: Counts, shown?: Severity[]): string {
  return countLabels(counts, shown)
    .map(({ text }) => text)
    .join(', ');
}

export function isAboutText({ kind }: Change): boolean {
  return kind === 'description-changed' || kind === 'deprecation-changed';
}

export function isAboutData({ kind }: Change): boolean {
  return kind === 'default-changed' || kind.startsWith('enum-value');
}

/** A property came or went, and its docs give no type. */
export function lacksType({ may, kind, before, after }: Change): boolean {
  return may === true && kind.startsWith('property-') && (before ?? after) === 'unknown';
}

/** The words for `false` and `true`. */
const states: Partial<Record<ChangeKind, [string, string]>> = {
  'required-changed': ['optional', 'required'],
  'secret-changed': ['not secret', 'secret'],
  'replace-changed': ['updates in place', 'replaces on change'],
  'served-changed': ['not served', 'served'],
  'storage-changed': ['not stored', 'stored'],
};

const maxValueLength = 1500;

export function valueText(change: Change, value: JsonValue): string {
  const state = typeof value === 'boolean' && states[change.kind]?.[Number(value)];
  // The quotes of data tell `"1"` from `1`.
  const text = typeof value === 'string' && !isAboutData(change) ? value : JSON.stringify(value);
  return state || clip(text, maxValueLength);
}

export function subjectKindLabel({ kind }: Subject): string {
  const isSymbol = kind !== 'guide' && kind !== 'type' && kind !== 'overview';
  return isSymbol ? symbolKinds[kind].label : upperFirst(kind);
}

const kindLabels: Partial<Record<ChangeKind, string>> = {
  'api-version-added': 'API version added',
  'api-version-removed': 'API version removed',
  'required-changed': 'requirement changed',
  'secret-changed': 'secrecy changed',
  'replace-changed': 'replacement changed',
  'served-changed': 'serving changed',
};

/** What happened, in two or three words. */
export function changeLabel({ kind, subject, before, after }: Change): string {
  const verb = before === null ? 'added' : after === null ? 'removed' : 'changed';
  if (kind === 'description-changed') return `description ${verb}`;
  if (kind === 'deprecation-changed') return before === null ? 'deprecated' : `deprecation ${verb}`;
  if (kind === 'example-changed') {
    const title = ((after ?? before) as ExampleCode | null)?.title?.replaceAll('`', '');
    return title ? `example “${title.slice(0, 200)}” ${verb}` : `example ${verb}`;
  }
  const words = kind.replace('symbol', subjectKindLabel(subject).toLowerCase());
  return kindLabels[kind] ?? words.replace('property-', '').replaceAll('-', ' ');
}

export function partTitle({ topic, number, count }: NonNullable<ComparisonPage['part']>): string {
  const title = topic === 'api' ? 'API changes' : 'Documentation';
  return count === 1 ? title : `${title}, ${number} of ${count}`;
}
