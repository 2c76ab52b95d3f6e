import type { SearchableGuide } from '../../writers/search/guide-topic.ts';
import { atOwnAddress } from './comparisons.ts';
import type { ProviderPlan } from './provider-plan.ts';
import { isLatest, type IndexUnit, type LatestRelease } from './units.ts';

/**
 * One index covers the guides, each provider's latest release, and what each release changed or
 * removed. Every other release has its names apart, so that a new release indexes no older one again.
 */
export function planSearch(
  plans: ProviderPlan[],
  latest: LatestRelease[],
  guides: SearchableGuide[],
  base: string,
): IndexUnit[] {
  const releases = plans.flatMap((plan) => plan.releases);
  const providers = latest.map(({ segment, release }) => {
    const own = plans.filter(({ listing }) => listing.segment === segment);
    return {
      latest: release,
      older: own.flatMap((plan) => olderOf(plan, base)),
      guides: guides.filter((guide) => guide.segment === segment),
      comparisons: own.flatMap(stepsOf),
    };
  });
  const ofSite = guides.filter((guide) => !latest.some(({ segment }) => segment === guide.segment));
  const weight = releases.reduce((sum, unit) => sum + (isLatest(unit) ? unit.weight / 4 : 0), 0);
  return [
    { kind: 'search', input: { guides: ofSite, providers }, pageCount: 0, weight },
    ...releases
      .filter((unit) => !isLatest(unit))
      .map((unit): IndexUnit => {
        const input = atOwnAddress(unit, base);
        return { kind: 'names', input, pageCount: 0, weight: unit.weight / 10 };
      }),
  ];
}

function stepsOf({ listing, comparisons }: ProviderPlan) {
  const steps = new Set(listing.releases.map((release) => release.fromPrevious?.href));
  return comparisons.map(({ input }) => input).filter(({ root }) => steps.has(root));
}

function olderOf({ releases, removedPages }: ProviderPlan, base: string) {
  const latestAt = releases.findIndex(isLatest);
  return releases.flatMap((unit, at) => {
    if (at === latestAt) return [];
    const release = atOwnAddress(unit, base);
    const paths = removedPages.find(({ version }) => version === release.version)?.paths;
    // What only a prerelease after the latest has is yet to come, and not removed.
    const next = at < latestAt ? releases[at + 1] : undefined;
    return { release, removal: paths && next && { paths, version: next.input.version } };
  });
}
