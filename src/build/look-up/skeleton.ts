// What a look-up opens of a release: its names and its planned pages. Members come from the store.
import { crc32 } from 'node:zlib';
import { isAnonymous, isSymbol } from '../../model/lookup.ts';
import { ensure, groupBy, lazy, memoize } from '../../model/maps.ts';
import { skeletonReaders } from '../../model/skeleton.ts';
import type { Member, Release } from '../../model/release.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import { ReleaseRoutes } from '../../routes/release-routes.ts';
import { ownerOf, packsOfModel, readCheckedPack, type Stored } from '../cache/models.ts';
import { inBuckets, rowReader } from './fact-tables.ts';
import type { Library } from './library.ts';

export interface Skeleton {
  /** It lacks the anonymous types that have no page, of which there may be 100,000. */
  release: Release;
  pages: ReleasePage[];
  packs: SkeletonPack[];
}

interface SkeletonPack {
  digest: string;
  /** A checksum of each `ownerOf` its members, by which to find those of a token. */
  owners: Uint32Array;
  /** At their positions in the pack, those that the skeleton has. */
  members: (Member | undefined)[];
}

const bulkyFields = [
  'description',
  'schemaDescription',
  'sections',
  'spareSamples',
  'inputs',
  'outputs',
  'state',
  'properties',
  'members',
];

export function skeletonOf(stored: Stored): Skeleton {
  const { head, digests } = packsOfModel(stored);
  const read = digests.map((digest) => ({ digest, all: readCheckedPack(stored, digest) }));
  const members = read.flatMap(({ all }) => all);
  const whole = withMembers(head, members);
  const { pages } = new ReleaseRoutes(whole, '/');
  const paged = new Set(pages.flatMap((page) => (page.kind === 'types' ? page.types : [])));
  const isNamed = (it: Member) => isSymbol(it) || !isAnonymous(it) || paged.has(it);
  const packs = read.map(({ digest, all }) => ({
    digest,
    owners: Uint32Array.from(new Set(all.map((member) => crc32(ownerOf(member))))),
    members: all.map((member) => (isNamed(member) ? member : undefined)),
  }));
  // Null, so that a use of what has not been read in fails, and does not pass for an absence.
  for (const member of members)
    for (const field of bulkyFields) if (field in member) Reflect.set(member, field, null);
  return { release: withMembers(head, members.filter(isNamed)), pages, packs };
}

function withMembers(head: Omit<Release, 'symbols' | 'types'>, members: Member[]): Release {
  const symbols = members.filter(isSymbol);
  return { ...head, symbols, types: members.filter((it) => !isSymbol(it)) };
}

/** From now on the skeleton completes itself as it is used. */
export function readOnDemand(
  { release, packs }: Skeleton,
  stored: Stored,
  keep: Library['keep'],
): void {
  const membersIn = memoize(({ digest, members }: SkeletonPack) =>
    readCheckedPack(stored, digest).map((whole, at) => Object.assign(members[at] ?? whole, whole)),
  );
  const byToken = memoize((pack: SkeletonPack) => groupBy(membersIn(pack), (it) => it.token));
  const withToken = (token: string) => {
    const owner = crc32(ownerOf({ token }));
    const holders = packs.filter(({ owners }) => owners.includes(owner));
    return holders.flatMap((pack) => byToken(pack).get(token) ?? []);
  };
  const found = new Map<string, Member[]>();
  const readAll = lazy(() => {
    const members = packs.flatMap(membersIn);
    Object.assign(release, withMembers(release, members));
    for (const [token, own] of groupBy(members, (it) => it.token)) found.set(token, own);
  });

  const tables = new Map<string, (key: string) => unknown>();
  const fact = <Answer>(kind: string, key: string, tabulate: () => Map<string, Answer>) => {
    const make = () => {
      readAll();
      return inBuckets(tabulate());
    };
    const open = () => rowReader(keep(`fact ${stored.modelFile} ${kind}`, make));
    return ensure(tables, kind, open)(key) as Answer | undefined;
  };
  skeletonReaders.set(release, { read: (token) => ensure(found, token, withToken), readAll, fact });
}
