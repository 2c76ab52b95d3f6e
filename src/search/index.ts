import * as pagefind from 'pagefind';
import { sitePaths } from '../routes/site-routes.ts';
import type { Files, SearchSubject, SiteInfo } from '../views/job.ts';
import { pageKindLabel, pageTitle } from '../views/page-titles.ts';
import { ReleaseView } from '../views/release-view.ts';

/** The search indexes, by their paths below the site's base. */
export async function buildSearchFiles(subject: SearchSubject, site: SiteInfo): Promise<Files> {
  try {
    const { index, errors } = await pagefind.createIndex();
    if (!index) throw new Error(`Pagefind could not start: ${errors.join('; ')}`);
    for (const release of subject.releases) {
      const view = new ReleaseView(release, () => undefined);
      for (const page of view.routes.pages) {
        if (page.kind !== 'symbol') continue;
        const { name, description, inputs, outputs } = page.symbol;
        const texts = [...inputs, ...outputs].flatMap((each) => [each.name, each.description]);
        await index.addCustomRecord({
          url: view.routes.pageHref(page).slice(site.base.length - 1),
          content: [name, description, ...texts].join(' '),
          language: 'en',
          meta: {
            title: pageTitle(view, page),
            kind: pageKindLabel(view, page),
            provider: release.title,
          },
        });
      }
    }
    const { files } = await index.getFiles();
    return new Map(files.map(({ path, content }) => [sitePaths.fullTextIndex + path, content]));
  } finally {
    await pagefind.close();
  }
}
