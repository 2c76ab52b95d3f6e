import { howKnown, isProved } from '../../model/knowledge.ts';
import { isResource } from '../../model/lookup.ts';
import { both, type Pair } from '../../model/pair.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import { breaking, compatible, type Verdict } from '../verdict.ts';
import { ApiVersions, judgeArrival } from './api-version-presence.ts';
import { symbolSpot } from './symbols.ts';

const classOf = (symbol: ApiSymbol) => (isResource(symbol) ? 'resource' : 'function');
const aliasesOf = (symbol: ApiSymbol) => (isResource(symbol) ? symbol.aliases : []);

/** Reports the symbols that came, went or were renamed, and gives those that both releases have. */
export function pairSymbols(comparison: Comparison): Pair<ApiSymbol>[] {
  const [oldRelease, newRelease] = comparison.releases;
  const { pairs, ...rest } = match(
    oldRelease.symbols,
    newRelease.symbols,
    (symbol) => `${classOf(symbol)} ${symbol.token}`,
    ({ kind, module, name }) =>
      comparison.knows('code') ? undefined : `${kind} ${module} ${name}`.toLowerCase(),
  );
  const removed = new Set(rest.removed.filter(({ kind }) => isProved(kind, newRelease)));
  const added = new Set(rest.added.filter(({ kind }) => isProved(kind, oldRelease)));
  for (const pair of pairByAlias(removed, added)) {
    const [before, after] = pair;
    const tokens = both(pair, ({ token }) => token);
    comparison.report(symbolSpot(after, before), 'symbol-renamed', tokens, judgeRename(pair));
    pairs.push(pair);
  }
  for (const [before, after] of pairs) {
    if (isResource(before)) comparison.renames.set(before.token, after.token);
  }

  const versions = new ApiVersions(comparison);
  for (const pair of pairs) versions.reportServing(pair);
  for (const symbol of removed) {
    if (versions.reportRemoved(symbol)) continue;
    const verdict: Verdict =
      howKnown('symbols', newRelease) === 'unknown'
        ? { ...breaking('Removed, unless it is among what could not be read.'), may: true }
        : breaking('Removed, so code that uses it fails.');
    comparison.report(symbolSpot(symbol), 'symbol-removed', [symbol.token, null], verdict);
  }
  for (const symbol of added) {
    if (versions.reportAdded(symbol)) continue;
    const verdict: Verdict =
      howKnown('symbols', oldRelease) === 'unknown'
        ? { ...compatible('New, unless it is among what could not be read.'), may: true }
        : judgeArrival(symbol, nounOf(symbol));
    comparison.report(symbolSpot(symbol), 'symbol-added', [null, symbol.token], verdict);
  }
  return pairs;
}

/** Takes the pairs out of both sets. An older alias of a newer token is a rename undone. */
function pairByAlias(removed: Set<ApiSymbol>, added: Set<ApiSymbol>): Pair<ApiSymbol>[] {
  const pairs: Pair<ApiSymbol>[] = [];
  for (const [claimants, ancestors] of [
    [added, removed],
    [removed, added],
  ] as const) {
    const byToken = new Map([...ancestors].filter(isResource).map((it) => [it.token, it]));
    for (const claimant of claimants) {
      // API versions all alias each other, without being renames.
      const ancestor = aliasesOf(claimant)
        .toSorted()
        .flatMap((alias) => byToken.get(alias) ?? [])
        .find((it) => ancestors.has(it) && !it.aliases.includes(claimant.token));
      if (!ancestor) continue;
      claimants.delete(claimant);
      ancestors.delete(ancestor);
      pairs.push(claimants === added ? [ancestor, claimant] : [claimant, ancestor]);
    }
  }
  return pairs;
}

function judgeRename([before, after]: Pair<ApiSymbol>): Verdict {
  if (!aliasesOf(after).includes(before.token)) {
    return breaking('Back under a former name with no alias, so existing resources are recreated.');
  }
  return before.name === after.name && before.module === after.module
    ? compatible(
        'The token changed; the name in code stays, and an alias keeps existing resources.',
      )
    : breaking('Renamed, so code must use the new name; an alias keeps existing resources.');
}

function nounOf({ kind }: ApiSymbol): string {
  return kind === 'values' ? 'chart' : kind.replace(/[A-Z]/g, ' $&').toLowerCase();
}
