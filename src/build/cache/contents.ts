import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isSystemError } from '../../input/sources/refusals.ts';
import { digestOf, writeWhole } from './work-files.ts';

/** The bytes of rendered files, each stored once under its digest, however many releases have it. */
export class Contents {
  readonly dir: string;

  constructor(workDir: string) {
    this.dir = join(workDir, 'contents');
    mkdirSync(this.dir, { recursive: true });
  }

  /** Gives their digest. */
  add(bytes: Uint8Array): string {
    const digest = digestOf(bytes);
    const file = join(this.dir, digest);
    try {
      // Nothing names a new file before it is whole, so it needs no draft.
      writeFileSync(file, bytes, { flag: 'wx' });
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (!this.get(digest)) writeWhole(file, bytes);
    }
    return digest;
  }

  /** Nothing, when they are absent or damaged. */
  get(digest: string): Buffer | undefined {
    try {
      const bytes = readFileSync(join(this.dir, digest));
      return digestOf(bytes) === digest ? bytes : undefined;
    } catch (error) {
      if (!isSystemError(error)) throw error;
      return undefined;
    }
  }
}
