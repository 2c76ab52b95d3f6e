import type { Kind, Member, SearchSubject } from './entry.ts';

/**
 * The name index is one list of rows, sorted by key and cut into pieces, so that all keys with
 * one beginning are in a piece or a few. A key's first letter says which part it belongs to.
 */
export type Row = [key: string, subject?: SearchSubject, members?: Member[]];

/** Names are loose. A space sorts before any letter, so a name precedes those that extend it. */
export const keys = {
  /** Pages, by each tail of their name that starts at a word. */
  page: (name: string) => `p${name}`,
  /** Types, properties and enum values. */
  member: (name: string) => `m${name}`,
  /** All the members of one page. */
  tree: (tree: string) => `t${tree} `,
  /** A provider's settings, by their environment variables. */
  variable: (name: string) => `v${name}`,
  /** Whole names, and the words of names. */
  names: spellings('f', 'b'),
  words: spellings('w', 'x'),
};

export type Spellings = Record<'forward' | 'backward', (text: string) => string>;

/** Keys alone, from either end: a typo leaves one half of a name as it is. */
function spellings(forward: string, backward: string): Spellings {
  return { forward: (text) => forward + text, backward: (text) => backward + reverse(text) };
}

export function withProvider(key: string, provider = ''): string {
  return `${key} ${provider}`;
}

export function reverse(name: string): string {
  return Array.from(name).reverse().join('');
}

export interface ProviderFacts {
  /** Its folder. */
  id: string;
  /** What its own code calls it. */
  name: string;
  title: string;
  /** Its properties are cased anew in each language. */
  recased: boolean;
  latestVersion: string;
  /** Of the full text. */
  volume?: number;
  /** Its other releases, oldest first. A path is below the site's base. */
  older: { version: string; path: string }[];
}

/** A piece's first key, and the digest of its content. */
export type Piece = [start: string, digest: string];

export interface Manifest {
  pieces: Piece[];
  /** On a large site, those pieces only list the others. */
  isNested?: true;
  providers: ProviderFacts[];
  kinds: Kind[];
}

/** Gzipped JSON. Hosts would give `.gz` an encoding, and many compress nothing themselves. */
export const manifestFile = 'manifest.bin';

/** Named after its content, so that releases share it, and no cache mixes two builds. */
export function pieceFile(digest: string): string {
  return `${digest}.bin`;
}

/** The rows whose keys start with `prefix`, from one piece and at most `limit` more. */
export type Scan = (prefix: string, limit: number) => Promise<Row[]>;

export function scanner(manifest: Manifest, load: (file: string) => Promise<unknown>): Scan {
  return async (prefix, limit) => {
    const read = async <Item>(pieces: Piece[]) => {
      const first = Math.max(
        0,
        pieces.findLastIndex(([start]) => start < prefix),
      );
      const loading = pieces
        .slice(first, first + limit + 1)
        .filter(([start], at) => at === 0 || start.startsWith(prefix))
        .map(([, digest]) => load(pieceFile(digest)) as Promise<Item[]>);
      return (await Promise.all(loading)).flat();
    };
    const pieces = manifest.isNested ? await read<Piece>(manifest.pieces) : manifest.pieces;
    return (await read<Row>(pieces)).filter(([key]) => key.startsWith(prefix));
  };
}
