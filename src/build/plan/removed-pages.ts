import type { CatalogRelease } from '../../input/catalog.ts';
import type { RemovedPages } from '../../routes/site-routes.ts';
import type { PlanContext } from './provider-plan.ts';
import { surveyRelease } from './survey.ts';

/** What the 404 page needs to name the last release that had a page, by provider folder. */
export function planRemovedPages({
  providers,
  cache,
  base,
}: PlanContext): [string, RemovedPages][] {
  const pagesOf = (release: CatalogRelease) =>
    cache.remember(['survey', release.digest], () => surveyRelease(release)).pagePaths;
  return providers.map(({ provider, paths: { root, releases } }) => {
    const seen = new Set(pagesOf(provider.latest));
    const removed = releases.toReversed().flatMap(({ release, path }) => {
      const paths = pagesOf(release).filter((page) => !seen.has(page));
      for (const page of paths) seen.add(page);
      return paths.length > 0 ? { version: release.version, href: base + path, paths } : [];
    });
    return [root.slice(0, -1), removed];
  });
}
