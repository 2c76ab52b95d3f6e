import type { Settings } from '../input/config/settings.ts';
import type { Reporter } from '../model/reporter.ts';
import { bundleAssets, bundleComparer } from './assets.ts';
import type { FileMemory } from './cache/file-memory.ts';
import { Cache, recording } from './cache/index.ts';
import { writeFiles } from './cache/work-files.ts';
import { loadCatalog } from './plan/catalog.ts';
import { planSite } from './plan/index.ts';
import type { SitePlan, Unit } from './plan/units.ts';
import { type Shard, unitsOfShard } from './plan/shards.ts';
import { warnOfLargeSite } from './publish/host-limits.ts';
import { publishFolder } from './publish/index.ts';
import { findPublished, recordPublished } from './publish/published.ts';
import { writeShardManifest } from './publish/shard-manifest.ts';
import { renderUnits } from './render/index.ts';
import { Pool } from './render/pool.ts';

export interface BuildSummary {
  providers: number;
  releases: number;
  /** Of releases and their comparisons. Those that also stand below `latest` count once. */
  pages: number;
}

export interface BuildOptions {
  /** Asked once, when the site is finished, and can keep it from replacing the old one. */
  accept?: () => boolean;
  /** Build only this part of the site, for `mergeShards`. */
  shard?: Shard;
}

export async function buildSite(
  settings: Settings,
  reporter: Reporter,
  { accept = () => true, shard }: BuildOptions = {},
): Promise<BuildSummary & { isAccepted: boolean }> {
  const { base, workDir, outDir } = settings;
  const { catalog, plan, site, files } = await prepareSite(settings, reporter);
  const { cache } = catalog;
  const units = shard ? unitsOfShard(plan.units, shard) : plan.units;

  const siteKey = cache.keyOf([site, plan.units]);
  const publishedKey = cache.keyOf([siteKey, shard]);
  const earlierWarnings = findPublished(cache, outDir, publishedKey);
  let isAccepted: boolean;
  if (earlierWarnings) {
    for (const warning of earlierWarnings) reporter.warn(warning);
    isAccepted = accept();
  } else {
    const recorder = recording(reporter);
    const target = { ...settings, marker: { base }, warn: reporter.warn };
    isAccepted = await publishFolder(target, async (siteDir) => {
      writeFiles(siteDir, files);
      if (plan.providers.some(({ releases }) => releases.length > 1))
        writeFiles(siteDir, await bundleComparer(cache));
      await Pool.during(workDir, (pool) =>
        renderUnits(
          units,
          { site, workDir, cache, pool, reporter: recorder },
          {
            reuse: () => false,
            write: ({ path }, bytes) => writeFiles(siteDir, [[path, bytes]]),
          },
        ),
      );
      if (shard) writeShardManifest(siteDir, { ...shard, base, siteKey });
      reporter.progress('Publishing');
      warnOfLargeSite(siteDir, recorder.warn);
      return accept();
    });
    if (isAccepted) recordPublished(cache, outDir, publishedKey, recorder.warnings);
    cache.sweep(reporter.warn);
  }
  return { isAccepted, ...summaryOf(plan, units) };
}

/** All that comes before rendering. `files` are those that need none. */
export async function prepareSite(settings: Settings, reporter: Reporter, memory?: FileMemory) {
  const cache = new Cache(settings.workDir);
  const [catalog, { assets, files }] = await Promise.all([
    loadCatalog(settings, reporter, { memory }),
    bundleAssets(settings, cache),
  ]);
  const plan = planSite(catalog, settings, reporter);
  const site = { ...plan.site, assets };
  return { catalog, plan, site, files: new Map([...files, ...plan.files]) };
}

export function summaryOf(plan: SitePlan, units: Unit[]): BuildSummary {
  return {
    providers: plan.providers.length,
    releases: units.filter((unit) => unit.kind === 'release').length,
    pages: units.reduce((sum, unit) => sum + unit.pageCount, 0),
  };
}
