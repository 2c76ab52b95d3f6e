import { append, groupBy } from '../../model/maps.ts';
import type { Warn } from '../../model/problem.ts';
import { warnerFor } from '../plan/documents.ts';
import { isLatest, type Unit } from '../plan/units.ts';
import {
  filledProblem,
  type NewerRelease,
  type Placement,
  placementsOf,
  addressed,
} from './addresses.ts';
import { ReadyQueue } from './ready-queue.ts';
import { joined, type Rendering } from './rendering.ts';
import { type Means, startRendering } from './start.ts';
import { UnitCache } from './unit-cache.ts';

/** Where a site's files go. */
export interface Destination {
  /** Takes the file from an earlier build, if that made it from the same. */
  reuse(placement: Placement): boolean;
  write(placement: Placement, bytes: Uint8Array): void;
}

/** Hands the units' files to `destination`, and renders only those that the cache lacks. */
export async function renderUnits(units: Unit[], means: Means, destination: Destination) {
  const { site, cache, reporter } = means;
  const ordered = newestFirst(units);
  const unitCache = new UnitCache(cache, site);
  const cached = new Map<Unit, Rendering>();
  for (const unit of ordered) {
    const rendering = unitCache.find(unit);
    if (rendering) cached.set(unit, rendering);
  }
  const [first, second] = ordered
    .filter((unit) => !cached.has(unit))
    .filter((unit) => unit.kind === 'release');
  const edited = first && !second && unitCache.hasSeen(first) ? first : undefined;
  const partsOf = startRendering(ordered, cached, means, { edited });

  /** Gives those whose bytes the cache has lost. */
  function place(placements: Placement[]): Placement[] {
    const missing = placements.filter((placement) => !destination.reuse(placement));
    // Each file is read once for all its copies. A cache of bytes would cost more in garbage collection.
    return [...groupBy(missing, ({ digest }) => digest)].flatMap(([digest, copies]) => {
      const bytes = cache.contents.get(digest);
      if (!bytes) return copies;
      for (const placement of copies) destination.write(placement, addressed(bytes, placement));
      return [];
    });
  }

  const lost = new Map<Unit, Placement[]>();
  // Older releases share pieces of their names.
  const names = new Set<string>();
  const isNew = ({ path }: Placement) => !names.has(path) && names.add(path);
  const placedReleases = new Map<string, NewerRelease[]>();
  for (const unit of ordered) {
    const provider = unit.kind === 'release' ? unit.input.providerRoot : '';
    const newer = placedReleases.get(provider) ?? [];
    const coming = new ReadyQueue(partsOf(unit));
    for (let part; (part = await coming.take());) {
      const placements = placementsOf(part.files, unit, newer);
      for (const placement of place(unit.kind === 'names' ? placements.filter(isNew) : placements))
        append(lost, unit, placement);
    }
    const rendering = joined(await Promise.all(partsOf(unit)));
    if (!cached.has(unit)) unitCache.add(unit, rendering);
    if (unit.kind === 'release') append(placedReleases, provider, { unit, files: rendering.files });
    rendering.warnings.forEach(warnerOf(unit, reporter.warn));
  }

  const repairsOf = startRendering([...lost.keys()], new Map(), means, { isRepair: true });
  await Promise.all([...lost.keys()].flatMap(repairsOf));
  if (place([...lost.values()].flat()).length > 0)
    throw new Error(`${cache.workDir} was changed during the build.`);
}

/** An older release borrows pages from newer ones, so those are placed first. */
function newestFirst(units: Unit[]): Unit[] {
  const turnOf = (unit: Unit) => {
    if (unit.kind === 'release') return isLatest(unit) ? 0 : 1;
    return unit.kind === 'search' ? 3 : 2;
  };
  return units.toReversed().sort((a, b) => turnOf(a) - turnOf(b));
}

/** Takes the warnings that rendering a unit gives. */
export function warnerOf(unit: Unit, warn: Warn): Warn {
  if (unit.kind !== 'release') return (problem) => warn(problem);
  return warnerFor(unit, (problem) => warn(filledProblem(problem, unit)));
}
