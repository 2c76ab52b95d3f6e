import { staleEntries } from '../../diff/policy.ts';
import type { ProviderListing } from '../../document/blocks.ts';
import type { Settings } from '../../input/config/settings.ts';
import { InputError } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import { assignProviderPaths } from '../../routes/site-routes.ts';
import type { Catalog } from './catalog.ts';
import { planGuides } from './guides.ts';
import { planProvider } from './provider-plan.ts';
import { planLandings, referenceClaimsOf } from './reference-pages.ts';
import { planSearch } from './search.ts';
import type { LatestRelease, SitePlan, Unit } from './units.ts';

/** Settles what no release can know by itself: its addresses, history and links to others. */
export function planSite(catalog: Catalog, settings: Settings, reporter: Reporter): SitePlan {
  const { base, workDir, policy } = settings;
  const providers = assignProviderPaths(catalog.providers);
  const { cache } = catalog;
  const context = {
    base,
    workDir,
    cache,
    providers,
    policy,
    referenceClaims: referenceClaimsOf(settings),
  };
  const plans = providers.map((placed, done) => {
    reporter.progress('Comparing releases', { done, total: providers.length });
    return planProvider(placed, context);
  });
  const names = catalog.providers.map(({ name }) => name);
  const used = plans.flatMap((plan) => plan.usedAcceptances);
  for (const problem of staleEntries(policy, names, used)) reporter.warn(problem);
  const listings = plans.map(({ listing }) => listing);
  const units = plans.flatMap((plan) => plan.units);
  const latest = latestOf(units, base);
  const { guides, searchable, files } = planGuides(
    settings,
    { providers, latest, cache },
    (problem) => reporter.warn(problem),
  );
  const sitePages: Unit = {
    kind: 'site',
    input: {
      latest,
      guides,
      providers: listings,
      feeds: plans.map(({ feedEntries }) => ({ entries: feedEntries, updated: sourceDate() })),
      // Where an entry is written is a path of the machine that builds.
      policy: policy && {
        ...policy,
        accept: policy.accept.map((entry) => ({ ...entry, origin: undefined })),
      },
      landings: planLandings(context, reporter.warn),
      removedPages: plans.map(({ listing, removedPages }) => [listing.segment, removedPages]),
    },
    pageCount: 0,
    weight: 1,
  };
  const { title = defaultTitle(listings), description, repository } = settings;
  return {
    site: { title, description, base, origin: settings.site, repository },
    providers: listings,
    units: [...units, sitePages, ...planSearch(plans, latest, searchable, base)],
    files: new Map([...files, ...plans.flatMap(({ logos }) => [...logos])]),
  };
}

/** https://reproducible-builds.org/specs/source-date-epoch/ */
function sourceDate(): number | undefined {
  const seconds = process.env.SOURCE_DATE_EPOCH;
  if (!seconds) return undefined;
  if (/^\d{1,11}$/.test(seconds)) return Number(seconds);
  throw new InputError({
    message: `SOURCE_DATE_EPOCH is ${JSON.stringify(seconds)}, which is no date.`,
    hint: 'Give the seconds since 1970, as `git log -1 --format=%ct` prints them.',
  });
}

function defaultTitle([first, ...others]: ProviderListing[]): string {
  return first && others.length === 0 ? `${first.title} API reference` : 'API reference';
}

function latestOf(units: Unit[], base: string): LatestRelease[] {
  return units.flatMap((unit) => {
    if (unit.kind !== 'release' || !unit.addresses[1]) return [];
    const { input, inLatest } = unit;
    return {
      segment: input.providerRoot.slice(base.length, -1),
      release: { ...input, root: base + unit.addresses[1].path },
      pagePaths: [...inLatest.keys()],
    };
  });
}
