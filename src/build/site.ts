import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../config/settings.ts';
import { writeFullTextIndex } from '../search/full-text.ts';
import { bundleAssets } from './assets.ts';
import { loadCatalog } from './catalog.ts';
import { publishFolder } from './publish.ts';
import { renderSite } from './render/index.ts';
import type { Reporter } from './reporter.ts';
import { planSite } from './plan/index.ts';

export interface BuildSummary {
  providers: number;
  releases: number;
  /** Of releases and their comparisons. Those that also stand below `latest` count once. */
  pages: number;
}

/** `accept` is asked last, and can keep a finished site from replacing the old one. */
export async function buildSite(
  settings: Settings,
  reporter: Reporter,
  { accept = () => true }: { accept?: () => boolean } = {},
): Promise<BuildSummary> {
  const { description, base, workDir } = settings;
  const plan = planSite(await loadCatalog(settings, reporter), settings, reporter);
  const title = settings.title ?? defaultTitle(plan.providers);

  await publishFolder({ ...settings, marker: { base } }, async (siteDir) => {
    const assets = await bundleAssets(siteDir, base);
    await renderSite(plan, { title, description, base, assets }, { siteDir, workDir }, reporter);
    reporter.progress('Indexing for search');
    await writeFullTextIndex(siteDir);
    // Otherwise GitHub Pages leaves out every path that starts with an underscore.
    writeFileSync(join(siteDir, '.nojekyll'), '');
    return accept();
  });
  return {
    providers: plan.providers.length,
    releases: plan.units.filter((unit) => unit.kind === 'release').length,
    pages: plan.units.reduce((sum, unit) => sum + unit.pageCount, 0),
  };
}

function defaultTitle([first, ...others]: { title: string }[]): string {
  return first && others.length === 0 ? `${first.title} API reference` : 'API reference';
}
