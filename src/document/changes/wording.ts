import type { Change, ChangeKind, ExampleCode, Severity, Subject } from '../../diff/change.ts';
import { countOf } from '../../model/text.ts';
import type { ComparisonPage } from '../../routes/comparison-routes.ts';
import type { Block } from '../blocks.ts';
import { symbolKinds } from '../page-titles.ts';
import type { Counts } from './blocks.ts';

export const severityLabels: Record<Severity, string> = {
  breaking: 'Breaking',
  accepted: 'Accepted',
  compatible: 'Compatible',
  docs: 'Docs',
};

export function verdictOf(counts: Counts): Block<'verdict'> {
  return { kind: 'verdict', counts, ...judge(counts) };
}

function judge({
  breaking,
  accepted,
  compatible,
  docs,
}: Counts): Omit<Block<'verdict'>, 'kind' | 'counts'> {
  if (breaking > 0) {
    const advice = 'Code that uses what changed may need edits.';
    return { tone: 'breaking', headline: countOf(breaking, 'breaking change'), advice };
  }
  if (accepted > 0) {
    const advice =
      'Each was accepted for a reason. Code that uses what changed may still need edits.';
    return { tone: 'accepted', headline: countOf(accepted, 'accepted break'), advice };
  }
  if (compatible > 0) {
    const advice = 'The API changed only in ways that existing code can ignore.';
    return { tone: 'compatible', headline: 'No breaking changes', advice };
  }
  if (docs > 0) {
    return { tone: 'docs', headline: 'Only documentation changed', advice: 'The API is the same.' };
  }
  return {
    tone: 'none',
    headline: 'No changes',
    advice: 'The API and its documentation are the same.',
  };
}

export function subjectKindLabel({ kind }: Subject): string {
  if (kind === 'guide') return 'Guide';
  return kind === 'type' ? 'Type' : kind === 'overview' ? 'Overview' : symbolKinds[kind].label;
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
