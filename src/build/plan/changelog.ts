import type { ProviderListing } from '../../document/blocks.ts';
import { type FeedEntry, feedEntry } from '../../document/changes/feed.ts';
import { changelogEntry } from '../../document/pages/site.ts';
import { ensure } from '../../model/maps.ts';
import { upgradeGuideAmong } from '../../model/upgrade-guide.ts';
import { isOrdered, isUnreleased, isVersion, previousOf } from '../../model/version.ts';
import { compareHref, comparisonPath } from '../../routes/site-routes.ts';
import {
  type CountedComparison,
  leftToBrowser,
  planComparison,
  stepRecorder,
} from './comparisons.ts';
import type { PlanContext } from './context.ts';
import type { ReleaseSurvey } from './survey.ts';
import type { ReleaseUnit } from './units.ts';

export interface ChangelogPlan {
  /** Newest first. */
  listings: ProviderListing['releases'];
  comparisons: CountedComparison[];
  /** Newest first. */
  feedEntries: FeedEntry[];
}

export interface SurveyedRelease {
  unit: ReleaseUnit;
  survey: ReleaseSurvey;
}

/**
 * Compares each release, oldest first, with the one before it and with the latest. Gives the units
 * their history and their link to the upgrade.
 */
export function planChangelog(
  provider: { name: string; path: string },
  surveyed: SurveyedRelease[],
  context: PlanContext,
): ChangelogPlan {
  const releases = surveyed.map((it, at) => ({ ...it, at, version: it.unit.input.version }));
  type Release = (typeof releases)[number];
  const latest = releases.find(({ unit }) => unit.addresses[1]);
  const hasVersions = releases.some(({ version }) => isVersion(version));
  // Nobody knows whether a label such as a branch's name came before a version, or after it.
  const ordered = releases.filter(({ version }) => !hasVersions || isOrdered(version));
  const predecessorsOf = ({ version, at }: Release) => {
    const earlier = ordered.filter((it) => it.at < at);
    const previous = previousOf(version, earlier);
    return { previous, neighbour: previous && earlier.at(-1) };
  };
  const predecessors = new Map(releases.map((it) => [it, predecessorsOf(it)]));

  const comparisons = new Map<string, CountedComparison>();
  const pathOf = (before: Release, after: Release) =>
    comparisonPath(provider.path, before.unit.addresses[0].path, after.unit.addresses[0].path);
  const compare = (before: Release, after: Release) =>
    ensure(comparisons, pathOf(before, after), (path) =>
      planComparison(before.unit, after.unit, { path, provider: provider.name }, context),
    );

  /** Oldest first. They pass over pre-releases where they can. */
  const stepsBetween = (first: Release, last: Release) => {
    const steps: CountedComparison[] = [];
    for (let after = last; after !== first;) {
      const { previous, neighbour } = predecessors.get(after) ?? {};
      const before = previous && previous.at >= first.at ? previous : neighbour;
      if (!before) return [];
      steps.push(compare(before, after));
      after = before;
    }
    return steps.reverse();
  };

  const recordStep = stepRecorder(context);
  const feedEntries: FeedEntry[] = [];
  const listings = releases.map((release) => {
    const { unit, survey, version, at } = release;
    const { previous, neighbour } = predecessors.get(release) ?? {};
    const { title, root: href, providerRoot } = unit.input;
    const announced = { title, version, href, date: survey.date };
    // Neighbours always have a page, but pre-releases are no part of a stable release's past.
    if (neighbour) compare(neighbour, release);
    const step = previous && compare(previous, release);
    const recorded = step && recordStep(step, previous.unit.input, announced);
    if (recorded) unit.input.historyFile = recorded.historyFile;
    feedEntries.unshift(recorded?.feedEntry ?? feedEntry(announced));

    const upgrade = latest && at < latest.at ? compare(release, latest) : undefined;
    if (upgrade) unit.upgradeHref = upgrade.input.root;
    // A pre-release that is newer than the latest.
    if (latest && at > latest.at)
      unit.upgradeHref = compareHref(providerRoot, latest.version, version);

    const guide =
      step && step.counts.breaking > 0
        ? upgradeGuideAmong(survey.articles, previous.version, version)
        : undefined;
    return changelogEntry(
      {
        version,
        href,
        isLatest: release === latest,
        isUnreleased: isUnreleased(version),
        day: survey.date?.slice(0, 10),
        notes: survey.notes,
        upgradeGuide: guide && { text: guide.title, href: href + guide.path },
      },
      step && { version: previous.version, href: step.input.root, counts: step.counts },
      upgrade && {
        version: upgrade.input.after.version,
        href: upgrade.input.root,
        counts: upgrade.counts,
      },
    );
  });

  // Each new release would have the build make all of these again.
  for (const release of releases) {
    if (!latest || release === latest) break;
    const { previous, neighbour } = predecessors.get(latest) ?? {};
    if (release === previous || release === neighbour) continue;
    const drawn = leftToBrowser(compare(release, latest), stepsBetween(release, latest), {
      name: provider.name,
      languages: latest.survey.card.languages,
      policy: context.policy,
    });
    comparisons.set(drawn.path, drawn);
  }

  return {
    listings: listings.reverse(),
    comparisons: [...comparisons.values()],
    feedEntries: feedEntries.filter(({ version }) => !(hasVersions && isUnreleased(version))),
  };
}
