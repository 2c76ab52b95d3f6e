import { type Comparison, groupBySubject } from './summary.ts';

/** The keys are an interface, so they are picked: a new field of `Change` does not leak out. */
export function jsonReport(comparisons: Comparison[]): string {
  const changes = groupBySubject(comparisons.flatMap((comparison) => comparison.changes))
    .flat()
    .map(({ severity, kind, symbol, path, before, after, reason, reaches = [] }) => ({
      severity,
      kind,
      symbol,
      path,
      before,
      after,
      reason,
      reaches: reaches.map((reached) => ({ symbol: reached.symbol, path: reached.path })),
    }));
  return `${JSON.stringify({ changes }, null, 2)}\n`;
}
