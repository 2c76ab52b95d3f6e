import type { ProviderListing } from '../../document/blocks.ts';
import type { FeedEntry } from '../../document/changes/feed.ts';
import type { CatalogProvider, CatalogRelease } from '../../input/catalog.ts';
import { memoize } from '../../model/maps.ts';
import { CounterpartFinder } from '../../routes/counterparts.ts';
import { type PlacedProvider, providerPaths, type RemovedPages } from '../../routes/site-routes.ts';
import { planChangelog, type SurveyedRelease } from './changelog.ts';
import type { CountedComparison } from './comparisons.ts';
import type { PlanContext } from './context.ts';
import { linkExternals } from './external-links.ts';
import { addLogo, addPictures } from './images.ts';
import { type ReleaseSurvey, cachedSurvey } from './survey.ts';
import type { Address, Files, PlannedRelease, ReleaseUnit } from './units.ts';

export interface ProviderPlan {
  listing: ProviderListing;
  /** Oldest first. */
  releases: ReleaseUnit[];
  comparisons: CountedComparison[];
  removedPages: RemovedPages;
  logos: Files;
  /** Newest first. */
  feedEntries: FeedEntry[];
}

/** Each release's pages, and its comparisons with the releases before it and with the latest. */
export async function planProvider(
  { provider, paths }: PlacedProvider<CatalogProvider>,
  context: PlanContext,
): Promise<ProviderPlan> {
  const { base, cache, referenceClaims } = context;
  const surveyOf = memoize((release: CatalogRelease) => cachedSurvey(release, cache));
  const hasCoreTypes = ({ latest }: CatalogProvider) => surveyOf(latest).hasCoreTypes;
  const latestSurvey = surveyOf(provider.latest);
  const providerRoot = base + paths.root;
  const logos: Files = new Map();
  const logoOf = ({ logo }: ReleaseSurvey) => {
    const path = addLogo(logo, logos);
    return path && base + path;
  };

  const surveyed = paths.releases.map(({ release, path }): SurveyedRelease => {
    const isLatest = release === provider.latest;
    const survey = surveyOf(release);
    addPictures(survey.pictures, cache.workDir, logos);
    const finder = new CounterpartFinder(survey.identities, latestSurvey.identities);
    const input: PlannedRelease = {
      title: provider.title,
      version: release.version,
      modelFile: release.modelFile,
      ref: survey.ref,
      root: base + path,
      providerRoot,
      externalLinks: linkExternals(survey.externalRefs, context, hasCoreTypes),
      referenceClaims: referenceClaims.get(provider.name),
      logo: logoOf(survey),
      picturesBase: base,
    };
    const own: Address = { path, role: isLatest ? 'current' : 'superseded' };
    const unit: ReleaseUnit = {
      kind: 'release',
      input,
      addresses: isLatest ? [own, { ...own, path: paths.latest }] : [own],
      isOlder: provider.releases.indexOf(release) < provider.releases.indexOf(provider.latest),
      inLatest: new Map(
        survey.pagePaths.map((path) => [path, finder.find({ path, anchor: '' })?.path]),
      ),
      pageCount: survey.pagePaths.length,
      weight: survey.modelBytes,
    };
    return { unit, survey };
  });
  const releases = surveyed.map(({ unit }) => unit);

  const pages = context.pages.get(provider.name);
  if (pages) (await import('./templates.ts')).planTemplates(pages, releases, logos, context);
  if (releases[0]) context.onSettled?.(releases[0]);

  const { listings, comparisons, feedEntries } = planChangelog(
    { name: provider.name, path: paths.root },
    surveyed,
    context,
  );

  // The 404 page names the last release that had a page.
  const seen = new Set(latestSurvey.pagePaths);
  const removedPages = paths.releases.toReversed().flatMap(({ release, path }) => {
    const gone = surveyOf(release).pagePaths.filter((page) => !seen.has(page) && seen.add(page));
    return gone.length > 0 ? { version: release.version, href: base + path, paths: gone } : [];
  });

  const ofAll = (trait: keyof ReleaseSurvey['origin']) =>
    [...new Set(surveyed.flatMap(({ survey }) => survey.origin[trait]))].sort();

  return {
    listing: {
      ...latestSurvey.card,
      origin: { ecosystems: ofAll('ecosystems'), makers: ofAll('makers') },
      logo: logoOf(latestSurvey),
      name: provider.name,
      title: provider.title,
      segment: paths.root.slice(0, -1),
      href: base + paths.latest,
      latestVersion: provider.latest.version,
      changelogHref: providerRoot + providerPaths.changelog,
      releases: listings,
    },
    releases,
    comparisons,
    removedPages,
    logos,
    feedEntries,
  };
}
