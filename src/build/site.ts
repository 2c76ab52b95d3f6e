import type { Settings } from '../input/config/settings.ts';
import type { Reporter } from '../model/reporter.ts';
import { bundleAssets, bundleComparer } from './assets.ts';
import type { FileMemory } from './cache/file-memory.ts';
import { Cache, recording } from './cache/index.ts';
import { digestOf } from './cache/work-files.ts';
import { loadCatalog } from './plan/catalog.ts';
import { planSite, siteInfoOf } from './plan/index.ts';
import { Offers } from './plan/read-ahead.ts';
import type { Files, SitePlan, Unit } from './plan/units.ts';
import { type Shard, unitsOfShard } from './plan/shards.ts';
import { warnOfLargeSite } from './publish/host-limits.ts';
import { publishFolder } from './publish/index.ts';
import { writeShardManifest } from './publish/shard-manifest.ts';
import { SiteFiles } from './publish/site-files.ts';
import { tasksOf } from './render/batches.ts';
import { type Destination, renderUnits } from './render/index.ts';
import { jobRunner } from './render/jobs.ts';
import { Pool } from './render/pool.ts';
import { jobOf } from './render/rendering.ts';
import { UnitCache } from './render/unit-cache.ts';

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

export function buildSite(
  settings: Settings,
  reporter: Reporter,
  { accept = () => true, shard }: BuildOptions = {},
): Promise<BuildSummary & { isAccepted: boolean }> {
  const { base, workDir, outDir } = settings;
  return Pool.during(workDir, async (pool) => {
    // What has to be read or planned anew will have to be rendered too.
    const cache = new Cache(workDir, () => pool.expectWork(siteFiles));
    const siteFiles: SiteFiles = new SiteFiles(cache, outDir);
    const { plan, site, files } = await prepareSite(settings, reporter, {
      cache,
      offers: new Offers(workDir, (offers) => pool.suggest(offers)),
      // A shard may have other providers to render.
      pool: shard ? undefined : pool,
    });
    const units = shard ? unitsOfShard(plan.units, shard) : plan.units;
    const summary = summaryOf(plan, units);

    const siteKey = cache.keyOf([site, plan.units]);
    const publishedKey = cache.keyOf([siteKey, shard]);
    const earlierWarnings = siteFiles.warningsIfCurrent(publishedKey);
    if (earlierWarnings) {
      for (const warning of earlierWarnings) reporter.warn(warning);
      return { isAccepted: accept(), ...summary };
    }

    const recorder = recording(reporter);
    const target = { ...settings, marker: { base }, warn: reporter.warn };
    const isAccepted = await publishFolder(target, async (siteDir) => {
      const destination: Destination = {
        reuse: (placement) => siteFiles.reuse(siteDir, placement),
        write: (placement, bytes) => siteFiles.write(siteDir, placement, bytes),
      };
      const isCompared = plan.providers.some(({ releases }) => releases.length > 1);
      placeFiles(files, destination);
      const means = { site, cache, pool, here: jobRunner(cache), reporter: recorder };
      const [comparer] = await Promise.all([
        isCompared && bundleComparer(cache),
        renderUnits(units, means, destination),
      ]);
      if (comparer) placeFiles(comparer, destination);
      if (shard) writeShardManifest(siteDir, { ...shard, base, siteKey });
      reporter.progress('Publishing');
      warnOfLargeSite(siteFiles.bytes, recorder.warn);
      return accept();
    });
    if (isAccepted) siteFiles.record(publishedKey, recorder.warnings);
    cache.sweep(reporter.warn);
    return { isAccepted, ...summary };
  });
}

function placeFiles(files: Files, destination: Destination): void {
  for (const [path, bytes] of files) {
    const placement = { path, digest: digestOf(bytes) };
    if (!destination.reuse(placement)) destination.write(placement, bytes);
  }
}

interface Preparation {
  cache?: Cache;
  memory?: FileMemory;
  offers?: Offers;
  /** Its idle workers start on each provider's first release while the rest is planned. */
  pool?: Pool;
}

/** All that comes before rendering. `files` are those that need none. */
export async function prepareSite(
  settings: Settings,
  reporter: Reporter,
  { cache = new Cache(settings.workDir), memory, offers, pool }: Preparation,
) {
  const [{ assets, files }, catalog] = await Promise.all([
    bundleAssets(settings, cache),
    loadCatalog(settings, reporter, { cache, memory, offers }),
  ]);
  pool?.suggest(catalog.providers[0]?.releases.slice(0, 1) ?? []);
  const site = { ...siteInfoOf(catalog, settings), assets };
  const plan = await planSite(catalog, settings, reporter, (unit) => {
    if (!pool || new UnitCache(cache, site).hasSeen(unit)) return;
    pool.suggest(tasksOf(unit).flatMap((task) => (task.pages ? jobOf(site, task) : [])));
  });
  return { catalog, plan, site, files: new Map([...files, ...plan.files]) };
}

export function summaryOf(plan: SitePlan, units: Unit[]): BuildSummary {
  return {
    providers: plan.providers.length,
    releases: units.filter((unit) => unit.kind === 'release').length,
    pages: units.reduce((sum, unit) => sum + unit.pageCount, 0),
  };
}
