// The store. A release is a table of contents, which names its members and the packs that hold them.
// Both are named after their content, so releases share the packs in which nothing changed.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { lazy } from '../../model/maps.ts';
import type { Member, Release } from '../../model/release.ts';
import { withDigest } from './members.ts';
import {
  DamageError,
  digestOf,
  isIntact,
  markUsed,
  readIntact,
  renewedMilliseconds,
  storeFile,
  storeJson,
} from './work-files.ts';

/** A file with a run of a release's symbols or types. */
interface Pack {
  digest: string;
  /** Their digests. */
  members: string[];
  /** In bytes. */
  size: number;
}

type TableOfContents = Omit<Release, 'symbols' | 'types'> & Record<'symbols' | 'types', Pack[]>;

export interface Stored {
  modelFile: string;
}

/** On average. A file for each member would take several times as long to write. */
const membersInPack = 32;

export function storeModel(workDir: string, release: Release): Stored & { digest: string } {
  const folder = join(workDir, 'models');
  const storePack = (run: Member[]): Pack => {
    const texts = run.map((member) => JSON.stringify(member));
    const bytes = Buffer.from(`[${texts.join()}]`);
    const { digest } = storeFile(folder, bytes, '.json');
    return { digest, members: texts.map(digestOf), size: bytes.length };
  };
  const table: TableOfContents = {
    ...release,
    symbols: runsOf(release.symbols).map(storePack),
    types: runsOf(release.types).map(storePack),
  };
  const { file, digest } = storeJson(folder, table);
  return { modelFile: file, digest };
}

/** A token alone decides where a run starts, so a member that comes or goes changes one run. */
function runsOf(members: Member[]): Member[][] {
  const runs: Member[][] = [];
  let previous: string | undefined;
  for (const member of members) {
    const owner = ownerOf(member);
    if (runs.length === 0 || (owner !== previous && crc32(owner) % membersInPack === 0))
      runs.push([]);
    runs.at(-1)?.push(member);
    previous = owner;
  }
  return runs;
}

/** The anonymous types of a symbol have its token, and stay together. */
export function ownerOf({ token }: Pick<Member, 'token'>): string {
  return token.split('#', 1)[0] ?? token;
}

/** Enough for a release, the one before it and the latest, unless they are huge. */
const recent = new LRUCache<string, { release: Release; members: () => Map<string, Member> }>({
  max: 4,
  maxSize: 100_000_000,
});

/**
 * Nobody may change the result. A member that is equal in releases that were loaded one after the
 * other is one object, and is parsed once.
 */
export function loadModel({ modelFile }: Stored): Release {
  const loaded = recent.get(modelFile);
  if (loaded) return loaded.release;
  const table = readTable(modelFile);
  const others = [...recent.values()].map(({ members }) => members());
  const knownAs = (digest: string) => others.find((it) => it.has(digest))?.get(digest);
  const membersOf = (pack: Pack) => {
    const read = lazy(() => readPack(modelFile, pack.digest));
    return pack.members.map((it, at) => knownAs(it) ?? withDigest(read()[at] as Member, it));
  };
  const [symbols, types] = [table.symbols.flatMap(membersOf), table.types.flatMap(membersOf)];
  const release = { ...table, symbols, types } as Release;
  const members = lazy(() => {
    const all = [...symbols, ...types];
    const digests = packsOf(table).flatMap((pack) => pack.members);
    return new Map(digests.map((digest, at) => [digest, all[at] as Member]));
  });
  recent.set(modelFile, { release, members }, { size: sizeOf(table) });
  return release;
}

/** About the length of its JSON. */
export function sizeOfModel({ modelFile }: Stored): number {
  return sizeOf(readTable(modelFile));
}

/** All the work files that it takes to load a model. */
export function filesOfModel({ modelFile }: Stored): string[] {
  const packs = isIntact(modelFile) ? packsOf(readTable(modelFile)) : [];
  return [modelFile, ...packs.map(({ digest }) => packFile(modelFile, digest))];
}

/** Checks the packs by their sizes alone, which is quick, and keeps them from the sweep. */
export function seemsIntact({ modelFile }: Stored): boolean {
  const isThere = ({ digest, size }: Pack) => {
    const file = packFile(modelFile, digest);
    const stats = statSync(file, { throwIfNoEntry: false });
    return (
      stats?.size === size && (Date.now() - stats.mtimeMs < renewedMilliseconds || markUsed(file))
    );
  };
  return isIntact(modelFile) && packsOf(readTable(modelFile)).every(isThere);
}

/** For reading a model pack by pack. */
export function packsOfModel({ modelFile }: Stored) {
  const head = readTable(modelFile);
  return { head, digests: packsOf(head).map(({ digest }) => digest) };
}

/** Checks what `seemsIntact` could not. The caller may change the members. */
export function readCheckedPack({ modelFile }: Stored, digest: string): Member[] {
  const file = packFile(modelFile, digest);
  const bytes = readIntact(file);
  if (!bytes) throw new DamageError(`${file} is damaged.`);
  return JSON.parse(bytes.toString()) as Member[];
}

function readTable(modelFile: string): TableOfContents {
  return JSON.parse(readFileSync(modelFile, 'utf8')) as TableOfContents;
}

function readPack(modelFile: string, digest: string): Member[] {
  return JSON.parse(readFileSync(packFile(modelFile, digest), 'utf8')) as Member[];
}

function packFile(modelFile: string, digest: string): string {
  return join(dirname(modelFile), `${digest}.json`);
}

function packsOf({ symbols, types }: TableOfContents): Pack[] {
  return [...symbols, ...types];
}

function sizeOf(table: TableOfContents): number {
  const rest = JSON.stringify({ ...table, symbols: [], types: [] });
  return packsOf(table).reduce((sum, { size }) => sum + size, rest.length);
}
