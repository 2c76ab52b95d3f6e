import type { Release } from './release.ts';
import type { ApiSymbol, SymbolKind } from './symbol.ts';

/** What a release may have, though the program that read it could not say. */
export interface Gap {
  /** It is published, so it names no path. */
  message: string;
  /** What the program never reports. Without it, any symbol may be missing. */
  parts?: Part[];
}

export type Part = SymbolKind | 'identity';

export function isPart(symbol: ApiSymbol, part: Part): boolean {
  return part === 'identity' ? 'identity' in symbol && !!symbol.identity : symbol.kind === part;
}

/** Whether a release's lack of a part proves nothing. A newer program may report it after all. */
export function cannotTell({ gaps = [], symbols }: Release, part: Part): boolean {
  return gaps.some(({ parts }) => parts?.includes(part)) && !symbols.some((it) => isPart(it, part));
}

/** The gaps of a release that keep it from being compared in full with another. */
export function gapsAgainst(release: Release, other: Release): Gap[] {
  const isMissed = (part: Part) =>
    cannotTell(release, part) && other.symbols.some((symbol) => isPart(symbol, part));
  return (release.gaps ?? []).filter(({ parts }) => parts?.some(isMissed) ?? true);
}
