import { join } from 'node:path';
import type { ProviderListing } from '../../document/blocks.ts';
import { type FeedEntry, feedEntry } from '../../document/changes/feed.ts';
import { History } from '../../document/history.ts';
import { changelogEntry } from '../../document/pages/site.ts';
import type { CatalogProvider, CatalogRelease } from '../../input/catalog.ts';
import { ensure } from '../../model/maps.ts';
import { upgradeGuideAmong } from '../../model/upgrade-guide.ts';
import { isOrdered, isUnreleased, isVersion, previousOf } from '../../model/version.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import { CounterpartFinder } from '../../routes/counterparts.ts';
import {
  compareHref,
  comparisonPath,
  type PlacedProvider,
  providerPaths,
  type RemovedPages,
} from '../../routes/site-routes.ts';
import { storeJson } from '../cache/work-files.ts';
import { type CountedComparison, loadChanges, loadHistory, planComparison } from './comparisons.ts';
import type { PlanContext } from './context.ts';
import { linkExternals } from './external-links.ts';
import { addLogo, addPictures } from './images.ts';
import { type ReleaseSurvey, surveyRelease } from './survey.ts';
import { planTemplates } from './templates.ts';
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
export function planProvider(
  { provider, paths }: PlacedProvider<CatalogProvider>,
  context: PlanContext,
): ProviderPlan {
  const { base, workDir, cache, providers, referenceClaims } = context;
  const surveyOf = (release: CatalogRelease) =>
    cache.remember(['survey', release.digest], () => surveyRelease(release));
  const hasCoreTypes = ({ latest }: CatalogProvider) => surveyOf(latest).hasCoreTypes;
  const latestSurvey = surveyOf(provider.latest);
  const providerRoot = base + paths.root;
  const logos: Files = new Map();
  const logoOf = ({ logo }: ReleaseSurvey) => {
    const path = addLogo(logo, logos);
    return path && base + path;
  };

  const releases = paths.releases.map(({ release, path }): ReleaseUnit => {
    const isLatest = release === provider.latest;
    const survey = surveyOf(release);
    addPictures(survey.pictures, workDir, logos);
    const finder = new CounterpartFinder(survey.identities, latestSurvey.identities);
    const input: PlannedRelease = {
      title: provider.title,
      version: release.version,
      modelFile: release.modelFile,
      ref: survey.ref,
      root: base + path,
      providerRoot,
      externalLinks: linkExternals(survey.externalRefs, providers, base, hasCoreTypes),
      referenceClaims: referenceClaims.get(provider.name),
      logo: logoOf(survey),
      picturesBase: base,
    };
    const own: Address = { path, role: isLatest ? 'current' : 'superseded' };
    return {
      kind: 'release',
      input,
      addresses: isLatest ? [own, { ...own, path: paths.latest }] : [own],
      inLatest: new Map(
        survey.pagePaths.map((path) => [path, finder.find({ path, anchor: '' })?.path]),
      ),
      pageCount: survey.pagePaths.length,
      weight: survey.modelBytes,
    };
  });

  const pages = context.pages.get(provider.name);
  if (pages) planTemplates(pages, releases, logos, context);

  const comparisons = new Map<string, CountedComparison>();
  const compare = (before: ReleaseUnit, after: ReleaseUnit) =>
    ensure(
      comparisons,
      comparisonPath(paths.root, before.addresses[0].path, after.addresses[0].path),
      (path) => planComparison(before, after, { path, provider: provider.name }, context),
    );

  let history = new History();
  const feedEntries: FeedEntry[] = [];
  const latestAt = provider.releases.indexOf(provider.latest);
  const hasVersions = provider.releases.some(({ version }) => isVersion(version));
  const surveys = paths.releases.map(({ release }) => surveyOf(release));
  // Nobody knows whether a label such as a branch's name came before a version, or after it.
  const ordered = releases
    .map((unit, at) => ({ unit, at, version: unit.input.version }))
    .filter(({ version }) => !hasVersions || isOrdered(version));
  const listings = releases.map((release, at) => {
    const earlier = ordered.filter((it) => it.at < at);
    const previous = previousOf(release.input.version, earlier)?.unit;
    const neighbour = earlier.at(-1)?.unit;
    if (previous && neighbour && neighbour !== previous) {
      // Neighbours always have a page, but pre-releases are no part of a stable release's past.
      compare(neighbour, release);
      history = loadHistory(previous.input) ?? new History();
    }
    const latest = at < latestAt ? releases[latestAt] : undefined;
    const { version } = release.input;
    const { date, notes, articles = [] } = surveys[at] ?? {};
    const href = base + release.addresses[0].path;
    const announced = { title: provider.title, version, href, date };
    const guide =
      previous && compare(previous, release).counts.breaking > 0
        ? upgradeGuideAmong(articles, previous.input.version, version)
        : undefined;
    if (previous) {
      const { input, counts } = compare(previous, release);
      const changes = loadChanges(input);
      const routes = new ComparisonRoutes(changes, input.root);
      history.record(version, changes, routes, previous.input.version);
      release.input.historyFile = storeJson(join(workDir, 'histories'), history).file;
      feedEntries.unshift(
        feedEntry(announced, { version: previous.input.version, routes, counts }),
      );
    } else {
      feedEntries.unshift(feedEntry(announced));
    }
    if (latest) release.upgradeHref = compare(release, latest).input.root;
    // A pre-release that is newer than the latest.
    if (at > latestAt)
      release.upgradeHref = compareHref(providerRoot, provider.latest.version, version);
    const listed = (other: ReleaseUnit, { input, counts }: CountedComparison) => ({
      version: other.input.version,
      href: input.root,
      counts,
    });
    return changelogEntry(
      {
        version,
        href,
        isLatest: at === latestAt,
        isUnreleased: isUnreleased(version),
        day: date?.slice(0, 10),
        notes,
        upgradeGuide: guide && { text: guide.title, href: href + guide.path },
      },
      previous && listed(previous, compare(previous, release)),
      latest && listed(latest, compare(release, latest)),
    );
  });

  // The 404 page names the last release that had a page.
  const seen = new Set(latestSurvey.pagePaths);
  const removedPages = paths.releases.toReversed().flatMap(({ release, path }) => {
    const gone = surveyOf(release).pagePaths.filter((page) => !seen.has(page) && seen.add(page));
    return gone.length > 0 ? { version: release.version, href: base + path, paths: gone } : [];
  });

  return {
    listing: {
      ...latestSurvey.card,
      logo: logoOf(latestSurvey),
      name: provider.name,
      title: provider.title,
      segment: paths.root.slice(0, -1),
      href: base + paths.latest,
      latestVersion: provider.latest.version,
      changelogHref: providerRoot + providerPaths.changelog,
      releases: listings.reverse(),
    },
    releases,
    comparisons: [...comparisons.values()],
    removedPages,
    logos,
    feedEntries: feedEntries.filter(({ version }) => !(hasVersions && isUnreleased(version))),
  };
}
