import type { Aspect } from '../model/aspects.ts';
import type { JsonValue } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { traitsOf, type Traits } from '../model/traits.ts';
import type { NamedType } from '../model/types.ts';
import type { ChangeKind } from './change.ts';
import { Findings } from './findings.ts';
import { isSame } from './matching.ts';
import type { Pair, Spot } from './spot.ts';
import type { Verdict } from './verdict.ts';

/** Two named types that stand at the same place. */
export interface Meeting {
  spot: Spot;
  types: Pair<NamedType>;
}

/** From an API version that is removed or no longer served, to the one that its users must take. */
export interface Move {
  from: ApiSymbol;
  to: ApiSymbol;
  /** `to` is new, and takes the place of `from` as the preferred version. */
  isHeir: boolean;
}

/** What every rule needs: the two releases, what they can know, and where to report. */
export class Comparison {
  readonly findings = new Findings();
  /** Types whose members are still to be compared. A queue gives shortest paths and no recursion. */
  readonly meetings: Meeting[] = [];
  /** The new token of each renamed resource, by its old one. */
  readonly renames = new Map<string, string>();
  readonly moves: Move[] = [];
  readonly releases: Pair<Release>;
  readonly traits: Traits;
  /** Two API versions of a symbol, where the names of types and versions play no part. */
  readonly isStructural: boolean;

  constructor(releases: Pair<Release>, { isStructural = false } = {}) {
    this.releases = releases;
    this.traits = traitsOf(releases[1]);
    this.isStructural = isStructural;
  }

  get isOneFormat(): boolean {
    return this.releases[0].format === this.releases[1].format;
  }

  knows(aspect: Aspect): boolean {
    return !this.releases.some(({ unknown }) => unknown?.includes(aspect));
  }

  /** Whether two values differ, other than by one's absence from a source that lacks an aspect. */
  differ(values: Pair<unknown>, ...aspects: (Aspect | false)[]): boolean {
    if (isSame(...values)) return false;
    return !this.releases.some(
      ({ unknown }, index) =>
        values[index] === undefined &&
        aspects.some((aspect) => aspect && unknown?.includes(aspect)),
    );
  }

  report(
    spot: Spot,
    kind: ChangeKind,
    values: Pair<JsonValue | undefined>,
    verdict: Verdict,
    variant?: string,
  ): void {
    this.findings.add(spot, { kind, values, variant, ...verdict });
  }
}

export function both<Item, Value>(pair: Pair<Item>, read: (item: Item) => Value): Pair<Value> {
  return [read(pair[0]), read(pair[1])];
}

/** For reading several pairs side by side with `both`. */
export const eachSide: Pair<0 | 1> = [0, 1];
