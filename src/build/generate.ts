import { join } from 'node:path';
import type { Settings } from '../input/config/settings.ts';
import type { Reporter } from '../model/reporter.ts';
import { mdxNameOf, mdxOf } from '../writers/mdx/page.ts';
import { writeFiles } from './cache/work-files.ts';
import { loadCatalog } from './plan/catalog.ts';
import { siteDocuments } from './plan/documents.ts';
import { planSite } from './plan/index.ts';
import { publishFolder } from './publish/index.ts';
import type { BuildSummary } from './site.ts';

/** Writes the MDX pages that a build would render, in a folder for each release. */
export async function generatePages(settings: Settings, reporter: Reporter): Promise<BuildSummary> {
  const { base } = settings;
  const catalog = await loadCatalog(settings, reporter);
  const plan = planSite(catalog, settings, reporter);
  const { providers } = siteDocuments(plan, reporter.warn);
  const releases = providers.flatMap((provider) => provider.releases);
  let pages = 0;
  const inputPaths = [...settings.inputPaths, ...catalog.links];
  await publishFolder({ ...settings, inputPaths, marker: { base } }, (outDir) => {
    for (const [done, release] of releases.entries()) {
      reporter.progress('Writing pages', { done, total: releases.length });
      for (const document of release.pages()) {
        const name = mdxNameOf(document.route);
        if (name === undefined) continue;
        const { text, data } = mdxOf(document);
        writeFiles(join(outDir, release.info.root.slice(base.length)), [
          [`${name}.mdx`, text],
          [`${name}.json`, JSON.stringify(data)],
        ]);
        pages++;
      }
    }
    return Promise.resolve(true);
  });
  return { providers: providers.length, releases: releases.length, pages };
}
