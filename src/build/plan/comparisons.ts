import { readFileSync, statSync } from 'node:fs';
import { type Change, countBySeverity } from '../../diff/change.ts';
import { gapOf } from '../../diff/gaps.ts';
import { diffReleases } from '../../diff/index.ts';
import { applyPolicy } from '../../diff/policy.ts';
import { feedEntry } from '../../document/changes/feed.ts';
import type { ComparisonSummary } from '../../document/changes/heads.ts';
import { History } from '../../document/history.ts';
import type { Policy } from '../../model/policy.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import type { DrawnComparison } from '../../site/page.ts';
import { loadModel } from '../cache/models.ts';
import type { PlanContext } from './context.ts';
import type { ComparisonUnit, PlannedComparison, PlannedRelease, ReleaseUnit } from './units.ts';

/** `used` has the indexes of the policy's acceptances that it needs. */
export type CountedComparison = ComparisonUnit & ComparisonSummary & { used: number[] };

/** Without a limit, the lists of all releases together would be quadratic. */
const mostSteps = 50;

export function planComparison(
  older: ReleaseUnit,
  newer: ReleaseUnit,
  { path, provider }: { path: string; provider: string },
  { base, cache, policy }: PlanContext,
): CountedComparison {
  const [before, after] = [atOwnAddress(older, base), atOwnAddress(newer, base)];
  const compare = () => {
    const [from, to] = [loadModel(before), loadModel(after)];
    const found = diffReleases(from, to);
    const { changes, used } = applyPolicy(policy, provider, found);
    const changesFile = cache.store('changes', changes);
    const pages = new ComparisonRoutes(changes, '/').pages.map(({ path, part }) => ({
      path,
      part,
    }));
    return { changesFile, counts: countBySeverity(changes, gapOf([from, to])), pages, used };
  };
  const inputs = ['changes', before.modelFile, after.modelFile, policy && [provider, policy]];
  const { changesFile, ...found } = cache.remember(inputs, compare, (it) => [it.changesFile]);
  // The models are only loaded, which costs far less than rendering them.
  const weight = statSync(changesFile).size + (older.weight + newer.weight) / 10;
  const input = { before, after, changesFile, root: base + path };
  return { kind: 'comparison', input, path, weight, pageCount: found.pages.length, ...found };
}

/** The site gets only the head of each page. `steps` lead from the one release to the other. */
export function leftToBrowser(
  comparison: CountedComparison,
  steps: CountedComparison[],
  provider: Pick<DrawnComparison, 'name' | 'languages' | 'policy'>,
): CountedComparison {
  const drawn: DrawnComparison = {
    ...provider,
    policy: provider.policy && withoutOrigins(provider.policy),
    counts: comparison.counts,
    pages: comparison.pages,
    steps: steps.slice(0, mostSteps).map(({ input: { before, after, root }, counts }) => ({
      text: `${before.version} to ${after.version}`,
      href: root,
      counts,
    })),
  };
  return { ...comparison, input: { ...comparison.input, drawn }, weight: 1 };
}

/** For a policy that is published. Where an entry is written is a path of the machine that builds. */
export function withoutOrigins(policy: Policy): Policy {
  return { ...policy, accept: policy.accept.map((entry) => ({ ...entry, origin: undefined })) };
}

/** Gives a function that adds a release's step from the previous one to the history and the feed. */
export function stepRecorder({ cache }: PlanContext) {
  // The next step mostly goes on from here, and need not read it again.
  let last: { file: string; history: History } | undefined;
  return (
    { input, counts }: CountedComparison,
    previous: PlannedRelease,
    release: Parameters<typeof feedEntry>[0],
  ) => {
    const record = () => {
      const kept = last?.file === previous.historyFile ? last?.history : undefined;
      const history = kept ?? loadHistory(previous) ?? new History();
      const changes = loadChanges(input);
      const routes = new ComparisonRoutes(changes, input.root);
      history.record(release.version, changes, routes, previous.version);
      last = { file: cache.store('histories', history), history };
      const since = { version: previous.version, routes, counts };
      return { historyFile: last.file, feedEntry: feedEntry(release, since) };
    };
    const { historyFile, version } = previous;
    const inputs = ['step', historyFile, version, input.changesFile, input.root, counts, release];
    return cache.remember(inputs, record, (it) => [it.historyFile]);
  };
}

export function loadChanges({ changesFile }: PlannedComparison): Change[] {
  return JSON.parse(readFileSync(changesFile, 'utf8')) as Change[];
}

export function loadHistory({ historyFile }: PlannedRelease): History | undefined {
  return historyFile ? History.parse(readFileSync(historyFile, 'utf8')) : undefined;
}

export function atOwnAddress({ input, addresses }: ReleaseUnit, base: string): PlannedRelease {
  return { ...input, root: base + addresses[0].path, historyFile: undefined };
}
