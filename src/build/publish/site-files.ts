import { linkSync, lstatSync, mkdirSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unlessRefused } from '../../input/sources/refusals.ts';
import type { Problem } from '../../model/problem.ts';
import { stateOf } from '../cache/file-digests.ts';
import type { Cache } from '../cache/index.ts';
import { digestOf, writeNew } from '../cache/work-files.ts';
import { filesBelow } from '../folders.ts';

/** What a build left in an output folder. */
interface Published {
  siteKey: string;
  warnings: Problem[];
  /** All files, the user's too, by path. Each of the site's has the digest of its `Source`. */
  files: Map<string, { state?: string; source?: string }>;
}

/** Plain JSON that says all that a file's bytes depend on. */
interface Source {
  path: string;
}

/** Writes a site's files, and links those that the last build of the folder made from the same. */
export class SiteFiles {
  /** Of all that are staged. */
  bytes = 0;
  readonly #cache: Cache;
  readonly #outDir: string;
  readonly #key: string;
  readonly #last?: Published;
  readonly #staged = new Map<string, { identity: string; source: string }>();
  readonly #folders = new Set<string>();

  constructor(cache: Cache, outDir: string) {
    this.#cache = cache;
    this.#outDir = outDir;
    this.#key = cache.keyOf(['published', outDir]);
    this.#last = cache.get(this.#key) as Published | undefined;
  }

  get isRebuild(): boolean {
    return this.#last !== undefined;
  }

  /** The warnings of the build that made the folder, if it holds this very site, untouched. */
  warningsIfCurrent(siteKey: string): Problem[] | undefined {
    if (this.#last?.siteKey !== siteKey) return undefined;
    const { files, warnings } = this.#last;
    const present = unlessRefused(() => filesBelow(this.#outDir));
    const isCurrent = present?.length === files.size && present.every((it) => this.#untouched(it));
    return isCurrent ? warnings : undefined;
  }

  /** Whether the file could be taken from the last build. */
  reuse(stagingDir: string, source: Source): boolean {
    const { path } = source;
    const last = this.#last?.files.get(path)?.source;
    const stats = last !== undefined && last === digestOfSource(source) && this.#untouched(path);
    if (!stats) return false;
    const file = this.#prepare(stagingDir, path);
    // Some file systems have no hard links, and another build may just have replaced the site.
    const linked = unlessRefused(() => (linkSync(join(this.#outDir, path), file), lstatSync(file)));
    if (linked && identityOf(linked) === identityOf(stats)) return this.#note(path, last, stats);
    rmSync(file, { force: true });
    return false;
  }

  write(stagingDir: string, source: Source, bytes: Uint8Array): void {
    const file = this.#prepare(stagingDir, source.path);
    if (!writeNew(file, bytes)) {
      // Writing through a link would change the published site.
      rmSync(file, { force: true });
      writeFileSync(file, bytes);
    }
    this.#note(source.path, digestOfSource(source), lstatSync(file));
  }

  /** Call it once the old site is deleted, as that changes the state of each linked file. It may fail quietly. */
  record(siteKey: string, warnings: Problem[]): void {
    unlessRefused(() => {
      const files = filesBelow(this.#outDir).map((path) => {
        const stats = lstatSync(join(this.#outDir, path));
        const staged = this.#staged.get(path);
        const isChanged = staged && staged.identity !== identityOf(stats);
        return [path, isChanged ? {} : { state: stateOf(stats), source: staged?.source }] as const;
      });
      this.#cache.set(this.#key, { siteKey, warnings, files: new Map(files) } satisfies Published);
    });
  }

  #untouched(path: string): Stats | undefined {
    const stats = unlessRefused(() => lstatSync(join(this.#outDir, path)));
    return stats && stateOf(stats) === this.#last?.files.get(path)?.state ? stats : undefined;
  }

  #prepare(stagingDir: string, path: string): string {
    const file = join(stagingDir, path);
    const folder = dirname(file);
    if (!this.#folders.has(folder)) mkdirSync(folder, { recursive: true });
    this.#folders.add(folder);
    return file;
  }

  #note(path: string, source: string, stats: Stats): true {
    this.#staged.set(path, { identity: identityOf(stats), source });
    this.bytes += stats.size;
    return true;
  }
}

function digestOfSource(source: Source): string {
  return digestOf(JSON.stringify(source));
}

/** Stays the same when a file is linked or moved. */
function identityOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`;
}
