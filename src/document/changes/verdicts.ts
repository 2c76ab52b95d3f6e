// The words for a comparison as a whole.
import type { Counts, Severity, Gap } from '../../diff/change.ts';
import { type Graded, severities, severityLabel } from '../../diff/change.ts';
import { howToAddSchema } from '../../diff/gaps.ts';
import { countOf } from '../../model/text.ts';
import type { Block } from '../blocks.ts';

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
  const qualified = (inDocs: string, otherwise: string) =>
    gap === 'docs'
      ? `The docs show ${inDocs}, but docs cannot prove the API unchanged`
      : `${otherwise} ${scope}`;
  if (tone === 'accepted')
    return {
      tone,
      headline,
      advice: gapAdvice[gap],
      sentence: qualified('only accepted breaks', sentence),
    };
  return {
    tone: 'none' as const,
    headline: `No breaks found ${scope}`,
    advice: gapAdvice[gap],
    sentence: qualified('no break', worst ? 'This upgrade breaks nothing' : 'Nothing differs'),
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
