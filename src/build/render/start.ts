import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { append } from '../../model/maps.ts';
import type { Reporter } from '../../model/reporter.ts';
import type { Site } from '../../site/page.ts';
import type { Cache } from '../cache/index.ts';
import { type IndexUnit, isIndex, type ReleaseUnit, type Unit } from '../plan/units.ts';
import { planBatches, type Task, tasksOf, workersFor } from './batches.ts';
import type { JobRunner } from './jobs.ts';
import type { Pool } from './pool.ts';
import {
  type BareRelease,
  bareUnit,
  type Job,
  jobOf,
  joined,
  releaseId,
  type Rendering,
} from './rendering.ts';

export interface Means {
  site: Site;
  cache: Cache;
  pool: Pool;
  /** Runs jobs in this process, which then answers nothing else for a while. */
  here?: JobRunner;
  reporter: Reporter;
}

interface Options {
  isRepair?: boolean;
  /** The only release that changed, if an earlier build has rendered it. */
  edited?: ReleaseUnit;
}

/** Sets the workers on the units that are not `cached`. Gives each unit's parts, in order. */
export function startRendering(
  units: Unit[],
  cached: Map<Unit, Rendering>,
  means: Means,
  { isRepair, edited }: Options,
): (unit: Unit) => Promise<Rendering>[] {
  const { site, pool, here, reporter } = means;
  const parts = new Map([...cached].map(([unit, whole]) => [unit, [Promise.resolve(whole)]]));
  const partsOf = (unit: Unit) => parts.get(unit) ?? [];
  const turnOf = ({ kind }: Unit) => (kind === 'release' ? 0 : kind === 'search' ? 1 : 2);
  // The search index takes longest, so it starts as soon as it can.
  const missing = units.filter((unit) => !cached.has(unit)).sort((a, b) => turnOf(a) - turnOf(b));
  if (missing.length === 0) return partsOf;

  const releases = new Map(
    units.filter((unit) => unit.kind === 'release').map((unit) => [releaseId(unit.input), unit]),
  );
  async function topicsFor(index: IndexUnit): Promise<Job['topics']> {
    const found: Job['topics'] = new Map();
    for (const key of releasesIn(index).map(releaseId)) {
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
  async function jobFor(task: Task): Promise<Job> {
    const topics = isIndex(task.unit) ? await topicsFor(task.unit) : undefined;
    return { ...jobOf(site, task), topics, isRepair };
  }

  const count = { done: 0, total: missing.reduce((sum, unit) => sum + unit.pageCount, 0) };
  const onPages = ({ files }: Rendering) => {
    count.done += [...files.keys()].filter((path) => path.endsWith('.html')).length;
    reporter.progress('Rendering pages', { ...count });
  };
  reporter.progress('Rendering pages', { ...count });

  const tasks = missing.flatMap(tasksOf);
  const results = new Map(edited && lookUpHere(edited, tasks, means));
  const left = () => tasks.filter((task) => !results.has(task));

  const cores = availableParallelism();
  const search = tasks.find(({ unit }) => unit.kind === 'search');
  const others = left().filter((task) => task !== search);
  const hasIdleCore = here && workersFor(others, cores) < cores;
  if (search && hasIdleCore) {
    // It needs no Astro, so this process can run it. `setImmediate` lets `parts` be filled first.
    results.set(search, setImmediate(search).then(jobFor).then(here.run));
  }
  const workers = workersFor(left(), cores);
  for (const [task, result] of pool.run(planBatches(left(), workers), workers, jobFor))
    results.set(task, result);

  for (const task of tasks) {
    const result = results.get(task) as Promise<Rendering>;
    append(parts, task.unit, result);
    result.then(task.unit.pageCount > 0 ? onPages : undefined).catch(() => undefined);
  }
  // Placing pages takes time from the workers, so the last release waits until search leaves a core idle.
  const heldBack = !hasIdleCore && missing.find((_, at) => missing[at + 1]?.kind === 'search');
  return (unit) => (unit === heldBack ? together(partsOf(unit)) : partsOf(unit));
}

/**
 * The results of those tasks of an edited release that the cache can answer. That is most of them,
 * and this process has the model open. Meanwhile a worker starts on the others.
 */
function* lookUpHere(edited: ReleaseUnit, tasks: Task[], { site, pool, here }: Means) {
  if (!here) return;
  const release = here.open(bareUnit(edited) as BareRelease, site);
  const own = tasks.filter(({ unit, pages }) => pages && unit === edited);
  const surelyMissing = own.filter(({ pages }) => pages && release.hasNewSubject(pages));
  pool.suggest(surelyMissing.map((task) => jobOf(site, task)));
  for (const task of own.filter((it) => !surelyMissing.includes(it))) {
    const found = task.pages && release.cachedPages(task.pages);
    if (found) yield [task, Promise.resolve(found)] as const;
    else pool.suggest([jobOf(site, task)]);
  }
}

/** The same parts, none of which settles before all have. */
function together<Part>(parts: Promise<Part>[]): Promise<Part>[] {
  const all = Promise.allSettled(parts);
  return parts.map((part) => all.then(() => part));
}

/** Those whose topics it may ask for. */
function releasesIn(index: IndexUnit) {
  if (index.kind === 'names') return [index.input];
  return index.input.providers.flatMap(({ latest, older }) => [
    latest,
    ...older.flatMap(({ release, removal }) => (removal ? release : [])),
  ]);
}
