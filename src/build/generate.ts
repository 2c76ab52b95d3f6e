import { join } from 'node:path';
import type { Settings } from '../input/config/settings.ts';
import { composePages } from '../writers/mdx/compose-pages.ts';
import { ReleaseContext } from '../document/release-context.ts';
import { loadCatalog } from './plan/catalog.ts';
import { publishFolder } from './publish/index.ts';
import type { Reporter } from '../model/reporter.ts';
import { planSite } from './plan/index.ts';
import type { BuildSummary } from './site.ts';
import { writeFiles } from './cache/work-files.ts';

/** Writes the MDX pages that a build would render, in a folder for each release. */
export async function generatePages(settings: Settings, reporter: Reporter): Promise<BuildSummary> {
  const { base } = settings;
  const catalog = await loadCatalog(settings, reporter);
  const { providers, units } = planSite(catalog, settings, reporter);
  const releases = units.filter((unit) => unit.kind === 'release');
  let pages = 0;
  const inputPaths = [...settings.inputPaths, ...catalog.links];
  await publishFolder({ ...settings, inputPaths, marker: { base } }, (outDir) => {
    for (const [done, { subject, addresses }] of releases.entries()) {
      const [{ path }] = addresses;
      reporter.progress('Writing pages', { done, total: releases.length });
      const view = new ReleaseContext({ ...subject, root: base + path }, reporter.warn);
      for (const [name, document] of composePages(view, view.routes.pages)) {
        writeFiles(join(outDir, path), [
          [`${name}.mdx`, String(document)],
          [`${name}.json`, JSON.stringify(document.data)],
        ]);
        pages++;
      }
    }
    return Promise.resolve(true);
  });
  return { providers: providers.length, releases: releases.length, pages };
}
