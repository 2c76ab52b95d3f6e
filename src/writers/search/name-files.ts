import { hash } from 'node:crypto';
import { crc32, gzipSync } from 'node:zlib';
import { escapeControls } from '../../model/controls.ts';
import { looseName } from '../../model/names.ts';
import { inGroups } from '../../model/maps.ts';
import { type Kind, kindLabels } from '../../query/entry.ts';
import {
  keys,
  type Manifest,
  type Piece,
  pieceFile,
  type ProviderFacts,
  type Spellings,
} from '../../query/name-rows.ts';
import { wordsOf } from '../../query/query.ts';
import type { NameRow, Names } from './names.ts';

/** On average, in characters of JSON, which gzip makes about eight times smaller. */
const pieceSize = 64_000;
/** A piece is smaller or larger than the average by this share of it at most. */
const leeway = { below: 0.4, above: 0.6 };

/**
 * The manifest and the pieces that `scanner` reads. Beyond `mostPieces`, pieces grow instead. Beyond
 * `mostListed`, the manifest names lists of pieces, since every search fetches it.
 */
export function nameFiles(
  shares: Names[],
  providers: ProviderFacts[],
  { mostPieces = Infinity, mostListed = 1000 } = {},
) {
  const names = [...new Set(shares.flatMap((share) => share.names))];
  const spelled = ({ forward, backward }: Spellings, all: string[]) =>
    [...new Set(all)].flatMap((name): NameRow[] => [[forward(name)], [backward(name)]]);
  const rows = [
    ...shares.flatMap((share) => share.rows),
    ...spelled(keys.names, names.map(looseName)),
    ...spelled(keys.words, names.flatMap(wordsOf)),
  ].sort((a, b) => (a[0] < b[0] ? -1 : a[0] > b[0] ? 1 : 0));
  const total = rows.reduce((sum, row) => sum + weightOf(row), 0);

  const files = new Map<string, Uint8Array>();
  const write = (start = '', json: string): Piece => {
    const bytes = gzipSync(escapeControls(json));
    const digest = hash('sha256', bytes).slice(0, 12);
    files.set(pieceFile(digest), bytes);
    return [start, digest];
  };
  const pieces = cut(rows, Math.max(pieceSize, total / mostPieces)).map((piece) =>
    write(piece[0]?.[0], `[${piece.map(jsonOf).join()}]`),
  );
  const lists = pieces.length > mostListed && inGroups(pieces, Math.sqrt(pieces.length), () => 1);
  const kinds = new Set(shares.flatMap((share) => share.kinds));
  const manifest: Manifest = {
    pieces: lists ? lists.map((list) => write(list[0]?.[0], JSON.stringify(list))) : pieces,
    isNested: lists ? true : undefined,
    providers,
    kinds: (Object.keys(kindLabels) as Kind[]).filter((kind) => kinds.has(kind)),
  };
  return { pieces: files, manifest: gzipSync(JSON.stringify(manifest)) };
}

/** Its rows' keys decide where a piece ends, so a change leaves the pieces around it as they were. */
function cut(rows: NameRow[], size: number): NameRow[][] {
  const pieces: NameRow[][] = [];
  let filled = Infinity;
  let namesakes = 0;
  for (const [at, row] of rows.entries()) {
    namesakes = row[0] === rows[at - 1]?.[0] ? namesakes + 1 : 0;
    const weight = weightOf(row);
    const isDrawn = () => crc32(row[0], namesakes) / 2 ** 32 < weight / (size * leeway.below);
    if (filled > size * (1 + leeway.above) || (filled > size * (1 - leeway.below) && isDrawn())) {
      pieces.push([]);
      filled = 0;
    }
    pieces.at(-1)?.push(row);
    filled += weight;
  }
  return pieces;
}

function weightOf([key, subject, members = '']: NameRow): number {
  // Bare keys repeat little, and so take more bytes for their length.
  return 3 * key.length + (subject?.length ?? 0) + members.length;
}

function jsonOf([key, subject, members]: NameRow): string {
  return `[${JSON.stringify(key)}${subject ? `,${subject}` : ''}${members ? `,[${members}]` : ''}]`;
}
