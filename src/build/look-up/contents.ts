// What a look-up opens of a release: its names and its planned pages. Members come from the store.
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { isAnonymous } from '../../model/lookup.ts';
import { ensure, groupBy, lazy } from '../../model/maps.ts';
import { readAll, remainders } from '../../model/outline.ts';
import type { Member, Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import { ReleaseRoutes } from '../../routes/release-routes.ts';
import { ownerOf, packsOfModel, readCheckedPack, type Stored } from '../cache/models.ts';
import type { Library } from './library.ts';

export interface Contents {
  /** An outline. It lacks the anonymous types that have no page, of which there may be 100,000. */
  release: Release;
  pages: ReleasePage[];
  packs: OutlinedPack[];
}

interface OutlinedPack {
  digest: string;
  /** The `ownerOf` each member, between line ends. */
  owners: string;
  /** By their positions in the pack, those that the outline has. */
  members: Map<number, Member>;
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

export function contentsOf(stored: Stored): Contents {
  const { head, digests } = packsOfModel(stored);
  const read = digests.map((digest) => ({ digest, all: readCheckedPack(stored, digest) }));
  const members = read.flatMap(({ all }) => all);
  const whole = withMembers(head, members);
  const { pages } = new ReleaseRoutes(whole, '/');
  const paged = new Set(pages.flatMap((page) => (page.kind === 'types' ? page.types : [])));
  const isNamed = (it: Member) => 'inputs' in it || !isAnonymous(it) || paged.has(it);
  const packs = read.map(({ digest, all }) => ({
    digest,
    owners: `\n${[...new Set(all.map(ownerOf))].join('\n')}\n`,
    members: new Map([...all.entries()].filter(([, member]) => isNamed(member))),
  }));
  // Null, so that a use of what has not been read in fails, and does not pass for an absence.
  for (const member of members)
    for (const field of bulkyFields) if (field in member) Reflect.set(member, field, null);
  return { release: withMembers(head, members.filter(isNamed)), pages, packs };
}

function withMembers(head: Omit<Release, 'symbols' | 'types'>, members: Member[]): Release {
  const symbols = members.filter((it): it is ApiSymbol => 'inputs' in it);
  return { ...head, symbols, types: members.filter((it): it is NamedType => !('inputs' in it)) };
}

/** A table is kept in parts, of which a look-up parses the few that it needs. */
const partsOfTable = 64;
const partOf = (key: string) => crc32(key) % partsOfTable;

/** From now on the outline completes itself as it is used. */
export function connect({ release, packs }: Contents, stored: Stored, keep: Library['keep']): void {
  const opened = packs.map(({ digest, owners, members }) => ({
    owners,
    members: lazy(() =>
      readCheckedPack(stored, digest).map((member, at) => {
        const outlined = members.get(at);
        return outlined ? Object.assign(outlined, member) : member;
      }),
    ),
    byToken: undefined as Map<string, Member[]> | undefined,
  }));
  const found = new Map<string, Member[]>();
  const read = (token: string) => {
    const line = `\n${ownerOf({ token })}\n`;
    const holders = opened.filter(({ owners }) => owners.includes(line));
    return holders.flatMap(
      (pack) => (pack.byToken ??= groupBy(pack.members(), (it) => it.token)).get(token) ?? [],
    );
  };
  const complete = lazy(() => {
    const members = opened.flatMap((pack) => pack.members());
    Object.assign(release, withMembers(release, members));
    for (const [token, own] of groupBy(members, (it) => it.token)) found.set(token, own);
  });

  const tables = new Map<string, (() => Map<string, unknown>)[]>();
  const openTable = (topic: string, tabulate: () => Map<string, unknown>) => {
    const parts = keep(`fact ${stored.modelFile} ${topic}`, () => {
      readAll(release);
      const rows = groupBy(tabulate(), ([key]) => partOf(key));
      return Array.from({ length: partsOfTable }, (_, at) => serialize(rows.get(at) ?? []));
    });
    return parts.map((part) => lazy(() => new Map(deserialize(part) as [string, unknown][])));
  };
  remainders.set(release, {
    read: (token) => ensure(found, token, read),
    readAll: complete,
    fact: (topic, key, tabulate) =>
      ensure(tables, topic, () => openTable(topic, tabulate))
        [partOf(key)]?.()
        .get(key) as never,
  });
}
