import { splitModule } from '../../model/api-version.ts';
import { isResource } from '../../model/lookup.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { both, type Comparison } from '../comparison.ts';
import { match } from '../matching.ts';
import type { Pair } from '../spot.ts';
import { breaking, compatible, type Verdict } from '../verdict.ts';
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
  const [removed, added] = [new Set(rest.removed), new Set(rest.added)];
  for (const pair of pairByAlias(removed, added)) {
    const [before, after] = pair;
    const tokens = both(pair, ({ token }) => token);
    comparison.report(symbolSpot(after, before), 'symbol-renamed', tokens, judgeRename(pair));
    pairs.push(pair);
  }
  for (const [before, after] of pairs) {
    if (isResource(before)) comparison.renames.set(before.token, after.token);
  }

  const [oldFamilies, newFamilies] = both(
    comparison.releases,
    (release) => new Set(release.symbols.map((symbol) => familyOf(release, symbol))),
  );
  for (const symbol of removed) {
    const { version } = splitModule(oldRelease, symbol.module);
    const spot = symbolSpot(symbol);
    if (!version || !newFamilies.has(familyOf(oldRelease, symbol))) {
      const verdict = breaking('Removed, so code that uses it fails.');
      comparison.report(spot, 'symbol-removed', [symbol.token, null], verdict);
    } else if (!newRelease.unknown?.includes('kindMetadata') || comparison.isOneFormat) {
      comparison.report(spot, 'api-version-removed', [version, null], judgeRetirement(symbol));
    }
  }
  for (const symbol of added) {
    const { version } = splitModule(newRelease, symbol.module);
    const spot = symbolSpot(symbol);
    if (!version || !oldFamilies.has(familyOf(newRelease, symbol))) {
      const verdict = judgeArrival(symbol, symbol.kind.replace(/[A-Z]/g, ' $&').toLowerCase());
      comparison.report(spot, 'symbol-added', [null, symbol.token], verdict);
    } else if (!oldRelease.unknown?.includes('kindMetadata') || comparison.isOneFormat) {
      const verdict = judgeArrival(symbol, 'API version');
      comparison.report(spot, 'api-version-added', [null, version], verdict);
    }
  }
  return pairs;
}

/** Takes the pairs out of both sets. An older alias of a newer token is a rename undone. */
function pairByAlias(removed: Set<ApiSymbol>, added: Set<ApiSymbol>): Pair<ApiSymbol>[] {
  const pairs: Pair<ApiSymbol>[] = [];
  for (const [heirs, ancestors] of [
    [added, removed],
    [removed, added],
  ] as const) {
    const byToken = new Map([...ancestors].filter(isResource).map((it) => [it.token, it]));
    for (const heir of heirs) {
      // API versions all alias each other, without being renames.
      const ancestor = aliasesOf(heir)
        .toSorted()
        .flatMap((alias) => byToken.get(alias) ?? [])
        .find((it) => ancestors.has(it) && !it.aliases.includes(heir.token));
      if (!ancestor) continue;
      heirs.delete(heir);
      ancestors.delete(ancestor);
      pairs.push(heirs === added ? [ancestor, heir] : [heir, ancestor]);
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

function judgeArrival(symbol: ApiSymbol, noun: string): Verdict {
  return isResource(symbol) && symbol.kubernetes?.served === false
    ? compatible('A new API version that is not served, so it cannot be used.')
    : compatible(`A new ${noun}.`);
}

function judgeRetirement(symbol: ApiSymbol): Verdict {
  const kind = isResource(symbol) ? symbol.kubernetes : undefined;
  if (kind?.storage) {
    return breaking('The storage version was removed, so stored objects must be migrated first.');
  }
  return kind?.served === false
    ? compatible('An API version that was no longer served was removed.')
    : breaking('This API version was removed, so its users must move to another.');
}

function familyOf(release: Release, symbol: ApiSymbol): string {
  return `${classOf(symbol)} ${splitModule(release, symbol.module).service} ${symbol.name}`;
}
