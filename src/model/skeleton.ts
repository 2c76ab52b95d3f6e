// A large release takes longer to load than a look-up may take. So a look-up has a skeleton of it,
// whose members have only their names until they are read in. The index reads in what it is asked
// for. Code that comes by a member in another way, and looks inside it, calls `readIn` first.
import type { Member, Release } from './release.ts';

/** Where a skeleton gets what it lacks. */
export interface SkeletonReader {
  /** Completes the members with this token in their places, and gives them. */
  read: (token: string) => Member[];
  /** Makes the skeleton the whole release. */
  readAll(): void;
  /** A row of a `releaseFact`. The table is kept, so that `tabulate` is seldom needed. */
  fact<Answer>(kind: string, key: string, tabulate: () => Map<string, Answer>): Answer | undefined;
}

export const skeletonReaders = new WeakMap<Release, SkeletonReader>();

export function readIn<Kind extends Member>(release: Release, member: Kind): Kind {
  skeletonReaders.get(release)?.read(member.token);
  return member;
}

export function readAll(release: Release): Release {
  skeletonReaders.get(release)?.readAll();
  return release;
}
