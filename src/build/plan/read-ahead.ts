// While a build reads its releases from the first on, idle workers read them from the last on. They
// only fill the cache, so every result, warning and error is still the build's own.
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { sourceFile } from '../../input/sources/source-files.ts';
import { fileListsOf, mapFiles, type ReleaseFiles } from '../../input/sources/source.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { FileMemory } from '../cache/file-memory.ts';
import type { Cache } from '../cache/index.ts';
import { storeReleases } from '../cache/store-release.ts';
import { writeWhole } from '../cache/work-files.ts';
import { cachedSurvey } from './survey.ts';

/**
 * A release that a worker may read. A build is too busy reading to send or hear messages, so it
 * describes the release in a file, and deletes that to say that it has come to the release itself.
 */
export interface Offer {
  offerFile: string;
}

export class Offers {
  readonly #workDir: string;
  readonly #suggest: (offers: Offer[]) => void;
  readonly #open = new Map<ReleaseFiles, Offer>();
  #newReleases = 0;

  constructor(workDir: string, suggest: (offers: Offer[]) => void) {
    this.#workDir = workDir;
    this.#suggest = suggest;
  }

  /** Called for each release that the cache lacks. One may be an edit, so only the second starts the offers. */
  expect(later: ReleaseFiles[]): void {
    if (++this.#newReleases !== 2) return;
    for (const input of later.filter(isOnDisk).toReversed()) {
      const offerFile = join(this.#workDir, 'unpacked', randomUUID());
      writeWhole(offerFile, described(input));
      this.#open.set(input, { offerFile });
    }
    this.#suggest([...this.#open.values()]);
  }

  withdraw(input: ReleaseFiles): void {
    const offer = this.#open.get(input);
    if (offer) rmSync(offer.offerFile, { force: true });
  }
}

/** Gives what a worker does with an offer. */
export function offerReader(cache: Cache): (offer: Offer) => void {
  const means = { cache, memory: new FileMemory(), warn: () => undefined };
  return ({ offerFile }) => {
    try {
      const input = revived(readFileSync(offerFile));
      for (const { release } of storeReleases(input, means)) cachedSurvey(release, cache);
    } catch {
      // The offer is withdrawn, or the build will meet the same fault and report it.
    }
  };
}

function isOnDisk(input: ReleaseFiles): boolean {
  return fileListsOf(input).every((files) => files.every(({ location }) => location));
}

/** Without its functions, which reading does not call. Of the tree, reading needs only the path. */
function described(input: ReleaseFiles): Buffer {
  const bare = mapFiles(
    input,
    ({ location, path, label }) => ({ location, path, label }) as SourceFile,
  );
  const fields = Object.entries({ ...bare, code: undefined, tree: { path: input.tree?.path } });
  return serialize(Object.fromEntries(fields.filter(([, value]) => typeof value !== 'function')));
}

function revived(description: Buffer): ReleaseFiles {
  const bare = deserialize(description) as ReleaseFiles;
  return mapFiles(bare, ({ location = '', path, label }) => sourceFile(location, path, label));
}
