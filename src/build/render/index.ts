import type { Reporter } from '../../model/reporter.ts';
import type { Site } from '../../site/page.ts';
import type { Cache } from '../cache/index.ts';
import type { Unit } from '../plan/units.ts';
import { splitUnit } from './batches.ts';
import { type FileList, filesAtAddresses } from './addresses.ts';
import { type Rendering, renderInProcesses } from './pool.ts';
import { warnerFor } from '../plan/documents.ts';

/** Hands the units' files to `write`, and renders only those that the cache lacks. */
export async function renderUnits(
  units: Unit[],
  site: Site,
  { workDir, cache, reporter }: { workDir: string; cache: Cache; reporter: Reporter },
  write: (files: FileList) => void,
): Promise<void> {
  const keyOf = ({ kind, input, split }: Unit) => cache.keyOf([site, kind, input, split]);
  // How many units a release was split into depends on what else that build had to do.
  const countKeyOf = ({ kind, input }: Unit) => cache.keyOf([site, kind, input]);

  function place(unit: Unit): boolean {
    const rendering = cache.get(keyOf(unit)) as Rendering | undefined;
    if (!rendering) return false;
    write(filesAtAddresses(rendering.files, unit));
    const warn = unit.kind === 'release' ? warnerFor(unit, reporter.warn) : reporter.warn;
    for (const warning of rendering.warnings) warn(warning);
    return true;
  }

  const missing = units.filter((unit) => {
    const count = Number(cache.get(countKeyOf(unit)) ?? 0);
    return count === 0 || !splitUnit(unit, count).every(place);
  });
  if (missing.length === 0) return;
  await renderInProcesses(missing, { site, workDir, keyOf, reporter }, (unit) => {
    if (!place(unit)) throw new Error(`${workDir} was changed during the build.`);
    cache.set(countKeyOf(unit), unit.split?.count ?? 1);
  });
}
