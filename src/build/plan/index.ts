import { staleEntries } from '../../diff/policy.ts';
import type { SiteInfo } from '../../document/pages/site.ts';
import type { Settings } from '../../input/config/settings.ts';
import { InputError } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import { claimedFolders, findLandings } from '../../routes/reference-pages/landings.ts';
import { assignProviderPaths } from '../../routes/site-routes.ts';
import { loadModel } from '../cache/models.ts';
import type { Catalog } from './catalog.ts';
import { withoutOrigins } from './comparisons.ts';
import type { PlanContext } from './context.ts';
import type { GuidePlan } from './guides.ts';
import { planProvider, type ProviderPlan } from './provider-plan.ts';
import { planSearch } from './search.ts';
import type { LatestRelease, SitePlan, Unit } from './units.ts';

/** Settles what no release can know by itself: its addresses, history and links to others. */
export async function planSite(
  catalog: Catalog,
  settings: Settings,
  reporter: Reporter,
  onSettled?: PlanContext['onSettled'],
): Promise<SitePlan> {
  const { base, policy } = settings;
  const providers = assignProviderPaths(catalog.providers);
  const { cache } = catalog;
  const referenceClaims = new Map(
    settings.providers
      .filter(({ referencePages, referenceTargets }) => referencePages[0] ?? referenceTargets[0])
      .map((it) => [it.name, { prefixes: it.referencePages, overrides: it.referenceTargets }]),
  );
  const pages = new Map(settings.providers.map((it) => [it.name, it.pages]));
  const context = {
    pages,
    warn: reporter.warn,
    base,
    cache,
    providers,
    policy,
    referenceClaims,
    onSettled,
  };
  const plans: ProviderPlan[] = [];
  for (const placed of providers) {
    reporter.progress('Comparing releases', { done: plans.length, total: providers.length });
    plans.push(await planProvider(placed, context));
  }
  const names = catalog.providers.map(({ name }) => name);
  const used = plans.flatMap((plan) => plan.comparisons.flatMap((it) => it.used));
  for (const problem of staleEntries(policy, names, used)) reporter.warn(problem);
  const listings = plans.map(({ listing }) => listing);
  const units = plans.flatMap((plan) => [...plan.releases, ...plan.comparisons]);
  const latest = plans.flatMap((plan) => latestOf(plan, base));
  // The parser of MDX takes long to load, and most sites have no guides.
  const { guides, searchable, files }: GuidePlan = [settings, ...settings.providers].some(
    (it) => it.guides,
  )
    ? (await import('./guides.ts')).planGuides(settings, context, latest, reporter.warn)
    : { guides: [], searchable: [], files: new Map() };
  const stored = { ...context, open: loadModel, remember: cache.remember.bind(cache) };
  const sitePages: Unit = {
    kind: 'site',
    input: {
      latest,
      guides,
      providers: listings,
      feeds: plans.map(({ feedEntries }) => ({ entries: feedEntries, updated: sourceDate() })),
      policy: policy && withoutOrigins(policy),
      landings: findLandings(stored, reporter.warn),
      claimed: claimedFolders(stored),
      removedPages: plans.map(({ listing, removedPages }) => [listing.segment, removedPages]),
    },
    pageCount: 0,
    weight: 1,
  };
  return {
    site: siteInfoOf(catalog, settings),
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

export function siteInfoOf({ providers }: Catalog, settings: Settings): SiteInfo {
  const [first, ...others] = providers;
  const named = first && others.length === 0 ? `${first.title} API reference` : 'API reference';
  const { title = named, description, base, repository } = settings;
  return { title, description, base, origin: settings.site, repository };
}

function latestOf({ listing: { segment }, releases }: ProviderPlan, base: string): LatestRelease[] {
  return releases.flatMap(({ input, inLatest, addresses: [, latest] }) => {
    if (!latest) return [];
    const release = { ...input, root: base + latest.path };
    return { segment, release, pagePaths: [...inLatest.keys()] };
  });
}
