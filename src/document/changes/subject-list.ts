import { type Change, effectOf } from '../../diff/change.ts';
import { comparisonBudget, maxShown } from '../../routes/change-weight.ts';
import type { ChangedSubject } from '../../routes/comparison-routes.ts';
import type { ChangeView } from './change-view.ts';

const rowMarkup = 750;
const partMarkup = 350;
const maxTermsLength = 200;

/** As many subjects as the first page can list beside the links to its parts. */
export function listable(subjects: ChangedSubject[], parts: number): ChangedSubject[] {
  let room = comparisonBudget - parts * partMarkup;
  return subjects.filter(
    ({ subject }) => (room -= rowMarkup + 6 * subject.name.length + 4 * subject.module.length) > 0,
  );
}

export function countByEffect(changes: Change[]) {
  const counts = { added: 0, removed: 0, changed: 0 };
  for (const change of changes) counts[effectOf(change)]++;
  return Object.entries(counts);
}

/** What the filter can find a subject by, when its changes are on another page. */
export function searchTerms(changes: Change[]): string | undefined {
  const names = new Set(changes.flatMap(({ steps }) => steps.at(-1) ?? []));
  return [...names].join(' ').slice(0, maxTermsLength) || undefined;
}

/** The first few symbols that lead to a changed type, and how many more do. */
export function reachedSymbols(view: ChangeView, changes: Change[]) {
  const reaches = changes.flatMap((change) => change.reaches ?? []);
  const distinct = [
    ...new Map(reaches.map((reach) => [`${reach.kind} ${reach.symbol}`, reach])).values(),
  ];
  const shown = distinct.slice(0, maxShown.reaches).map(({ kind, symbol, path }) => ({
    ...view.describeSubject({ kind, name: symbol, module: '' }, symbol),
    path: path === null ? undefined : view.pathBelow(kind, symbol, path),
  }));
  return { shown, more: distinct.length - shown.length };
}

const maxUnfolded = 10;

/** Sets a symbol's compatible and docs changes aside when they are many. */
export function foldMild(changes: Change[]): { shown: Change[]; folded: Change[] } {
  const folded = changes.filter(({ severity }) => severity !== 'breaking');
  if (folded.length <= maxUnfolded) return { shown: changes, folded: [] };
  return { shown: changes.filter(({ severity }) => severity === 'breaking'), folded };
}
