import { availableParallelism } from 'node:os';
import { append } from '../../model/maps.ts';
import type { Reporter } from '../../model/reporter.ts';
import type { Site } from '../../site/page.ts';
import type { Cache } from '../cache/index.ts';
import { type IndexUnit, isIndex, type ReleaseUnit, type Unit } from '../plan/units.ts';
import { planBatches, type Task, tasksOf, workersFor } from './batches.ts';
import type { Pool } from './pool.ts';
import { joined, type Job, releaseKey, type Rendering, bareUnit } from './rendering.ts';

export interface Means {
  site: Site;
  workDir: string;
  cache: Cache;
  pool: Pool;
  reporter: Reporter;
}

/** Sets the workers on the units that are not `cached`. Gives each unit's parts, in order. */
export function startRendering(
  units: Unit[],
  cached: Map<Unit, Rendering>,
  { site, cache, pool, reporter }: Means,
  { isRepair = false } = {},
): (unit: Unit) => Promise<Rendering>[] {
  const parts = new Map([...cached].map(([unit, whole]) => [unit, [Promise.resolve(whole)]]));
  const partsOf = (unit: Unit) => parts.get(unit) ?? [];
  const turnOf = ({ kind }: Unit) => (kind === 'release' ? 0 : kind === 'search' ? 1 : 2);
  // The search index takes longest, so it starts as soon as it can.
  const missing = units.filter((unit) => !cached.has(unit)).sort((a, b) => turnOf(a) - turnOf(b));
  if (missing.length === 0) return partsOf;

  const releases = new Map(
    units.filter((unit) => unit.kind === 'release').map((unit) => [releaseKey(unit.input), unit]),
  );
  async function topicsFor(index: IndexUnit): Promise<Job['topics']> {
    const found: Job['topics'] = new Map();
    for (const key of releasesIn(index).map(releaseKey)) {
      const unit = releases.get(key);
      if (!unit) continue;
      // The last part of a release that is being rendered has no pages.
      const ofPages = partsOf(unit).slice(0, cached.has(unit) ? undefined : -1);
      const { topics } = joined(await Promise.all(ofPages));
      // In the order of the routes, which is not that of the tasks.
      const paths = [...unit.inLatest.keys()];
      found.set(key, new Map(paths.map((path) => [path, topics.get(path)])));
    }
    return found;
  }
  const siteKey = cache.keyOf(site);
  async function jobFor({ unit, pages }: Task): Promise<Job> {
    const topics = isIndex(unit) ? await topicsFor(unit) : undefined;
    return { site, siteKey, unit: bareUnit(unit), pages, topics, isRepair };
  }

  const count = { done: 0, total: missing.reduce((sum, unit) => sum + unit.pageCount, 0) };
  const onPages = ({ files }: Rendering) => {
    count.done += [...files.keys()].filter((path) => path.endsWith('.html')).length;
    reporter.progress('Rendering pages', { ...count });
  };
  reporter.progress('Rendering pages', { ...count });
  const workers = workersFor(missing, availableParallelism());
  for (const [{ unit }, result] of pool.run(planBatches(missing, workers), workers, jobFor)) {
    append(parts, unit, result);
    if (unit.pageCount > 0) result.then(onPages, () => undefined);
  }
  return partsOf;
}

/** Has idle workers make a release's pages, which the build will then find in the cache. */
export function suggestPages(
  unit: ReleaseUnit,
  { site, cache, pool }: Pick<Means, 'site' | 'cache' | 'pool'>,
): void {
  const job = { site, siteKey: cache.keyOf(site), unit: bareUnit(unit) };
  pool.suggest(tasksOf(unit).flatMap(({ pages }) => (pages ? { ...job, pages } : [])));
}

/** Those whose topics it may ask for. */
function releasesIn(index: IndexUnit) {
  if (index.kind === 'names') return [index.input];
  return index.input.providers.flatMap(({ latest, older }) => [
    latest,
    ...older.flatMap(({ release, removal }) => (removal ? release : [])),
  ]);
}
