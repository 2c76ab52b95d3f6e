import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, markUsed, readIntact, writeNew, writeWhole } from './work-files.ts';

/** The bytes of rendered files, each stored once under its digest, however many releases have it. */
export class Contents {
  readonly #dir: string;

  constructor(workDir: string) {
    this.#dir = join(workDir, 'contents');
  }

  /** Gives their digest. */
  add(bytes: Uint8Array): string {
    const digest = digestOf(bytes);
    const file = join(this.#dir, digest);
    const isStored = this.keep(digest) ? readFileSync(file).equals(bytes) : writeNew(file, bytes);
    if (!isStored) writeWhole(file, bytes);
    return digest;
  }

  /** Nothing, when they are absent or damaged. */
  get(digest: string): Buffer | undefined {
    return readIntact(join(this.#dir, digest));
  }

  /** Keeps them from the sweep. False, when they are gone. */
  keep(digest: string): boolean {
    return markUsed(join(this.#dir, digest));
  }
}
