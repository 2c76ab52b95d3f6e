import * as pagefind from 'pagefind';
import { onExit } from 'signal-exit';
import {
  engineFile,
  pagefindAddition,
  pagefindScriptFile,
  volumeFolder,
} from '../../query/pagefind.ts';
import type { TextRecord } from './records.ts';
import type { Remember } from './topic.ts';

/** In documents. A volume holds whole providers. Each costs a search some pieces, and a change costs a build one volume. */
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
  readonly #closed: Promise<Files>[] = [];
  #open: TextRecord[] = [];

  constructor(remember: Remember) {
    this.#remember = remember;
  }

  /** Gives the volume that they are in. */
  add(records: TextRecord[]): number {
    const { length } = this.#open;
    const isFull = length >= smallVolume && length + records.length > volumeSize;
    if (isFull && records.length > 0) void this.close();
    this.#open = this.#open.concat(records);
    return this.#closed.length;
  }

  /** Ends a volume. It settles when Pagefind has been sent the records, or is not needed. */
  close(): Promise<void> {
    const records = this.#open.splice(0);
    return new Promise((onSent) => {
      const files = this.#remember(['volume', records], () => volumeFiles(records, onSent));
      // `files` reports a failure.
      void Promise.allSettled([files]).then(() => onSent());
      this.#closed.push(files);
    });
  }

  async files(): Promise<Files> {
    const volumes = await Promise.all(this.#closed);
    return new Map(
      volumes.flatMap((files, volume) =>
        [...files]
          .filter(([path]) => volume === 0 || !engineFile.test(path))
          .map(([path, bytes]) => [volumeFolder(volume) + path, bytes]),
      ),
    );
  }
}

/** All of a process's volumes share one Pagefind, which is ended when none needs it. */
let volumesInWork = 0;

async function volumeFiles(records: TextRecord[], onSent: () => void): Promise<Files> {
  // It has no option for this. Its version is pinned, and a test holds the effect.
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = String(pieceSize);
  volumesInWork++;
  // Left behind, it would print a failure when it tried to answer.
  const stopListening = onExit(() => void pagefind.close());
  try {
    // With more documents than a volume should have, it puts several in a file.
    const { index } = checked(await pagefind.createIndex({ maxFragments: volumeSize }));
    if (!index) throw new Error('Pagefind made no index.');
    // It answers in order, so it need not wait for this process between the two.
    const adding = Promise.all(records.map((record) => index.addHTMLFile(record)));
    onSent();
    const [added, made] = await Promise.all([adding, index.getFiles()]);
    added.forEach(checked);
    await index.deleteIndex();
    return new Map(
      checked(made)
        .files.filter(({ path }) => !unusedFile.test(path))
        .map(({ path, content }) => {
          const addition = path === pagefindScriptFile ? pagefindAddition : '';
          return [path, Buffer.concat([content, Buffer.from(addition)])];
        }),
    );
  } finally {
    stopListening();
    if (--volumesInWork === 0) await pagefind.close();
  }
}

function checked<Answer extends { errors: string[] }>(answer: Answer): Answer {
  if (answer.errors.length > 0) throw new Error(`Pagefind failed: ${answer.errors.join('; ')}`);
  return answer;
}
