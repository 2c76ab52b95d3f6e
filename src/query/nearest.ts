import { familiesOf } from '../ecosystems/api-version.ts';
import { looseName } from '../model/names.ts';
import type { Release } from '../model/release.ts';
import { gapBetween, nearestFirst } from '../model/suggest.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { looseNamesOf } from './find-owners.ts';
import { type PathStep, stepsBelow } from './property-path.ts';

/** Type graphs can fan out exponentially. */
const mostVisited = 5000;

/** The symbols near a name that means none. The misspelled word may be any part of the name. */
export function nearestSymbols(releases: Release[], name: string): ApiSymbol[] {
  const words = name.split(/[./:]/).map(looseName);
  const gaps = releases.flatMap((release) => {
    const qualifiers = [looseName(release.name), 'data'];
    const typed = words.length > 1 ? words.filter((word) => !qualifiers.includes(word)) : words;
    const families = familiesOf(release);
    return release.symbols
      .filter((symbol) => families.get(symbol)?.preferred === symbol)
      .map((symbol) => ({
        symbol,
        gap: Math.min(
          ...looseNamesOf(release, symbol).flatMap((own) =>
            typed.map((word) => gapBetween(word, own)),
          ),
        ),
      }));
  });
  return nearestFirst(gaps, ({ gap }) => gap).map(({ symbol }) => symbol);
}

/** Where a path may have been meant to go on: to its name further down, else to a similar one. */
export function nearestPaths(release: Release, next: PathStep[], typed: string): PathStep[][] {
  const gapTo = (path: PathStep[]) => gapBetween(typed, path.at(-1)?.property.name ?? '');
  const paths = next.map((step) => [step]);
  const seen = new Set(next.map(({ property }) => property));
  for (const path of paths) {
    const last = path.at(-1);
    if (!last || seen.size > mostVisited) break;
    for (const step of stepsBelow(release, last)) {
      if (!seen.has(step.property)) paths.push([...path, step]);
      seen.add(step.property);
    }
  }
  const likely = paths.filter((path) => path.length === 1 || gapTo(path) === 0);
  return nearestFirst(likely, gapTo, Infinity);
}
