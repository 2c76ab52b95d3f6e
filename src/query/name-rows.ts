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
  tree: (tree: number) => `t${tree} `,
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
  /** Its other releases, oldest first. A path is below the site's base. */
  older: { version: string; path: string }[];
}

export interface Manifest {
  /** Changes with the content, so that no cache mixes the pieces of two builds. */
  edition: string;
  /** The first key of each piece. */
  starts: string[];
  providers: ProviderFacts[];
  kinds: Kind[];
}

/** Gzipped JSON. Hosts would give `.gz` an encoding, and many compress nothing themselves. */
export const manifestFile = 'manifest.bin';

export function pieceFile(edition: string, piece: number): string {
  return `${edition}-${piece}.bin`;
}

/** The rows whose keys start with `prefix`, from one piece and at most `limit` more. */
export type Scan = (prefix: string, limit: number) => Promise<Row[]>;

export function scanner(starts: string[], load: (piece: number) => Promise<Row[]>): Scan {
  return async (prefix, limit) => {
    const first = Math.max(
      0,
      starts.findLastIndex((start) => start < prefix),
    );
    const pieces = starts
      .slice(first, first + limit + 1)
      .flatMap((start, at) => (at === 0 || start.startsWith(prefix) ? first + at : []));
    const rows = await Promise.all(pieces.map(load));
    return rows.flat().filter(([key]) => key.startsWith(prefix));
  };
}
