import { splitModule } from '../ecosystems/api-version.ts';
import { both, type Pair } from '../model/pair.ts';
import type { Release } from '../model/release.ts';
import { kindOf, type ApiSymbol } from '../model/symbol.ts';
import { lowerFirst } from '../model/text.ts';
import type { Change } from './change.ts';
import { Comparison, type Move } from './comparison.ts';
import { TypeComparer } from './rules/named-types.ts';
import { compareSymbols, symbolSpot } from './rules/symbols.ts';
import { originOf } from './spot.ts';
import type { IsUnchanged } from './unchanged.ts';
import { usageOf } from './usage.ts';
import { compatible } from './verdict.ts';

/** What differs between two API versions in one release, by full paths from `to`. */
export function diffApiVersions(release: Release, from: ApiSymbol, to: ApiSymbol): Change[] {
  const comparison = compareAcross([release, release], [from, to]);
  const isStored = both([from, to], (it) => kindOf(it)?.storage === true);
  const { version } = splitModule(release, (isStored[0] ? from : to).module);
  const verdict = compatible(`Objects are stored as \`${version}\`, whichever version is used.`);
  comparison.reportIfChanged(symbolSpot(to, from), 'storage-changed', isStored, verdict);
  return comparison.changes();
}

/** What users of a retired API version meet in its successor. It is said on the retired one. */
export function changesOfMove(releases: Pair<Release>, { from, to, takesOver }: Move): Change[] {
  const { symbol, subject } = originOf(from);
  const { version } = splitModule(releases[1], to.module);
  // What is new in a successor is said once: on itself, or on the version that it takes over from.
  const isWorthSaying = ({ severity, kind, path, after }: Change) =>
    takesOver
      ? !(kind === 'deprecation-changed' && path === null && after === null)
      : severity === 'breaking';
  return compareAcross(releases, [from, to])
    .changes()
    .filter(isWorthSaying)
    .map((change) => ({
      ...change,
      symbol,
      subject,
      successor: to.token,
      reason: `Moving to \`${version}\`: ${lowerFirst(change.reason)}`,
    }));
}

function compareAcross(releases: Pair<Release>, symbols: Pair<ApiSymbol>): Comparison {
  const comparison = new Comparison(releases, { isStructural: true });
  compareSymbols(comparison, symbols);
  const usage = both(releases, (release, when) => usageOf(release, [symbols[when]], []));
  const isUnchanged: IsUnchanged = ([from, to]) => from === to && releases[0] === releases[1];
  new TypeComparer(comparison, () => usage, isUnchanged).compareMet();
  return comparison;
}
