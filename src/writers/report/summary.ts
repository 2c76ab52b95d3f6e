import { type Change, countBySeverity, severities, shownSeverities } from '../../diff/change.ts';
import type { Comparison } from '../../diff/providers.ts';
import { groupBy } from '../../model/maps.ts';
import { compareNames } from '../../model/order.ts';

const namedReaches = 3;

export function titleOf({ provider, from = 'absent', to = 'absent' }: Comparison): string {
  return from === to && to === 'unversioned' ? provider : `${provider} ${from} → ${to}`;
}

/** The verdict, and the counts behind it. */
export function summarize(changes: Change[]): { verdict: string; counts?: string } {
  if (changes.length === 0) return { verdict: 'No changes.' };
  const totals = countBySeverity(changes);
  const counts = shownSeverities(totals).map((name) => `${formatCount(totals[name])} ${name}`).join(', ');
  if (totals.breaking > 0) return { verdict: 'This upgrade has breaking changes.', counts };
  if (totals.accepted > 0) return { verdict: 'This upgrade has only accepted breaks.', counts };
  if (totals.compatible > 0) return { verdict: 'This upgrade breaks nothing.', counts };
  return { verdict: 'Only the documentation changed.', counts };
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** The changes of each symbol or type. The worst come first, both among and within them. */
export function groupBySubject(changes: Change[]): [Change, ...Change[]][] {
  const rankOf = ({ severity }: Change) => severities.indexOf(severity);
  const sorted = changes.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || compareNames(a.symbol, b.symbol),
  );
  return [...groupBy(sorted, ({ subject, symbol }) => `${subject.kind} ${symbol}`).values()];
}

/** What happened, and in which lists. */
export function storyOf({ reason, whereabouts }: Change): string {
  return whereabouts ? `${reason} ${whereabouts}` : reason;
}

/** The first few symbols that a type's changes reach, and the words for the rest. */
export function reachesOf(changes: Change[]): { named: string[]; rest: string } {
  const symbols = new Set(changes.flatMap(({ reaches = [] }) => reaches.map((to) => to.symbol)));
  const named = [...symbols].slice(0, namedReaches);
  const others = symbols.size - namedReaches;
  return { named, rest: others > 0 ? ` and ${formatCount(others)} more` : '' };
}
