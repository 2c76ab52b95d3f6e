// A large provider's model takes several times as long to parse as a look-up may take. So a table
// of contents is kept, with the names and the planned pages, and members are read as they are used.
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { isAnonymous } from '../../model/lookup.ts';
import { append, ensure } from '../../model/maps.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import type { ReleasePage, TypesPage } from '../../routes/page-kinds.ts';
import { ReleaseRoutes } from '../../routes/release-routes.ts';

type Member = ApiSymbol | NamedType;

/** Of one model file. A type is known by its index in the whole release. */
export interface Contents {
  /** Its members lack their bulky fields, and `types` has a hole for each of `ownTypes`. */
  release: Release;
  pages: ReleasePage[];
  typesOfPages: Map<TypesPage, Uint32Array>;
  /** Each symbol's anonymous types, of which a provider may have 100,000. */
  ownTypes: Map<ApiSymbol, Uint32Array>;
  /** The byte at which each member starts in the file, and one past the last one's separator. */
  starts: Record<'symbols' | 'types', Float64Array>;
}

const bulkyFields = [
  'description',
  'sections',
  'inputs',
  'outputs',
  'state',
  'shown',
  'properties',
  'members',
];

export function contentsOf(modelFile: string): Contents {
  const bytes = readFileSync(modelFile);
  const release = JSON.parse(bytes.toString()) as Release;
  const { symbols, types } = release;
  const { pages } = new ReleaseRoutes(release, '/');
  const starts = { symbols: startsOf(symbols, bytes), types: startsOf(types, bytes) };
  const indexes = new Map(types.map((type, at) => [type, at]));
  const indexesOf = (some: NamedType[]) => Uint32Array.from(some, (it) => indexes.get(it) ?? 0);

  const byToken = new Map(symbols.map((symbol) => [symbol.token, symbol]));
  const owned = new Map<ApiSymbol, NamedType[]>();
  release.types = new Array<NamedType>(types.length);
  for (const [at, type] of types.entries()) {
    const owner = isAnonymous(type) && byToken.get(type.token.replace(/#.*/s, ''));
    if (owner) append(owned, owner, type);
    else release.types[at] = type;
  }
  const typesPages = pages.filter((page) => page.kind === 'types');
  const typesOfPages = new Map(typesPages.map((page) => [page, indexesOf(page.types.splice(0))]));
  for (const member of [...symbols, ...types]) {
    for (const key of bulkyFields) if (key in member) Reflect.set(member, key, null);
  }
  const ownTypes = new Map([...owned].map(([symbol, own]) => [symbol, indexesOf(own)]));
  // What was computed from the whole release is remembered by its identity.
  return { release: { ...release }, pages, typesOfPages, ownTypes, starts };
}

function startsOf(members: Member[], file: Buffer): Float64Array {
  const starts = new Float64Array(members.length + 1);
  let start = members[0] ? file.indexOf(JSON.stringify(members[0])) : 0;
  if (start === -1) throw new Error('A model file is not as JSON.stringify writes it.');
  for (const [at, member] of members.entries()) {
    starts[at] = start;
    start += Buffer.byteLength(JSON.stringify(member)) + 1;
  }
  starts[members.length] = start;
  return starts;
}

/**
 * Makes the contents a release, and so uses them up. `choose` sees the names, and gives the symbols
 * whose anonymous types are needed. Without it, the whole model is read at once.
 */
export function openContents(
  { release, pages, typesOfPages, ownTypes, starts }: Contents,
  modelFile: string,
  choose?: (named: Release) => ApiSymbol[],
): { release: Release; pages: ReleasePage[] } {
  const slots: (NamedType | undefined)[] = release.types;
  const present = (types: typeof slots) => types.filter((type) => type !== undefined);
  const read = (list: Float64Array, first: number, last = first) =>
    readRange(modelFile, list[first] ?? 0, (list[last + 1] ?? 0) - 1);

  if (choose) {
    readOnUse(release.symbols, (at) => read(starts.symbols, at));
    readOnUse(slots, (at) => read(starts.types, at));
    release.types = present(slots);
    for (const symbol of new Set(choose(release))) {
      const own = ownTypes.get(symbol) ?? [];
      const [first = 0] = own;
      const types = own.length > 0 ? read(starts.types, first, own.at(-1)) : [];
      for (const at of own) slots[at] = types[at - first] as NamedType;
    }
  } else {
    const { symbols, types } = JSON.parse(readFileSync(modelFile, 'utf8')) as Release;
    for (const [at, symbol] of release.symbols.entries()) Object.assign(symbol, symbols[at]);
    for (const [at, type] of types.entries()) slots[at] = type;
  }
  release.types = present(slots);
  for (const [page, indexes] of typesOfPages)
    page.types = present(Array.from(indexes, (at) => slots[at]));
  return { release, pages };
}

function readOnUse(members: (Member | undefined)[], read: (at: number) => Member[]): void {
  const indexes = new Map<object, number>();
  const wholes = new Map<object, Member[]>();
  const getters = bulkyFields.map((key) => ({
    key,
    enumerable: true,
    get(this: object): unknown {
      const [whole = {}] = ensure(wholes, this, () => read(indexes.get(this) ?? 0));
      return Reflect.get(whole, key);
    },
  }));
  members.forEach((member, at) => {
    if (!member) return;
    indexes.set(member, at);
    for (const getter of getters)
      if (getter.key in member) Object.defineProperty(member, getter.key, getter);
  });
}

function readRange(file: string, start: number, end: number): Member[] {
  const bytes = Buffer.allocUnsafe(end - start);
  const descriptor = openSync(file, 'r');
  try {
    const length = readSync(descriptor, bytes, { position: start });
    return JSON.parse(`[${bytes.toString('utf8', 0, length)}]`) as Member[];
  } finally {
    closeSync(descriptor);
  }
}
