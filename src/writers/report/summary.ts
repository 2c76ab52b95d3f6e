import {
  type Change,
  countBySeverity,
  severities,
  shownSeverities,
  type Use,
} from '../../diff/change.ts';
import type { Comparison } from '../../diff/providers.ts';
import { groupBy } from '../../model/maps.ts';
import { compareNames } from '../../model/order.ts';
import { describeProblem, type Problem } from '../../model/problem.ts';
import { countOf } from '../../model/text.ts';
import { standardInput } from '../../values/mention.ts';

const namedReaches = 3;

export function titleOf({ provider, from = 'absent', to = 'absent' }: Comparison): string {
  return from === to && to === 'unversioned' ? provider : `${provider} ${from} → ${to}`;
}

/** The verdict, and the counts behind it. */
export function summarize(
  comparisons: Comparison[],
  unread: Problem[] = [],
): { verdict: string; counts?: string } {
  const changes = comparisons.flatMap((comparison) => comparison.changes);
  if (comparisons.some(({ usedFiles }) => usedFiles !== undefined)) {
    const files = comparisons.reduce((sum, { usedFiles = 0 }) => sum + usedFiles, 0);
    return summarizeUses(changes, files, unread);
  }
  const scope = unread.length > 0 ? ' in what could be read' : '';
  if (changes.length === 0) return { verdict: scope ? `Nothing differs${scope}.` : 'No changes.' };
  const totals = countBySeverity(changes);
  const counts = shownSeverities(totals)
    .map((name) => `${formatCount(totals[name])} ${name}`)
    .join(', ');
  if (totals.breaking > 0) return { verdict: 'This upgrade has breaking changes.', counts };
  if (totals.accepted > 0)
    return { verdict: `This upgrade has only accepted breaks${scope}.`, counts };
  if (totals.compatible > 0) return { verdict: `This upgrade breaks nothing${scope}.`, counts };
  return { verdict: `Only the documentation changed${scope}.`, counts };
}

function summarizeUses(changes: Change[], usedFiles: number, unread: Problem[]) {
  const unreadFiles = new Set(unread.flatMap(({ file }) => file ?? [])).size;
  const breaks = changes.flatMap(({ severity, uses = [] }) =>
    severity === 'breaking' ? uses : [],
  );
  const linesOf = (uses: Use[]) => new Set(uses.map(useText)).size;
  const sure = linesOf(breaks.filter(({ may }) => !may));
  const doubtful = new Set(breaks.map(({ file, line }) => `${file}:${line}`)).size - sure;
  const effects = [
    sure > 0 && `breaks ${countOf(sure, 'line')}`,
    doubtful > 0 &&
      `may break ${sure > 0 ? `${formatCount(doubtful)} more` : countOf(doubtful, 'line')}`,
  ].filter(Boolean);
  const scope = unread.length > 0 ? 'what could be read' : 'your files';
  const { accepted } = countBySeverity(changes);
  const harmless = accepted > 0 ? 'has only accepted breaks' : 'breaks nothing';
  const verdict = `This upgrade ${effects.join(' and ') || harmless} in ${scope}.`;
  const counts = [
    `${countOf(changes.length, 'change touches', 'changes touch')} the ${countOf(usedFiles, 'file that uses', 'files that use')} it`,
    accepted > 0 && `${formatCount(accepted)} accepted`,
    unreadFiles > 0 && `${countOf(unreadFiles, 'file')} not fully checked`,
  ];
  return { verdict, counts: counts.filter(Boolean).join(', ') };
}

export function verdictLine(comparison: Comparison, unread?: Problem[]): string {
  return `${titleOf(comparison)}: ${summarize([comparison], unread).verdict}`;
}

/** As editors and terminals follow it. */
export function useText({ file, line, may }: Use): string {
  return `${file === standardInput ? '<stdin>' : file}:${line}${may ? ' (may be affected)' : ''}`;
}

export function unreadText({ file, place, message }: Problem): string {
  return describeProblem({ file: file === standardInput ? '<stdin>' : file, place, message });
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
