import { readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import type { Change } from '../../diff/change.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import type { ComparisonSubject, ReleaseSubject } from '../job.ts';
import { ReleaseContext } from '../release-context.ts';
import { ChangeView, type ComparedSide } from './change-view.ts';

// A job may hold a whole history. Comparisons come one by one, and neighbours share a release.
const releases = new LRUCache<string, ReleaseContext>({ max: 3 });
let current: ChangeView | undefined;

export function readComparisonRoutes({ changesFile, root }: ComparisonSubject): ComparisonRoutes {
  return new ComparisonRoutes(JSON.parse(readFileSync(changesFile, 'utf8')) as Change[], root);
}

export function changeViewOf(comparison: ComparisonSubject): ChangeView {
  if (current?.routes.root !== comparison.root) {
    const { before, after } = comparison;
    current = new ChangeView(readComparisonRoutes(comparison), sideOf(before), sideOf(after));
  }
  return current;
}

function sideOf(subject: ReleaseSubject): ComparedSide {
  // The release's own pages report the faults of its descriptions.
  const view = releases.get(subject.root) ?? new ReleaseContext(subject, () => undefined);
  releases.set(subject.root, view);
  return { view, label: subject.version };
}
