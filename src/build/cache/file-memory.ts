import { crc32 } from 'node:zlib';
import type { ReleaseFiles } from '../../input/sources/source.ts';
import { ensure, groupBy } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import type { Recall, SourceFile } from '../../model/source-file.ts';
import type { Cache } from './index.ts';
import { digestOf } from './work-files.ts';

/** What was made of some files, by its purpose and their paths. */
type Entries = Map<string, { digests: string; result: unknown }>;

/** A cache entry for each file would slow a cold build, and one for all would slow each edit. */
const bundleCount = 32;
const bundleOf = (name: string) => crc32(name) % bundleCount;

export function digestOfFile(file: SourceFile): string {
  return digestOf(file.bytes?.() ?? file.text());
}

/**
 * What readers made of single files: at hand for the release that was read last, and in the cache
 * for the last that was read of each provider.
 */
export class FileMemory {
  #last: Entries = new Map();

  /** Runs `read` on files that are `remembered`. It adds its warnings to `warnings`. */
  read<Result>(
    input: ReleaseFiles,
    { cache, digests, warnings }: Reading,
    read: (input: ReleaseFiles) => Result,
  ): Result {
    const provider = input.provider ?? input.likelyProvider ?? input.label;
    const keyOf = (bundle: number) => cache.keyOf(['files', provider, bundle]);
    const bundles = new Map<number, Entries | undefined>();
    const stored = (name: string) =>
      ensure(bundles, bundleOf(name), (it) => cache.get(keyOf(it)) as Entries | undefined);
    const used: Entries = new Map();
    const outdated = new Set<number>();

    // A warning would not be given again, and a file may have been saved since it was hashed.
    const isReliable = (file: SourceFile) =>
      !warnings.some((it) => it.file === file.label) && digestOfFile(file) === file.memory?.digest;

    const recall: Recall = <Made>(purpose: string, files: SourceFile[], make: () => Made) => {
      const name = [purpose, ...files.map(({ path }) => path)].join('\0');
      const digests = files.map(({ memory }) => memory?.digest).join();
      const within = (entries?: Entries) =>
        entries?.get(name)?.digests === digests ? entries.get(name) : undefined;
      const known = within(used) ?? within(this.#last) ?? within(stored(name));
      const entry = known ?? { digests, result: make() };
      if (known ?? files.every(isReliable)) {
        used.set(name, entry);
        if (!known) outdated.add(bundleOf(name));
      }
      return entry.result as Made;
    };

    const remembering = (file: SourceFile): SourceFile => ({
      ...file,
      memory: { digest: digests.get(file) ?? digestOfFile(file), recall },
    });
    const result = read({
      ...input,
      files: input.files.map(remembering),
      companions: input.companions?.map(remembering),
    });

    if (used.size > 0) this.#last = used;
    for (const [bundle, entries] of groupBy(used, ([name]) => bundleOf(name)))
      if (outdated.has(bundle)) cache.set(keyOf(bundle), new Map(entries));
    return result;
  }
}

interface Reading {
  cache: Cache;
  digests: Map<SourceFile, string>;
  warnings: Problem[];
}
