import { readFileSync, statSync } from 'node:fs';
import { leavesOf, typeRefsOf } from '../model/lookup.ts';
import type { Release } from '../model/release.ts';
import type { ExternalRef } from '../model/types.ts';
import { summarize } from '../prose/summary.ts';
import { ReleaseRoutes } from '../routes/release-routes.ts';
import { assignProviderPaths, type ProviderPaths } from '../routes/site-routes.ts';
import { externalKey, type ProviderListing, type ReleaseSubject } from '../views/job.ts';
import { describeRelease } from '../views/page-titles.ts';
import { vocabularies } from '../views/vocabulary.ts';
import type { Catalog, CatalogProvider, CatalogRelease } from './catalog.ts';

export interface PlannedRelease {
  /** Its `root` is a placeholder, so that one rendering serves each of the release's addresses. */
  subject: ReleaseSubject;
  /** Below the site's base. */
  path: string;
  latestPath?: string;
  pageCount: number;
  /** Stands for the time and memory that rendering takes. */
  modelBytes: number;
}

export interface SitePlan {
  providers: ProviderListing[];
  releases: PlannedRelease[];
}

/** Settles what no release can know by itself: its addresses, and its links to other providers. */
export function planSite(catalog: Catalog, base: string): SitePlan {
  const providers = assignProviderPaths(catalog.providers);
  const plan: SitePlan = { providers: [], releases: [] };
  for (const { provider, paths } of providers) {
    for (const { release: entry, path } of paths.releases) {
      const release = loadModel(entry);
      // No text of the release can hold the release's own digest.
      const root = `${base}${paths.root}${entry.digest}/`;
      const { version, modelFile } = entry;
      const externalLinks = linkExternals(release, providers, base);
      const routes = new ReleaseRoutes(release, root);
      const isLatest = entry === provider.latest;
      plan.releases.push({
        subject: { title: provider.title, version, modelFile, root, externalLinks },
        path,
        latestPath: isLatest ? paths.latest : undefined,
        pageCount: routes.pages.length,
        modelBytes: statSync(modelFile).size,
      });
      if (isLatest) plan.providers.push(listingOf({ provider, paths }, routes, base));
    }
  }
  return plan;
}

interface PlacedProvider {
  provider: CatalogProvider;
  paths: ProviderPaths<CatalogRelease>;
}

function loadModel({ modelFile }: CatalogRelease): Release {
  return JSON.parse(readFileSync(modelFile, 'utf8')) as Release;
}

function listingOf(
  { provider, paths }: PlacedProvider,
  latest: ReleaseRoutes,
  base: string,
): ProviderListing {
  return {
    title: provider.title,
    segment: paths.root.slice(0, -1),
    href: base + paths.latest,
    summary: summarize(latest.release.description ?? ''),
    ecosystem: vocabularies[latest.release.ecosystem].label,
    contents: describeRelease(latest),
    latestVersion: provider.latest.version,
    releases: paths.releases
      .map(({ release, path }) => ({ version: release.version, href: base + path }))
      .reverse(),
  };
}

/** A reference leads to the release that it names if that is on the site, else to the latest. */
function linkExternals(
  release: Release,
  providers: PlacedProvider[],
  base: string,
): ReleaseSubject['externalLinks'] {
  const links = new Map<string, string>();
  const routesByPath = new Map<string, ReleaseRoutes>();
  for (const ref of externalRefsOf(release)) {
    const placed = providers.find(({ provider }) => provider.name === ref.provider);
    if (!placed) continue;
    const { release: entry, path } = placed.paths.releases.find(
      (candidate) => candidate.release.version === ref.version,
    ) ?? { release: placed.provider.latest, path: placed.paths.latest };
    const routes = routesByPath.get(path) ?? new ReleaseRoutes(loadModel(entry), base + path);
    routesByPath.set(path, routes);
    const href = routes.hrefOfExternal(ref);
    if (href) links.set(externalKey(ref), href);
  }
  return [...links];
}

function externalRefsOf(release: Release): ExternalRef[] {
  const properties = [
    ...release.configuration,
    ...release.types.flatMap((type) => (type.kind === 'object' ? type.properties : [])),
  ];
  return [...properties.map((property) => property.type), ...release.symbols.flatMap(typeRefsOf)]
    .flatMap(leavesOf)
    .filter((leaf) => leaf.kind === 'external');
}
