import type { Settings } from '../../input/config/settings.ts';
import { assignProviderPaths } from '../../routes/site-routes.ts';
import type { Files, ProviderListing, SearchSubject, SiteSubject } from '../../document/job.ts';
import { Cache } from '../cache/index.ts';
import type { Catalog } from './catalog.ts';
import { planGuides } from './guides.ts';
import type { Reporter } from '../../model/reporter.ts';
import { planProvider } from './provider-plan.ts';
import { planLandings, referenceClaimsOf } from './reference-pages.ts';
import { planRemovedPages } from './removed-pages.ts';
import type { RenderUnit } from './units.ts';

export interface SitePlan {
  providers: ProviderListing[];
  units: RenderUnit[];
  /** The images of guides. */
  files: Files;
}

/** Settles what no release can know by itself: its addresses, history and links to others. */
export function planSite(catalog: Catalog, settings: Settings, reporter: Reporter): SitePlan {
  const { base, workDir } = settings;
  const providers = assignProviderPaths(catalog.providers);
  const cache = new Cache(workDir);
  const context = { base, workDir, cache, providers, referenceClaims: referenceClaimsOf(settings) };
  const plans = providers.map((placed, done) => {
    reporter.progress('Comparing releases', { done, total: providers.length });
    return planProvider(placed, context);
  });
  const listings = plans.map(({ listing }) => listing);
  const units = plans.flatMap((plan) => plan.units);
  const latest = latestOf(units, base);
  const { guides, searchable, files } = planGuides(settings, providers, latest, (problem) =>
    reporter.warn(problem),
  );
  const site: RenderUnit = {
    kind: 'site',
    subject: {
      latest,
      guides,
      providers: listings,
      landings: planLandings(context, reporter.warn),
      removedPages: planRemovedPages(context),
    },
    pageCount: 0,
    weight: 1,
  };
  return {
    providers: listings,
    units: [...units, site, planSearch(units, listings, latest, searchable)],
    files,
  };
}

function latestOf(units: RenderUnit[], base: string): SiteSubject['latest'] {
  return units.flatMap((unit) => {
    if (unit.kind !== 'release' || !unit.addresses[1]) return [];
    const { subject, latestPages } = unit;
    return {
      segment: subject.providerRoot.slice(base.length, -1),
      subject: { ...subject, root: base + unit.addresses[1].path },
      pagePaths: [...latestPages],
    };
  });
}

/** Search covers each provider's latest release, and what each release changed. */
function planSearch(
  units: RenderUnit[],
  listings: ProviderListing[],
  latest: SiteSubject['latest'],
  guides: SearchSubject['guides'],
): RenderUnit {
  const indexed = units.filter((unit) => unit.kind === 'release' && unit.addresses[1]);
  const steps = new Set(
    listings.flatMap(({ releases }) => releases.map((release) => release.fromPrevious?.href)),
  );
  return {
    kind: 'search',
    subject: {
      guides,
      releases: latest.map(({ subject }) => subject),
      comparisons: units.flatMap((unit) =>
        unit.kind === 'comparison' && steps.has(unit.subject.root) ? unit.subject : [],
      ),
    },
    pageCount: 0,
    weight: indexed.reduce((sum, unit) => sum + unit.weight / 4, 0),
  };
}
