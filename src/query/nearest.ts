import { distance } from 'fastest-levenshtein';
import { familiesOf } from '../ecosystems/api-version.ts';
import { looseName } from '../model/names.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { Meaning } from './resolve.ts';
import { looseNamesIn } from './find-symbol.ts';
import { type PathStep, stepsBelow } from './property-path.ts';

/** Type graphs can fan out exponentially. */
const mostVisited = 5000;

/** From 0 for the same name to 1 for one that has nothing in common with it. */
function gap(typed: string, name: string): number {
  const share = distance(typed, name) / Math.max(typed.length, name.length, 1);
  const [shorter, longer] = typed.length < name.length ? [typed, name] : [name, typed];
  return shorter.length > 3 && longer.includes(shorter) ? share / 2 : share;
}

/** Each symbol's gap to a name that means none. The misspelled word may be any part of the name. */
export function gapsToSymbols(
  release: Release,
  name: string,
): { symbol: ApiSymbol; gap: number }[] {
  const words = name.split(/[./:]/).map(looseName);
  const qualifiers = [looseName(release.name), 'data'];
  const typed = words.length > 1 ? words.filter((word) => !qualifiers.includes(word)) : words;
  const families = familiesOf(release);
  return [...looseNamesIn(release)]
    .filter(([symbol]) => families.get(symbol)?.preferred === symbol)
    .map(([symbol, names]) => ({
      symbol,
      gap: Math.min(...names.flatMap((own) => typed.map((word) => gap(word, own)))),
    }));
}

/** Where a path may have been meant to go on: to its name further down, else to a similar one. */
export function nearestPaths(release: Release, { rest, next }: Meaning): PathStep[][] {
  const typed = looseName(rest[0] ?? '');
  const gapTo = (path: PathStep[]) => gap(typed, looseName(path.at(-1)?.property.name ?? ''));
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
  return paths
    .map((path) => ({ path, gap: gapTo(path) }))
    .filter(({ path, gap }) => path.length === 1 || gap === 0)
    .sort((left, right) => left.gap - right.gap)
    .map(({ path }) => path);
}
