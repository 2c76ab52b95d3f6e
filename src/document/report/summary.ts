import { type Change, countBySeverity, shownSeverities, type Use } from '../../diff/change.ts';
import { howToAddSchema } from '../../diff/gaps.ts';
import type { Comparison } from '../../diff/providers.ts';
import type { Problem } from '../../model/problem.ts';
import { countOf } from '../../model/text.ts';
import { countsText, verdictOf, verdictSentence } from '../changes/wording.ts';
import type { Report } from './blocks.ts';

/** The verdict, and the counts behind it. */
export function summarize(comparisons: Comparison[], unread: Problem[]): Report['summary'] {
  const changes = comparisons.flatMap((comparison) => comparison.changes);
  const gaps = comparisons.flatMap(({ gap }) => gap ?? []);
  const gap = gaps.includes('docs') ? 'docs' : gaps[0];
  const totals = countBySeverity(changes, gap);
  const remedy = gap === 'docs' && totals.breaking === 0 ? ` ${howToAddSchema}` : '';
  if (comparisons.some(({ usedFiles }) => usedFiles !== undefined)) {
    const files = comparisons.reduce((sum, { usedFiles = 0 }) => sum + usedFiles, 0);
    const { verdict, counts } = summarizeUses(changes, files, unread);
    return { verdict: verdict + (remedy && ` ${verdictOf(totals).advice}`), counts };
  }
  const counts = changes.length > 0 ? countsText(totals, shownSeverities(totals)) : undefined;
  return { verdict: `${verdictSentence(totals)}.${remedy}`, counts };
}

function summarizeUses(changes: Change[], usedFiles: number, unread: Problem[]) {
  const unreadFiles = new Set(unread.flatMap(({ file }) => file ?? [])).size;
  const breaks = changes.flatMap(({ severity, may, uses = [] }) =>
    severity === 'breaking' ? uses.map((use) => ({ ...use, may: use.may ?? may })) : [],
  );
  const linesOf = (uses: Use[]) => new Set(uses.map(({ file, line }) => `${file}:${line}`)).size;
  const sure = linesOf(breaks.filter(({ may }) => !may));
  const doubtful = linesOf(breaks) - sure;
  const effects = [
    sure > 0 && `breaks ${countOf(sure, 'line')}`,
    doubtful > 0 &&
      `may break ${sure > 0 ? countOf(doubtful, 'more', 'more') : countOf(doubtful, 'line')}`,
  ].filter(Boolean);
  const scope = unread.length > 0 ? 'what could be read' : 'your files';
  const { accepted } = countBySeverity(changes);
  const harmless = accepted > 0 ? 'has only accepted breaks' : 'breaks nothing';
  const verdict = `This upgrade ${effects.join(' and ') || harmless} in ${scope}.`;
  const counts = [
    `${countOf(changes.length, 'change touches', 'changes touch')} the ${countOf(usedFiles, 'file that uses', 'files that use')} it`,
    accepted > 0 && countOf(accepted, 'accepted', 'accepted'),
    unreadFiles > 0 && `${countOf(unreadFiles, 'file')} not fully checked`,
  ];
  return { verdict, counts: counts.filter(Boolean).join(', ') };
}
