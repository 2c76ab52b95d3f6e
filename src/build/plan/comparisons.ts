import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, countBySeverity } from '../../diff/change.ts';
import { gapOf } from '../../diff/gaps.ts';
import { diffReleases } from '../../diff/index.ts';
import { applyPolicy } from '../../diff/policy.ts';
import type { Counts } from '../../document/changes/blocks.ts';
import { History } from '../../document/history.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import { loadModel } from '../cache/models.ts';
import { storeJson } from '../cache/work-files.ts';
import type { PlanContext } from './context.ts';
import type { ComparisonUnit, PlannedComparison, PlannedRelease, ReleaseUnit } from './units.ts';

/** `used` has the indexes of the policy's acceptances that it needs. */
export type CountedComparison = ComparisonUnit & { counts: Counts; used: number[] };

export function planComparison(
  older: ReleaseUnit,
  newer: ReleaseUnit,
  { path, provider }: { path: string; provider: string },
  { base, workDir, cache, policy }: PlanContext,
): CountedComparison {
  const [before, after] = [atOwnAddress(older, base), atOwnAddress(newer, base)];
  const compare = () => {
    const [from, to] = [loadModel(before), loadModel(after)];
    const found = diffReleases(from, to);
    const { changes, used } = applyPolicy(policy, provider, found);
    const changesFile = storeJson(join(workDir, 'changes'), changes).file;
    const pageCount = new ComparisonRoutes(changes, '/').pages.length;
    return { changesFile, counts: countBySeverity(changes, gapOf([from, to])), pageCount, used };
  };
  const inputs = ['changes', before.modelFile, after.modelFile, policy && [provider, policy]];
  const { changesFile, ...found } = cache.remember(inputs, compare, (it) => [it.changesFile]);
  // The models are only loaded, which costs far less than rendering them.
  const weight = statSync(changesFile).size + (older.weight + newer.weight) / 10;
  const input = { before, after, changesFile, root: base + path };
  return { kind: 'comparison', input, path, weight, ...found };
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
