import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../../diff/change.ts';
import type { ProviderListing } from '../../document/blocks.ts';
import type { Counts } from '../../document/changes/blocks.ts';
import { History } from '../../document/history.ts';
import { changelogEntry } from '../../document/pages/site.ts';
import type { CatalogProvider, CatalogRelease } from '../../input/catalog.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import type { ReferenceClaims } from '../../routes/reference-pages/claims.ts';
import { comparisonPath, type PlacedProvider, providerPaths } from '../../routes/site-routes.ts';
import type { Cache } from '../cache/index.ts';
import { storeJson } from '../cache/work-files.ts';
import { compareReleases } from './comparisons.ts';
import { linkExternals } from './external-links.ts';
import { surveyRelease } from './survey.ts';
import type { ComparisonUnit, PlannedRelease, ReleaseUnit, Unit } from './units.ts';

export interface PlanContext {
  base: string;
  workDir: string;
  cache: Cache;
  providers: PlacedProvider<CatalogProvider>[];
  /** By the name of each provider that claims a prefix. */
  referenceClaims: Map<string, ReferenceClaims>;
}

/** Each release's pages, and its comparisons with the release before it and with the latest. */
export function planProvider(
  { provider, paths }: PlacedProvider<CatalogProvider>,
  { base, workDir, cache, providers, referenceClaims }: PlanContext,
): { listing: ProviderListing; units: Unit[] } {
  const surveyOf = (release: CatalogRelease) =>
    cache.remember(['survey', release.digest], () => surveyRelease(release));
  const latestSurvey = surveyOf(provider.latest);
  const latestPages = new Set(latestSurvey.pagePaths);
  const providerRoot = base + paths.root;

  const releases = paths.releases.map(({ release, path }): ReleaseUnit => {
    const isLatest = release === provider.latest;
    const survey = isLatest ? latestSurvey : surveyOf(release);
    const input: PlannedRelease = {
      title: provider.title,
      version: release.version,
      modelFile: release.modelFile,
      // No text of the release can hold the release's own digest.
      root: `${providerRoot}${release.digest}/`,
      providerRoot,
      externalLinks: linkExternals(survey.externalRefs, providers, base),
      referenceClaims: referenceClaims.get(provider.name),
    };
    return {
      kind: 'release',
      input,
      addresses: isLatest
        ? [
            { path, role: 'current' },
            { path: paths.latest, role: 'current' },
          ]
        : [{ path, role: 'superseded' }],
      latestPages,
      pageCount: survey.pagePaths.length,
      weight: survey.modelBytes,
    };
  });

  const comparisons = new Map<string, { unit: ComparisonUnit; counts: Counts }>();
  const compare = (before: ReleaseUnit, after: ReleaseUnit) => {
    const path = comparisonPath(paths.root, before.addresses[0].path, after.addresses[0].path);
    let comparison = comparisons.get(path);
    if (!comparison) {
      const { changesFile, counts, pageCount, bytes } = cache.remember(
        ['changes', before.input.modelFile, after.input.modelFile],
        () => compareReleases(before.input, after.input, workDir),
        (stored) => [stored.changesFile],
      );
      const input = {
        before: atOwnAddress(before, base),
        after: atOwnAddress(after, base),
        changesFile,
        root: base + path,
      };
      // The models are only loaded, which costs far less than rendering them.
      const weight = bytes + (before.weight + after.weight) / 10;
      comparison = { unit: { kind: 'comparison', input, path, pageCount, weight }, counts };
      comparisons.set(path, comparison);
    }
    return { ...comparison, href: comparison.unit.input.root };
  };

  const history = new History();
  const latestAt = provider.releases.indexOf(provider.latest);
  const listings = releases.map((release, at) => {
    const [previous, latest] = [releases[at - 1], at < latestAt ? releases[latestAt] : undefined];
    const { version } = release.input;
    if (previous) {
      const { input } = compare(previous, release).unit;
      const changes = JSON.parse(readFileSync(input.changesFile, 'utf8')) as Change[];
      history.record(version, changes, new ComparisonRoutes(changes, input.root));
      release.input.historyFile = storeJson(join(workDir, 'histories'), history).file;
    }
    const listed = (other: ReleaseUnit, { href, counts }: ReturnType<typeof compare>) => ({
      version: other.input.version,
      href,
      counts,
    });
    return changelogEntry(
      { version, href: base + release.addresses[0].path, isLatest: at === latestAt },
      previous && listed(previous, compare(previous, release)),
      latest && listed(latest, compare(release, latest)),
    );
  });

  return {
    listing: {
      ...latestSurvey.card,
      title: provider.title,
      segment: paths.root.slice(0, -1),
      href: base + paths.latest,
      latestVersion: provider.latest.version,
      changelogHref: providerRoot + providerPaths.changelog,
      releases: listings.reverse(),
    },
    units: [...releases, ...[...comparisons.values()].map(({ unit }) => unit)],
  };
}

function atOwnAddress({ input, addresses }: ReleaseUnit, base: string): PlannedRelease {
  return { ...input, root: base + addresses[0].path, historyFile: undefined };
}
