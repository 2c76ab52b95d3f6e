import type { Ecosystem } from '../ecosystems/ecosystem.ts';
import { ecosystemOf, hasSdks } from '../ecosystems/index.ts';
import type { Aspect } from '../model/aspects.ts';
import { areReadAlike, type Basis, howKnown } from '../model/knowledge.ts';
import { indexOf, isSymbol, propertiesOfType } from '../model/lookup.ts';
import { lazy } from '../model/maps.ts';
import { both, type Pair, type When } from '../model/pair.ts';
import { releaseQuestions } from '../model/questions.ts';
import type { Member, Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { NamedType } from '../model/types.ts';
import { ChangeList } from './change-list.ts';
import { isSame } from './matching.ts';
import type { Spot } from './spot.ts';
import { oneSidedSupplements, type Supplement } from './supplements.ts';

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
  takesOver: boolean;
}

type Where = Pick<Spot, 'symbol' | 'subject'>;

/** What every rule needs: the two releases, what they can know, and where to report. */
export class Comparison extends ChangeList {
  /** Types whose members are still to be compared. A queue gives shortest paths and no recursion. */
  readonly meetings: Meeting[] = [];
  /** The new token of each renamed resource, by its old one. */
  readonly renames = new Map<string, string>();
  readonly moves: Move[] = [];
  readonly releases: Pair<Release>;
  readonly hasSdks: boolean;
  /** Two API versions of a symbol, where the names of types and versions play no part. */
  readonly isStructural: boolean;
  /** What only one of the releases came with. */
  readonly oneSided: () => Supplement[];
  /** Whether each release has any write-only property. */
  readonly marksWriteOnly: () => Pair<boolean>;

  constructor(releases: Pair<Release>, { isStructural = false } = {}) {
    super();
    this.releases = releases;
    this.hasSdks = hasSdks(releases[1]);
    this.isStructural = isStructural;
    this.oneSided = lazy(() => oneSidedSupplements(...releases));
    this.marksWriteOnly = lazy(() => both(releases, (it) => hasWriteOnly(it)));
  }

  get isOneFormat(): boolean {
    return areReadAlike(...this.releases);
  }

  /** The symbol or type of a spot in each release. The overview has none. */
  membersAt(spot?: Where): Pair<Member | undefined> {
    if (!spot) return [undefined, undefined];
    const token = spot.symbol.replace(/#.*/, '');
    const [before, after] = this.releases;
    return [memberAt(before, spot.subject.formerToken ?? token), memberAt(after, token)];
  }

  /** A symbol may belong to another ecosystem than its release. */
  ecosystemAt(spot: Where): Ecosystem {
    const [before, after = before] = this.membersAt(spot);
    return ecosystemOf(this.releases[1], after && isSymbol(after) ? after : undefined);
  }

  howKnown(aspect: Aspect, spot?: Where): Pair<Basis> {
    const members = this.membersAt(spot);
    return both(this.releases, (release, when) => howKnown(aspect, release, members[when]));
  }

  /** Whether a schema proves an aspect on both sides, so that a change of it is sure. */
  knows(aspect: Aspect, spot?: Where): boolean {
    return this.howKnown(aspect, spot).every((basis) => basis === 'schema');
  }

  /** Whether two values differ, other than by one's absence from a source that lacks an aspect. */
  differ(spot: Spot, values: Pair<unknown>, ...aspects: (Aspect | false)[]): boolean {
    if (isSame(...values)) return false;
    const isUnsaid = (when: When) =>
      values[when] === undefined &&
      aspects.some((aspect) => aspect && this.howKnown(aspect, spot)[when] !== 'schema');
    return !isUnsaid(0) && !isUnsaid(1);
  }
}

const hasWriteOnly = releaseQuestions.define('write-only', ({ types, symbols }) =>
  [...symbols, ...types].some((it) => {
    const properties = isSymbol(it) ? it.inputs : propertiesOfType(it);
    return properties.some(({ writeOnly }) => writeOnly);
  }),
);

function memberAt(release: Release, token: string): Member | undefined {
  const { resources, functions, types } = indexOf(release);
  return resources.get(token) ?? functions.get(token) ?? types.get(token);
}
