import type { Unit } from '../plan/units.ts';

/** Starting Astro takes about as long as rendering this many bytes of models. */
const worthAProcess = 1_000_000;
/** Bounds the memory of one process. */
const maxBatchBytes = 12_000_000;

export function splitUnit(unit: Unit, count: number): Unit[] {
  const share = { ...unit, weight: unit.weight / count };
  return Array.from({ length: count }, (_, index) => ({ ...share, split: { index, count } }));
}

/** Splits large releases and gathers small ones, so that every core gets a like amount of work. */
export function planBatches(units: Unit[], cores: number): Unit[][] {
  const search = units.find((unit) => unit.kind === 'search');
  if (!search || weightOf(units) <= maxBatchBytes * cores) return balance(units, cores);
  // A large site's search index needs as much memory as a whole batch, so it shares no process.
  const pages = units.filter((unit) => unit !== search);
  return [...balance(pages, cores), splitUnit(search, 1)];
}

function weightOf(units: Unit[]): number {
  return units.reduce((sum, unit) => sum + unit.weight, 0);
}

function balance(units: Unit[], cores: number): Unit[][] {
  const total = weightOf(units);
  const rounds = Math.ceil(total / maxBatchBytes / cores);
  const count = Math.min(rounds * cores, Math.ceil(total / worthAProcess));
  const batches = Array.from({ length: count }, (): Unit[] => []);

  for (const unit of units.toSorted((a, b) => b.weight - a.weight)) {
    const splits = unit.kind === 'release' ? Math.ceil((unit.weight * count) / total) : 1;
    batches.sort((a, b) => weightOf(a) - weightOf(b));
    for (const [at, smaller] of splitUnit(unit, splits).entries()) batches[at]?.push(smaller);
  }
  // The heaviest start first, so that none runs alone at the end.
  return batches.sort((a, b) => weightOf(b) - weightOf(a)).filter((batch) => batch.length > 0);
}
