import { statSync } from 'node:fs';
import { join } from 'node:path';
import { countBySeverity, type Severity } from '../../diff/change.ts';
import { diffReleases } from '../../diff/index.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import { loadModel, storeJson } from '../cache/work-files.ts';

export interface StoredComparison {
  changesFile: string;
  counts: Record<Severity, number>;
  pageCount: number;
  bytes: number;
}

export function compareReleases(
  before: { modelFile: string },
  after: { modelFile: string },
  workDir: string,
): StoredComparison {
  const changes = diffReleases(loadModel(before), loadModel(after));
  const { file } = storeJson(join(workDir, 'changes'), changes);
  return {
    changesFile: file,
    counts: countBySeverity(changes),
    pageCount: new ComparisonRoutes(changes, '/').pages.length,
    bytes: statSync(file).size,
  };
}
