import * as pagefind from 'pagefind';
import {
  engineFile,
  pagefindAddition,
  pagefindScriptFile,
  volumeFolder,
} from '../../query/pagefind.ts';
import { wordsOf } from '../../query/query.ts';
import { countedAs, usesKey, wordPattern } from '../../query/volumes.ts';
import type { NameRow, Names } from './names.ts';
import type { TextRecord } from './records.ts';
import type { Remember } from './topic.ts';

/** In documents. What a search fetches grows with its volume, which holds whole providers. */
const volumeSize = 4000;
/** A volume with fewer documents takes the next provider, however large that is. */
const smallVolume = 500;
/** In places of words. A search fetches a piece or two for each word, and Pagefind's own are 30 KB. */
const pieceSize = 6000;
/** Pagefind's own interfaces, its worker, and its engine for languages that it does not know. */
const unusedFile = /^pagefind-(?:.*ui|highlight|worker)\.|^wasm\.unknown/;

export type Files = Map<string, Uint8Array>;

/** A site's text, in volumes that Pagefind indexes apart, and only when they have changed. */
export class FullText {
  readonly #remember: Remember;
  readonly #closed: { records: TextRecord[]; files: Promise<Files> }[] = [];
  #open: TextRecord[] = [];

  constructor(remember: Remember) {
    this.#remember = remember;
  }

  /** Gives the volume that they are in. */
  add(records: TextRecord[]): number {
    const { length } = this.#open;
    const isFull = length >= smallVolume && length + records.length > volumeSize;
    if (isFull && records.length > 0) this.close();
    this.#open = this.#open.concat(records);
    return this.#closed.length;
  }

  /** Ends a volume, and sets Pagefind to work on it. */
  close(): void {
    const records = this.#open.splice(0);
    const files = this.#remember(['volume', records], () => volumeFiles(records));
    // `files` reports a failure.
    files.catch(() => undefined);
    this.#closed.push({ records, files });
  }

  /** The rows of the name index that say which volume to search. */
  async vocabulary(): Promise<Names> {
    const rows: NameRow[] = [];
    for (const [volume, { records }] of this.#closed.length > 1 ? this.#closed.entries() : []) {
      const uses = await this.#remember(['uses', records], () => Promise.resolve(usesIn(records)));
      for (const [stem, count] of uses) rows.push([usesKey(stem, volume, count)]);
    }
    return { rows, names: [], kinds: [] };
  }

  async files(): Promise<Files> {
    const volumes = await Promise.all(this.#closed.map(({ files }) => files));
    return new Map(
      volumes.flatMap((files, volume) =>
        [...files]
          .filter(([path]) => volume === 0 || !engineFile.test(path))
          .map(([path, bytes]) => [volumeFolder(volume) + path, bytes]),
      ),
    );
  }
}

async function volumeFiles(records: TextRecord[]): Promise<Files> {
  // It has no option for this. Its version is pinned, and a test holds the effect.
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = String(pieceSize);
  // With more documents than a volume should have, it puts several in a file.
  const { index } = checked(await pagefind.createIndex({ maxFragments: volumeSize }));
  if (!index) throw new Error('Pagefind made no index.');
  try {
    // It answers in order, so it need not wait for this process between the two.
    const adding = Promise.all(records.map((record) => index.addHTMLFile(record)));
    const [added, made] = await Promise.all([adding, index.getFiles()]);
    added.forEach(checked);
    return new Map(
      checked(made)
        .files.filter(({ path }) => !unusedFile.test(path))
        .map(({ path, content }) => {
          const addition = path === pagefindScriptFile ? pagefindAddition : '';
          return [path, Buffer.concat([content, Buffer.from(addition)])];
        }),
    );
  } finally {
    // Closing Pagefind would also end another index that this process is making.
    await index.deleteIndex();
  }
}

/** How often a volume has each word, and each word of a name such as `bucketName`. */
function usesIn(records: TextRecord[]): Map<string, number> {
  const count = (counts: Map<string, number>, word: string, uses: number) =>
    counts.set(word, (counts.get(word) ?? 0) + uses);
  const written = new Map<string, number>();
  for (const { content } of records) {
    const text = content.replace(/<[^>]*>|&\w+;/g, ' ');
    for (const word of text.match(wordPattern) ?? []) count(written, word, 1);
  }
  const stems = new Map<string, number>();
  for (const [word, uses] of written)
    for (const stem of new Set([word, ...wordsOf(word)].map(countedAs))) count(stems, stem, uses);
  return stems;
}

function checked<Answer extends { errors: string[] }>(answer: Answer): Answer {
  if (answer.errors.length > 0) throw new Error(`Pagefind failed: ${answer.errors.join('; ')}`);
  return answer;
}
