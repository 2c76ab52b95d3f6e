import { ecosystemOf } from '../ecosystems/index.ts';
import { lazy, memoize } from '../model/maps.ts';
import { both } from '../model/pair.ts';
import { InputError } from '../model/problem.ts';
import type { Release } from '../model/release.ts';
import { isServed } from '../model/symbol.ts';
import { changesOfMove } from './api-versions.ts';
import type { Change } from './change.ts';
import { Comparison } from './comparison.ts';
import { compareChanges } from './change-list.ts';
import { whereaboutsOf } from './lists.ts';
import { reachFinder } from './reaches.ts';
import { withinDocs } from './rules/from-docs.ts';
import { judgeMergedValues } from './rules/merged-values.ts';
import { noteMovesOut } from './successors/out-of-parent.ts';
import { TypeComparer } from './rules/named-types.ts';
import { compareOverviews } from './rules/overview.ts';
import { compareSdkNames } from './rules/sdk-names.ts';
import { pairSymbols } from './rules/symbol-presence.ts';
import { compareSymbols } from './rules/symbols.ts';
import { findUnchanged } from './unchanged.ts';
import { usageOf } from './usage.ts';

/**
 * What an upgrade changes, ordered by module, name and path. `skipping` says which members need no
 * comparing. It changes no result, which a test shows by passing one that skips nothing.
 */
export function diffReleases(before: Release, after: Release, skipping = findUnchanged): Change[] {
  if (before.ecosystem !== after.ecosystem) {
    throw new InputError({
      message: `${before.name} is ${ecosystemOf(before).words.release} and ${after.name} is ${ecosystemOf(after).words.release}, so they cannot be compared.`,
      hint: 'Name two releases of one provider.',
    });
  }
  const comparison = new Comparison([before, after]);
  const symbols = pairSymbols(comparison);
  const isUnchanged = skipping(comparison);
  for (const pair of symbols) if (!isUnchanged(pair)) compareSymbols(comparison, pair);
  compareSdkNames(comparison, symbols);
  compareOverviews(comparison);
  const usage = lazy(() => both(comparison.releases, usageIn));
  const types = new TypeComparer(comparison, usage, isUnchanged);
  types.compareMet();
  types.compareRest();

  const found = [
    ...comparison.changes(),
    ...comparison.moves.flatMap((move) => changesOfMove(comparison.releases, move)),
  ];
  noteMovesOut(found);
  const judged = judgeMergedValues(comparison.releases, found);
  const changes = withinDocs(comparison, withoutRepeatedSettings(judged.sort(compareChanges)));
  const reachesOf = reachFinder(after);
  const unserved = new Set(before.symbols.flatMap((it) => (isServed(it) ? [] : it.token)));
  for (const change of changes) {
    const whereabouts = whereaboutsOf(change, comparison.ecosystemAt(change));
    if (whereabouts) change.whereabouts = whereabouts;
    if (change.subject.kind === 'type') change.reaches = reachesOf(change.symbol);
    if (change.severity === 'breaking' && change.path !== null && unserved.has(change.symbol)) {
      change.severity = 'compatible';
      change.reason = 'Changed in an API version that was not served, so nothing relies on it.';
    }
  }
  return changes;
}

const usageIn = memoize((it: Release) => usageOf(it, it.symbols, it.configuration));

/** A provider's settings are mostly its inputs again, and what changes in both is said once. */
function withoutRepeatedSettings(changes: Change[]): Change[] {
  const keyOf = ({ kind, path, severity, before, after }: Change) =>
    JSON.stringify([kind, path, severity, kind.endsWith('-changed') && [before, after]]);
  const ofProvider = new Set(changes.filter((it) => it.subject.kind === 'provider').map(keyOf));
  return changes.filter((it) => it.subject.kind !== 'overview' || !ofProvider.has(keyOf(it)));
}
