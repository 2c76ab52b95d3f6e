import type { Settings } from '../input/config/settings.ts';
import { ensure, lazy } from '../model/maps.ts';
import type { Reporter } from '../model/reporter.ts';
import { bundleComparer, comparerPath } from './assets.ts';
import { FileMemory } from './cache/file-memory.ts';
import { compiledUrl } from './compile/compiled.js';
import { comparisonOpener } from './plan/documents.ts';
import { type Files, type IndexUnit, isIndex, type Unit } from './plan/units.ts';
import { renderUnits } from './render/index.ts';
import { type Content, outputsOf } from './render/outputs.ts';
import { foldersOf, filesAtAddresses } from './render/addresses.ts';
import { createRenderer } from './render/renderer.ts';
import { type BuildSummary, prepareSite, summaryOf } from './site.ts';

export interface OnDemandSite {
  base: string;
  summary: BuildSummary;
  /** The bytes that a build would write to this path below the base. */
  read(path: string): Promise<Uint8Array | undefined>;
}

/** Gives a function that reads the sources, and leaves each file to be made when it is asked for. */
export function siteOpener(): (settings: Settings, reporter: Reporter) => Promise<OnDemandSite> {
  // Loading Astro and the grammars takes longer than any page, so every site shares them.
  const renderer = lazy(async () => createRenderer(await compiledUrl('site')));
  const memory = new FileMemory();

  return async (settings, reporter) => {
    const [{ catalog, plan, site, files }, render] = await Promise.all([
      prepareSite(settings, reporter, memory),
      renderer(),
    ]);
    const { base, workDir } = settings;
    const { cache } = catalog;
    const context = { site, warn: reporter.warn, openComparison: comparisonOpener() };
    const outputs = new Map<Unit, Map<string, () => Content>>();
    const indexes = new Map<Unit, Promise<Files>>();

    /** In a process of its own, so that pages are served meanwhile. */
    async function renderIndex(unit: IndexUnit): Promise<Files> {
      const made: Files = new Map();
      const quiet = { warn: reporter.warn, progress: () => undefined };
      await renderUnits([unit], site, { workDir, cache, reporter: quiet }, (placed) => {
        for (const [path, content] of placed) made.set(path, content);
      });
      return made;
    }

    async function filesAt(unit: Unit, file: string): Promise<Files | undefined> {
      if (isIndex(unit)) return ensure(indexes, unit, () => renderIndex(unit));
      const make = ensure(outputs, unit, () => new Map(outputsOf(unit, context))).get(file);
      return make && new Map(filesAtAddresses([[file, await render(site, make())]], unit));
    }

    async function read(path: string): Promise<Uint8Array | undefined> {
      if (files.has(path)) return files.get(path);
      if (path === comparerPath(cache)) return (await bundleComparer(cache)).get(path);
      for (const unit of plan.units) {
        const folder = foldersOf(unit, base).find((it) => path.startsWith(it));
        if (folder === undefined) continue;
        const content = (await filesAt(unit, path.slice(folder.length)))?.get(path);
        if (content) return content;
      }
      return undefined;
    }

    return { base, summary: summaryOf(plan, plan.units), read };
  };
}
