import { join } from 'node:path';
import type { Settings } from '../config/settings.ts';
import { writePages } from '../mdx/write-pages.ts';
import { ReleaseView } from '../views/release-view.ts';
import { loadCatalog } from './catalog.ts';
import { publishFolder } from './publish.ts';
import type { Reporter } from './reporter.ts';
import { planSite } from './plan/index.ts';
import type { BuildSummary } from './site.ts';

/** Writes the MDX pages that a build would render, in a folder for each release. */
export async function generatePages(settings: Settings, reporter: Reporter): Promise<BuildSummary> {
  const { base } = settings;
  const { providers, units } = planSite(await loadCatalog(settings, reporter), settings, reporter);
  const releases = units.filter((unit) => unit.kind === 'release');
  let pages = 0;
  await publishFolder({ ...settings, marker: { base } }, (outDir) => {
    for (const [done, { subject, addresses }] of releases.entries()) {
      const [{ path }] = addresses;
      reporter.progress('Writing pages', { done, total: releases.length });
      const view = new ReleaseView({ ...subject, root: base + path }, reporter.warn);
      pages += writePages(view, view.routes.pages, join(outDir, path));
    }
    return Promise.resolve(true);
  });
  return { providers: providers.length, releases: releases.length, pages };
}
