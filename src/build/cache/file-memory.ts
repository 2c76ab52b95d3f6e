import { crc32 } from 'node:zlib';
import { mapFiles, type ReleaseFiles } from '../../input/sources/source.ts';
import { ensure, groupBy } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import type { Recall, SourceFile } from '../../model/source-file.ts';
import { fileDigester } from './file-digests.ts';
import type { Cache } from './index.ts';

/** What was made of some files, and from which digests. By its purpose and their paths. */
type Entries = Map<string, { digests: string; result: unknown }>;

interface Reading {
  cache: Cache;
  /** Of the files, taken before they are read. */
  digests: Map<SourceFile, string>;
  /** Grows while the files are read. */
  warnings: Problem[];
}

/** A cache entry for each file would slow a cold build, and one for all would slow each edit. */
const bucketCount = 32;
const bucketOf = (name: string) => crc32(name) % bucketCount;

/**
 * What readers made of single files. Memory has it for the release that was read last, and the
 * cache for the last release of each provider.
 */
export class FileMemory {
  readonly digestOf = fileDigester();
  #last: Entries = new Map();

  /**
   * Runs `read` with files for which `remembered` works. `isTorn` says that one of them was saved
   * meanwhile, so the result does not belong to their digests and must not be cached.
   */
  read<Result>(
    input: ReleaseFiles,
    { cache, digests, warnings }: Reading,
    read: (input: ReleaseFiles) => Result,
  ): { result: Result; isTorn: boolean } {
    const provider = input.provider ?? input.likelyProvider ?? input.label;
    const keyOf = (bucket: number) => cache.keyOf(['files', provider, bucket]);
    const buckets = new Map<number, Entries | undefined>();
    const stored = (name: string) =>
      ensure(buckets, bucketOf(name), (it) => cache.get(keyOf(it)) as Entries | undefined);
    const used: Entries = new Map();
    const outdated = new Set<number>();

    const recall: Recall = <Made>(purpose: string, files: SourceFile[], make: () => Made) => {
      const name = [purpose, ...files.map(({ path }) => path)].join('\0');
      const current = files.map(({ memory }) => memory?.digest).join();
      const within = (entries?: Entries) =>
        entries?.get(name)?.digests === current ? entries.get(name) : undefined;
      const known = within(used) ?? within(this.#last) ?? within(stored(name));
      if (known) {
        used.set(name, known);
        return known.result as Made;
      }
      cache.onMiss?.();
      const result = make();
      // A file with a warning is read each time, or the warning would be given only once.
      if (!files.some(({ label }) => warnings.some(({ file }) => file === label))) {
        used.set(name, { digests: current, result });
        outdated.add(bucketOf(name));
      }
      return result;
    };

    const opened = new Set<SourceFile>();
    const remembering = (file: SourceFile): SourceFile => ({
      ...file,
      text() {
        opened.add(file);
        return file.text();
      },
      memory: { digest: ensure(digests, file, this.digestOf), recall },
    });
    const result = read(mapFiles(input, remembering));

    const isTorn = [...opened].some((file) => this.digestOf(file) !== digests.get(file));
    if (used.size > 0 && !isTorn) {
      this.#last = used;
      for (const [bucket, entries] of groupBy(used, ([name]) => bucketOf(name)))
        if (outdated.has(bucket)) cache.set(keyOf(bucket), new Map(entries));
    }
    return { result, isTorn };
  }
}
