import type { ReleaseTask } from '../../document/job.ts';
import type { RenderUnit } from '../plan/units.ts';

/** Starting Astro takes about as long as rendering this many bytes of models. */
const worthAProcess = 1_000_000;
/** Bounds the memory of one process. */
const maxBatchBytes = 12_000_000;

export interface Portion {
  unit: RenderUnit;
  share: ReleaseTask['share'];
}

/** Splits large releases and gathers small ones, so that every core gets a like amount of work. */
export function planBatches(units: RenderUnit[], cores: number): Portion[][] {
  const search = units.find((unit) => unit.kind === 'search');
  if (!search || weightOf(units) <= maxBatchBytes * cores) return balance(units, cores);
  // A large site's search index needs as much memory as a whole batch, so it shares no process.
  const pages = units.filter((unit) => unit !== search);
  return [...balance(pages, cores), [{ unit: search, share: { index: 0, count: 1 } }]];
}

function weightOf(units: RenderUnit[]): number {
  return units.reduce((sum, unit) => sum + unit.weight, 0);
}

function balance(units: RenderUnit[], cores: number): Portion[][] {
  const total = weightOf(units);
  const rounds = Math.ceil(total / maxBatchBytes / cores);
  const count = Math.min(rounds * cores, Math.ceil(total / worthAProcess));
  const batches = Array.from({ length: count }, () => ({ bytes: 0, portions: [] as Portion[] }));

  for (const unit of units.toSorted((a, b) => b.weight - a.weight)) {
    const shares = unit.kind === 'release' ? Math.ceil((unit.weight * count) / total) : 1;
    batches.sort((a, b) => a.bytes - b.bytes);
    for (const [index, batch] of batches.slice(0, shares).entries()) {
      batch.portions.push({ unit, share: { index, count: shares } });
      batch.bytes += unit.weight / shares;
    }
  }
  // The heaviest start first, so that none runs alone at the end.
  return batches
    .sort((a, b) => b.bytes - a.bytes)
    .map((batch) => batch.portions)
    .filter((portions) => portions.length > 0);
}
