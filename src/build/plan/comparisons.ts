import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, countBySeverity } from '../../diff/change.ts';
import { diffReleases } from '../../diff/index.ts';
import type { Counts } from '../../document/changes/blocks.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import type { Cache } from '../cache/index.ts';
import { loadModel, storeJson } from '../cache/work-files.ts';
import type { ComparisonUnit, PlannedComparison, PlannedRelease, ReleaseUnit } from './units.ts';

export function planComparison(
  older: ReleaseUnit,
  newer: ReleaseUnit,
  path: string,
  { base, workDir, cache }: { base: string; workDir: string; cache: Cache },
): ComparisonUnit & { counts: Counts } {
  const [before, after] = [atOwnAddress(older, base), atOwnAddress(newer, base)];
  const compare = () => {
    const changes = diffReleases(loadModel(before), loadModel(after));
    const changesFile = storeJson(join(workDir, 'changes'), changes).file;
    const pageCount = new ComparisonRoutes(changes, '/').pages.length;
    return { changesFile, counts: countBySeverity(changes), pageCount };
  };
  const inputs = ['changes', before.modelFile, after.modelFile];
  const { changesFile, ...found } = cache.remember(inputs, compare, (it) => [it.changesFile]);
  // The models are only loaded, which costs far less than rendering them.
  const weight = statSync(changesFile).size + (older.weight + newer.weight) / 10;
  const input = { before, after, changesFile, root: base + path };
  return { kind: 'comparison', input, path, weight, ...found };
}

export function loadChanges({ changesFile }: PlannedComparison): Change[] {
  return JSON.parse(readFileSync(changesFile, 'utf8')) as Change[];
}

function atOwnAddress({ input, addresses }: ReleaseUnit, base: string): PlannedRelease {
  return { ...input, root: base + addresses[0].path, historyFile: undefined };
}
