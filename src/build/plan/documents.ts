// Turns what the plan keeps in files into what documents are made from.
import { readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import type { ProviderListing } from '../../document/blocks.ts';
import { type ComparedReleases, comparisonDocuments } from '../../document/changes/pages.ts';
import { releaseDocuments, type SiteDocuments } from '../../document/index.ts';
import { changelogDocument, homeDocument } from '../../document/pages/site.ts';
import {
  ReleaseContext,
  type ReleaseInfo,
  type ReleaseOptions,
} from '../../document/release-context.ts';
import type { Template } from '../../document/templates/template.ts';
import { ensure, lazy } from '../../model/maps.ts';
import type { Warn } from '../../model/problem.ts';
import { nextRelease } from '../../model/version.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import { ReleaseRoutes } from '../../routes/release-routes.ts';
import { loadModel } from '../cache/models.ts';
import { loadChanges, loadHistory } from './comparisons.ts';
import type { SitePlan, PlannedComparison, PlannedRelease, ReleaseUnit } from './units.ts';

export function openRelease(
  planned: PlannedRelease,
  options: ReleaseOptions = {},
  release = loadModel(planned),
): ReleaseContext {
  const { templatesFile } = planned;
  const history = loadHistory(planned);
  const templates = templatesFile
    ? new Map(JSON.parse(readFileSync(templatesFile, 'utf8')) as [string, Template][])
    : undefined;
  return new ReleaseContext(release, planned, { ...options, history, templates });
}

/** Leaves out the faults in the docs of an old release. */
export function warnerFor({ input, addresses: [, latest] }: ReleaseUnit, warn: Warn): Warn {
  const isOld = !latest && input.version !== nextRelease;
  return (problem) => {
    if (!(isOld && problem.isOfDocs)) warn(problem);
  };
}

/** Generated files get committed, so they hold nothing that differs between commits or clones. */
function openForFiles(planned: PlannedRelease, options?: ReleaseOptions): ReleaseContext {
  const release = loadModel(planned);
  const { origin } = release;
  // A copy shares nothing that planning has worked out for the release.
  if (!origin) return openRelease(planned, options, release);
  const lasting = origin.isCheckout ? undefined : { ...origin, branch: undefined };
  const { pages } = new ReleaseRoutes(release, planned.root);
  return openRelease(planned, { ...options, pages }, { ...release, origin: lasting });
}

/** A whole history may be opened one by one, and neighbouring comparisons share a release. */
export function comparisonOpener(): (planned: PlannedComparison) => ComparedReleases {
  const recent = new LRUCache<string, ReleaseContext>({ max: 3 });
  const open = (release: PlannedRelease) =>
    lazy(() => ensure<string, ReleaseContext>(recent, release.root, () => openRelease(release)));
  return (planned) => ({
    routes: new ComparisonRoutes(loadChanges(planned), planned.root),
    before: { info: planned.before, open: open(planned.before) },
    after: { info: planned.after, open: open(planned.after) },
  });
}

/** Every page of a site but its guides. A release is read only when its pages are asked for. */
export function siteDocuments(plan: SitePlan, warn: Warn): SiteDocuments {
  const { site, providers, units, files } = plan;
  const openComparison = comparisonOpener();
  const ofProvider = (listing: ProviderListing) => {
    const isOwn = ({ providerRoot }: ReleaseInfo) =>
      providerRoot === `${site.base}${listing.segment}/`;
    const releases = units
      .filter((unit) => unit.kind === 'release')
      .filter(({ input }) => isOwn(input));
    const comparisons = units
      .filter((unit) => unit.kind === 'comparison')
      .filter(({ input }) => isOwn(input.after));
    return {
      listing,
      changelog: changelogDocument(listing),
      releases: releases.map((unit) => {
        const {
          input,
          addresses: [own, latest],
        } = unit;
        const info = { ...input, root: site.base + own.path };
        return {
          info,
          isLatest: latest !== undefined,
          paths: [...unit.inLatest.keys()],
          open: () => openRelease(info),
          pages: () => releaseDocuments(openForFiles(info, { warn: warnerFor(unit, warn) })),
        };
      }),
      comparisons: comparisons.map(({ input }) => ({
        root: input.root,
        paths: () => openComparison(input).routes.pages.map(({ path }) => path),
        pages: () => comparisonDocuments(openComparison(input)),
      })),
    };
  };
  return {
    home: homeDocument(site, providers, []),
    providers: providers.map(ofProvider),
    images: new Map([...files].map(([path, content]) => [site.base + path, content])),
  };
}
