import type { Settings } from '../input/config/settings.ts';
import { ensure, lazy, memoize } from '../model/maps.ts';
import type { Reporter } from '../model/reporter.ts';
import { bundleComparer, comparerPath } from './assets.ts';
import { FileMemory } from './cache/file-memory.ts';
import { digestOf } from './cache/work-files.ts';
import { compiledFile } from './compile/load.js';
import { comparisonOpener } from './plan/documents.ts';
import { type Files, isIndex, type Unit } from './plan/units.ts';
import { renderUnits, warnerOf } from './render/index.ts';
import { foldersOf, placementsOf, addressed } from './render/addresses.ts';
import { bytesOf, type Content } from './render/output.ts';
import { outputsOf } from './render/outputs.ts';
import { Pool } from './render/pool.ts';
import { bareUnit } from './render/rendering.ts';
import { createRenderer } from './render/renderer.ts';
import { type BuildSummary, prepareSite, summaryOf } from './site.ts';

interface OnDemandSite {
  base: string;
  summary: BuildSummary;
  /** The bytes that a build would write to this path below the base. */
  read(path: string): Promise<Uint8Array | undefined>;
}

type Opener = (settings: Settings, reporter: Reporter) => Promise<OnDemandSite>;

/** Gives a function that reads the sources, and leaves each file to be made when it is asked for. */
export function siteOpener(): Opener {
  // Loading Astro and the grammars takes longer than any page, so every site shares them.
  const renderer = lazy(async () => createRenderer(await compiledFile('site')));
  const memory = new FileMemory();

  const open: Opener = async (settings, reporter) => {
    const [{ catalog, plan, site, files }] = await Promise.all([
      prepareSite(settings, reporter, { memory }),
      renderer(),
    ]);
    const { base, workDir } = settings;
    const { cache } = catalog;
    const openComparison = comparisonOpener();
    const outputs = new Map<Unit, Map<string, () => Content>>();
    const indexes = new Map<Unit, Promise<Files>>();

    /** In a process of its own, so that pages are served meanwhile. */
    async function renderIndex(unit: Unit): Promise<Files> {
      const made: Files = new Map();
      const quiet = { warn: reporter.warn, progress: () => undefined };
      await Pool.during(workDir, (pool) =>
        renderUnits(
          [unit],
          { site, cache, pool, reporter: quiet },
          {
            reuse: () => false,
            write: ({ path }, bytes) => made.set(path, bytes),
          },
        ),
      );
      return made;
    }

    async function filesAt(unit: Unit, file: string): Promise<Files | undefined> {
      const bare = bareUnit(unit);
      if (isIndex(bare)) return ensure(indexes, unit, () => renderIndex(unit));
      const context = { site, warn: warnerOf(unit, reporter.warn), openComparison };
      const make = ensure(outputs, unit, () => new Map(outputsOf(bare, context))).get(file);
      if (!make) return undefined;
      const bytes = await bytesOf(make(), site, renderer);
      const placements = placementsOf(new Map([[file, digestOf(bytes)]]), unit, []);
      return new Map(placements.map((placement) => [placement.path, addressed(bytes, placement)]));
    }

    async function read(path: string): Promise<Uint8Array | undefined> {
      if (files.has(path)) return files.get(path);
      if (path === comparerPath(cache)) return (await bundleComparer(cache)).get(path);
      // Releases share a folder of names, and a piece is asked for after its release's manifest.
      for (const unit of new Set([...indexes.keys(), ...plan.units])) {
        const folder = foldersOf(unit, base).find((it) => path.startsWith(it));
        if (folder === undefined) continue;
        const content = (await filesAt(unit, path.slice(folder.length)))?.get(path);
        if (content) return content;
      }
      return undefined;
    }

    return { base, summary: summaryOf(plan, plan.units), read };
  };
  return mending(open);
}

/** The cache may be deleted under a running server, so a file that fails is tried on a new reading. */
function mending(open: Opener): Opener {
  return async (settings, reporter) => {
    let current = await open(settings, reporter);
    const reopen = memoize(async (failed: OnDemandSite) => {
      current = await open(settings, { warn: reporter.warn, progress() {} }).catch(() => failed);
    });
    async function read(path: string) {
      const site = current;
      return site.read(path).catch(() => reopen(site).then(() => current.read(path)));
    }
    return { ...current, read };
  };
}
