import type { Change, ChangeKind, ExampleCode, Severity, Subject } from '../../diff/change.ts';
import { severities } from '../../diff/change.ts';
import type { JsonValue } from '../../model/property.ts';
import { clip, countOf, upperFirst } from '../../model/text.ts';
import type { ComparisonPage } from '../../routes/comparison-routes.ts';
import type { Block } from '../blocks.ts';
import { symbolKinds } from '../page-titles.ts';
import type { Counts } from './blocks.ts';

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
    advice: 'The API and its documentation are the same.',
    sentence: 'No changes',
  },
};

/** Worst first. */
export function severitiesIn(counts: Counts): Severity[] {
  return severities.filter((severity) => counts[severity] > 0);
}

export function verdictOf(counts: Counts): Block<'verdict'> {
  const [worst] = severitiesIn(counts);
  const tone = worst ?? 'none';
  const { headline, advice } = verdicts[tone];
  return { kind: 'verdict', counts, tone, headline: headline(worst ? counts[worst] : 0), advice };
}

export function verdictSentence(counts: Counts): string {
  return verdicts[verdictOf(counts).tone].sentence;
}

export function countsText(counts: Counts, shown = severitiesIn(counts)): string {
  return shown.map((severity) => countOf(counts[severity], severity, severity)).join(', ');
}

export function isAboutText({ kind }: Change): boolean {
  return kind === 'description-changed' || kind === 'deprecation-changed';
}

export function isAboutData({ kind }: Change): boolean {
  return kind === 'default-changed' || kind.startsWith('enum-value');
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

export function partTitle({ module, number, count }: NonNullable<ComparisonPage['part']>): string {
  if (count === 1) return module || 'Top level';
  return module ? `${module}, part ${number}` : `Part ${number}`;
}
