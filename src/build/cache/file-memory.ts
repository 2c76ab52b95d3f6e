import { crc32 } from 'node:zlib';
import type { ReleaseFiles } from '../../input/sources/source.ts';
import { ensure, groupBy } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import type { Recall, SourceFile } from '../../model/source-file.ts';
import { fileDigester } from './file-digests.ts';
import type { Cache } from './index.ts';

/** What was made of some files, by its purpose and their paths. */
type Entries = Map<string, { digests: string; result: unknown }>;

interface Reading {
  cache: Cache;
  /** Those that were taken before. */
  digests: Map<SourceFile, string>;
  /** Grows while the files are read. */
  warnings: Problem[];
}

/** A cache entry for each file would slow a cold build, and one for all would slow each edit. */
const bundleCount = 32;
const bundleOf = (name: string) => crc32(name) % bundleCount;

/**
 * What readers made of single files: at hand for the release that was read last, and in the cache
 * for the last that was read of each provider.
 */
export class FileMemory {
  readonly digestOf = fileDigester();
  #last: Entries = new Map();

  /**
   * Runs `read` on files that are `remembered`. It is torn if one was saved meanwhile, and then
   * nothing of it may be kept under the digests.
   */
  read<Result>(
    input: ReleaseFiles,
    { cache, digests, warnings }: Reading,
    read: (input: ReleaseFiles) => Result,
  ): { result: Result; isTorn: boolean } {
    const provider = input.provider ?? input.likelyProvider ?? input.label;
    const keyOf = (bundle: number) => cache.keyOf(['files', provider, bundle]);
    const bundles = new Map<number, Entries | undefined>();
    const stored = (name: string) =>
      ensure(bundles, bundleOf(name), (it) => cache.get(keyOf(it)) as Entries | undefined);
    const used: Entries = new Map();
    const outdated = new Set<number>();

    const recall: Recall = <Made>(purpose: string, files: SourceFile[], make: () => Made) => {
      const name = [purpose, ...files.map(({ path }) => path)].join('\0');
      const current = files.map(({ memory }) => memory?.digest).join();
      const within = (entries?: Entries) =>
        entries?.get(name)?.digests === current ? entries.get(name) : undefined;
      const known = within(used) ?? within(this.#last) ?? within(stored(name));
      const entry = known ?? { digests: current, result: make() };
      // A warning would not be given again.
      if (known ?? !files.some(({ label }) => warnings.some(({ file }) => file === label))) {
        used.set(name, entry);
        if (!known) outdated.add(bundleOf(name));
      }
      return entry.result as Made;
    };

    const opened = new Set<SourceFile>();
    const remembering = (file: SourceFile): SourceFile => ({
      ...file,
      text: () => (opened.add(file), file.text()),
      memory: { digest: ensure(digests, file, this.digestOf), recall },
    });
    const { files, companions, manual } = input;
    const result = read({
      ...input,
      files: files.map(remembering),
      companions: companions?.map(remembering),
      manual: manual && { ...manual, files: manual.files.map(remembering) },
    });

    const isTorn = [...opened].some((file) => this.digestOf(file) !== digests.get(file));
    if (used.size > 0 && !isTorn) {
      this.#last = used;
      for (const [bundle, entries] of groupBy(used, ([name]) => bundleOf(name)))
        if (outdated.has(bundle)) cache.set(keyOf(bundle), new Map(entries));
    }
    return { result, isTorn };
  }
}
