import { type Change, countBySeverity, shownSeverities, type Use } from '../../diff/change.ts';
import { howToAddSchema } from '../../diff/gaps.ts';
import type { ProviderChanges } from '../../diff/providers.ts';
import type { Problem } from '../../model/problem.ts';
import { countOf } from '../../model/text.ts';
import { countsText, verdictOf, verdictSentence } from '../changes/verdicts.ts';
import type { Report } from './blocks.ts';
import { beyondSchemas } from './parts.ts';

type Covered = NonNullable<ProviderChanges['covered']>;

/** The verdict, and the counts behind it. */
export function summarize(comparisons: ProviderChanges[], unread: Problem[]): Report['summary'] {
  if (comparisons.length === 0)
    return {
      verdict:
        unread.length > 0
          ? 'No changed pin could be checked.'
          : 'No pin is new or has another version.',
    };
  const changes = comparisons.flatMap((comparison) => comparison.changes);
  const gaps = comparisons.flatMap(({ gap }) => gap ?? []);
  const gap = gaps.includes('docs') ? 'docs' : gaps[0];
  const totals = countBySeverity(changes, gap);
  const remedy = gap === 'docs' && totals.breaking === 0 ? ` ${howToAddSchema}` : '';
  const covered = comparisons.flatMap((it) => it.covered ?? []);
  if (covered.length > 0) {
    const { verdict, counts } = summarizeUses(changes, covered, unread);
    return { verdict: verdict + (remedy && ` ${verdictOf(totals).advice}`), counts };
  }
  const counts = changes.length > 0 ? countsText(totals, shownSeverities(totals)) : undefined;
  return { verdict: `${verdictSentence(totals)}.${remedy}`, counts };
}

function summarizeUses(changes: Change[], covered: Covered[], unread: Problem[]) {
  const files = new Set(covered.flatMap((it) => it.files)).size;
  if (files === 0) {
    const outcome =
      unread.length > 0 ? 'nothing was checked' : 'this upgrade breaks nothing in them';
    return { verdict: `None of your files uses it, so ${outcome}.` };
  }
  const objects = covered.reduce((sum, it) => sum + it.objects, 0);
  const defaults = changes.filter(({ kind }) => kind === 'default-changed');
  const unreadFiles = new Set(unread.flatMap(({ file }) => file ?? [])).size;
  const changed = defaults.filter(({ severity }) => severity === 'breaking').length;
  const breaks = changes.flatMap(({ kind, severity, may, uses = [] }) =>
    severity === 'breaking' && kind !== 'default-changed'
      ? uses.map((use) => ({ ...use, may: use.may ?? may }))
      : [],
  );
  const linesOf = (uses: Use[]) => new Set(uses.map(({ file, line }) => `${file}:${line}`)).size;
  const sure = linesOf(breaks.filter(({ may }) => !may));
  const doubtful = linesOf(breaks) - sure;
  const effects = [
    sure > 0 && `breaks ${countOf(sure, 'line')}`,
    doubtful > 0 &&
      `may break ${sure > 0 ? countOf(doubtful, 'more', 'more') : countOf(doubtful, 'line')}`,
    changed > 0 && `changes ${countOf(changed, 'default')}`,
  ].filter(Boolean);
  const scope = unread.length > 0 ? 'what could be read' : 'your files';
  const { accepted } = countBySeverity(changes);
  const harmless = accepted > 0 ? 'has only accepted breaks' : 'breaks nothing';
  const verdict = `This upgrade ${effects.join(' and ') || harmless} in ${scope}.`;
  const counts = [
    `Checked ${countOf(objects, 'object')} in ${countOf(files, 'file')}`,
    defaults.length > changed &&
      countOf(defaults.length - changed, 'default to look at', 'defaults to look at'),
    accepted > 0 && countOf(accepted, 'accepted break'),
    unreadFiles > 0 && `${countOf(unreadFiles, 'file')} not fully checked`,
  ];
  return { verdict, counts: `${counts.filter(Boolean).join(', ')}. ${beyondSchemas(covered)}` };
}
