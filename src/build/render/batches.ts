import type { ReleaseTask } from '../../views/job.ts';
import type { PlannedRelease } from '../site-plan.ts';

/** Starting Astro takes about as long as rendering this many bytes of models. */
const worthAProcess = 1_000_000;
/** Bounds the memory of one process. */
const maxBatchBytes = 12_000_000;

export interface Portion {
  release: PlannedRelease;
  share: ReleaseTask['share'];
}

/** Splits large releases and gathers small ones, so that every core gets a like amount of work. */
export function planBatches(releases: PlannedRelease[], cores: number): Portion[][] {
  const total = releases.reduce((sum, release) => sum + release.modelBytes, 0);
  const rounds = Math.ceil(total / maxBatchBytes / cores);
  const count = Math.min(rounds * cores, Math.ceil(total / worthAProcess));
  const batches = Array.from({ length: count }, () => ({ bytes: 0, portions: [] as Portion[] }));

  for (const release of releases.toSorted((a, b) => b.modelBytes - a.modelBytes)) {
    const shares = Math.ceil((release.modelBytes * count) / total);
    batches.sort((a, b) => a.bytes - b.bytes);
    for (const [index, batch] of batches.slice(0, shares).entries()) {
      batch.portions.push({ release, share: { index, count: shares } });
      batch.bytes += release.modelBytes / shares;
    }
  }
  return batches.map((batch) => batch.portions).filter((portions) => portions.length > 0);
}
