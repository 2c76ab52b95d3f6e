import type { ProviderListing } from '../../document/blocks.ts';
import { type FeedEntry, feedEntry } from '../../document/changes/feed.ts';
import { changelogEntry } from '../../document/pages/site.ts';
import { ensure } from '../../model/maps.ts';
import type { Pair } from '../../model/pair.ts';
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
import { isLatest, type ReleaseUnit } from './units.ts';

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

interface SequencedRelease extends SurveyedRelease {
  version: string;
  at: number;
  /** The release that its changes are listed against. */
  previous?: SequencedRelease;
  /** The release just before it. That may be a pre-release, which `previous` passes over. */
  neighbour?: SequencedRelease;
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
  const releases = inSequence(surveyed);
  const latest = releases.find(({ unit }) => isLatest(unit));

  const comparisons = new Map<string, CountedComparison>();
  const pathOf = (before: SequencedRelease, after: SequencedRelease) =>
    comparisonPath(provider.path, before.unit.addresses[0].path, after.unit.addresses[0].path);
  const compare = (before: SequencedRelease, after: SequencedRelease) =>
    ensure(comparisons, pathOf(before, after), (path) =>
      planComparison(before.unit, after.unit, { path, provider: provider.name }, context),
    );

  const recordStep = stepRecorder(context);
  const feedEntries: FeedEntry[] = [];
  const listings = releases.map((release) => {
    const { unit, survey, version, at, previous, neighbour } = release;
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

    return listingOf(release, { isLatest: release === latest, step, upgrade });
  });

  // Comparisons with the latest are left to the browser, or each new release would have the build
  // make them all again. Those that are also a step between neighbours stay.
  if (latest) {
    const { languages } = latest.survey.card;
    for (const release of releases.slice(0, latest.at)) {
      if (release === latest.previous || release === latest.neighbour) continue;
      const upgrade = compare(release, latest);
      const steps = stepsBetween(release, latest).map((step) => compare(...step));
      const drawn = leftToBrowser(upgrade, steps, {
        name: provider.name,
        languages,
        policy: context.policy,
      });
      comparisons.set(drawn.path, drawn);
    }
  }

  const hasVersions = releases.some(({ version }) => isVersion(version));
  return {
    listings: listings.reverse(),
    comparisons: [...comparisons.values()],
    feedEntries: feedEntries.filter(({ version }) => !(hasVersions && isUnreleased(version))),
  };
}

interface Standing {
  isLatest: boolean;
  /** From the previous release. */
  step?: CountedComparison;
  /** To the latest. */
  upgrade?: CountedComparison;
}

function listingOf(
  { unit, survey, version, previous }: SequencedRelease,
  { isLatest, step, upgrade }: Standing,
) {
  const href = unit.input.root;
  const guide =
    previous && step && step.counts.breaking > 0
      ? upgradeGuideAmong(survey.articles, previous.version, version)
      : undefined;
  return changelogEntry(
    {
      version,
      href,
      isLatest,
      isUnreleased: isUnreleased(version),
      day: survey.date?.slice(0, 10),
      notes: survey.notes,
      upgradeGuide: guide && { text: guide.title, href: href + guide.path },
    },
    previous && step && { version: previous.version, href: step.input.root, counts: step.counts },
    upgrade && {
      version: upgrade.input.after.version,
      href: upgrade.input.root,
      counts: upgrade.counts,
    },
  );
}

function inSequence(surveyed: SurveyedRelease[]): SequencedRelease[] {
  const hasVersions = surveyed.some(({ unit }) => isVersion(unit.input.version));
  const earlier: SequencedRelease[] = [];
  return surveyed.map(({ unit, survey }, at) => {
    const { version } = unit.input;
    const previous = previousOf(version, earlier);
    const release = { unit, survey, version, at, previous, neighbour: previous && earlier.at(-1) };
    // Nobody knows whether a label such as a branch's name came before a version, or after it.
    if (!hasVersions || isOrdered(version)) earlier.push(release);
    return release;
  });
}

/** Oldest first. They pass over pre-releases where they can. */
function stepsBetween(first: SequencedRelease, last: SequencedRelease): Pair<SequencedRelease>[] {
  const steps: Pair<SequencedRelease>[] = [];
  for (let after = last; after !== first;) {
    const { previous, neighbour } = after;
    const before = previous && previous.at >= first.at ? previous : neighbour;
    if (!before) return [];
    steps.push([before, after]);
    after = before;
  }
  return steps.reverse();
}
