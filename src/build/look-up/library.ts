// A warm look-up loads this file, so it imports the readers only when it must read.
import which from 'which';
import type { Flags } from '../../input/config/settings.ts';
import { workDirOf } from '../../input/work-dir.ts';
import { ensure, lazy } from '../../model/maps.ts';
import type { Reporter } from '../../model/reporter.ts';
import { Cache } from '../cache/index.ts';
import { digestOf, isLoss } from '../cache/work-files.ts';
import type { SitePlan } from '../plan/units.ts';
import type { Reading } from './read.ts';
import { stampOf } from './stamp.ts';

/** The releases that a build of the same sources would show, for looking things up in. */
export interface Library extends Pick<Reading, 'site' | 'providers'> {
  /**
   * Computes once for these sources, and keeps the result in memory and on disk, as
   * `structuredClone` would copy it. What only `compute` needs, it should import itself.
   * `isUsable` can refuse a kept result, such as one whose work files are gone.
   */
  remember<Result>(
    name: string,
    compute: (plan: SitePlan, cache: Cache) => Result | Promise<Result>,
    isUsable?: () => boolean,
  ): Promise<Result>;
  /** Keeps on disk a result that needs no plan, and whose name says all that it depends on. */
  keep: <Result>(name: string, compute: () => Result) => Result;
  /** Reads the sources again, if the error is the loss of a work file. Any other it throws. */
  mended(error: unknown): Promise<Library>;
}

/** While no input has been touched since the last look-up, this reads one small file. */
export async function openLibrary(
  { sources = [], config, examples, docs, base, site }: Flags,
  reporter: Reporter,
  cwd = process.cwd(),
  { mustRead = false } = {},
): Promise<Library> {
  const flags = { sources, config, examples, docs, base, site };
  const workDir = workDirOf(cwd);
  const cache = new Cache(workDir);
  // What a source holds also depends on the programs that read it.
  const tools = ['helm', 'terraform', 'tofu'].flatMap(
    (it) => which.sync(it, { nothrow: true }) ?? [],
  );
  const { GOFLAGS, GOWORK } = process.env;
  const entry = cache.keyOf(['library', stampOf(tools), GOFLAGS, GOWORK, cwd, flags]);
  const read = lazy(async () => {
    const { readLibrary } = await import('./read.ts');
    const found = await readLibrary(flags, cwd, reporter);
    if (found.reading.stamp) cache.set(entry, found.reading);
    return found;
  });

  const known = mustRead ? undefined : (cache.get(entry) as Reading | undefined);
  const isCurrent = known !== undefined && known.stamp === stampOf(known.paths);
  if (isCurrent) for (const warning of known.warnings) reporter.warn(warning);
  const reading = isCurrent ? known : (await read()).reading;

  const results = new Map<string, Promise<unknown>>();
  const keyOf = ({ key }: Reading, name: string) => digestOf(`${key} ${workDir} ${name}`);
  async function recall(
    name: string,
    compute: (plan: SitePlan, cache: Cache) => unknown,
    isUsable: boolean,
  ) {
    const kept = isUsable ? cache.get(keyOf(reading, name)) : undefined;
    if (kept !== undefined) return kept;
    // Planning again also restores the work files that have been swept since.
    const fresh = await read();
    const result = await compute(fresh.plan, cache);
    cache.set(keyOf(fresh.reading, name), result);
    return result;
  }
  return {
    site: reading.site,
    providers: reading.providers,
    keep: (name, compute) => cache.remember(name, compute),
    mended(error) {
      if (!isLoss(error, workDir)) throw error;
      return openLibrary(flags, { progress() {}, warn() {} }, cwd, { mustRead: true });
    },
    remember: (name, compute, isUsable) =>
      ensure(results, name, () => recall(name, compute, isUsable?.() ?? true)) as Promise<never>,
  };
}
