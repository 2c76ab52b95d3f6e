import type { SiteInfo } from '../../document/job.ts';
import { Cache } from '../cache/index.ts';
import type { RenderUnit } from '../plan/units.ts';
import type { Reporter } from '../../model/reporter.ts';
import type { Portion } from './batches.ts';
import { placeUnit } from './place.ts';
import { renderInProcesses } from './pool.ts';
import type { Rendering } from './protocol.ts';

/** Writes the units' files into `siteDir`, rendering only those that the cache lacks. */
export async function renderUnits(
  units: RenderUnit[],
  site: SiteInfo,
  { siteDir, workDir }: { siteDir: string; workDir: string },
  reporter: Reporter,
): Promise<void> {
  const cache = new Cache(workDir);
  const keyOf = ({ unit, share }: Portion) => cache.keyOf([site, unit.kind, unit.subject, share]);
  // How many shares a unit was rendered in depends on what else that build had to do.
  const shareCountKey = (unit: RenderUnit) => cache.keyOf([site, unit.kind, unit.subject]);

  function place(portion: Portion): boolean {
    const rendering = cache.get(keyOf(portion)) as Rendering | undefined;
    if (!rendering) return false;
    placeUnit(rendering.files, portion.unit, { dir: siteDir, base: site.base });
    for (const warning of rendering.warnings) reporter.warn(warning);
    return true;
  }

  function placeFromCache(unit: RenderUnit): boolean {
    const count = Number(cache.get(shareCountKey(unit)) ?? 0);
    const portions = Array.from({ length: count }, (_, index) => ({
      unit,
      share: { index, count },
    }));
    return count > 0 && portions.every(place);
  }

  const missing = units.filter((unit) => !placeFromCache(unit));
  if (missing.length === 0) return;
  await renderInProcesses(missing, { site, workDir, keyOf, reporter }, (portion) => {
    if (!place(portion)) throw new Error(`${workDir} was changed during the build.`);
    cache.set(shareCountKey(portion.unit), portion.share.count);
  });
}
