import type { PublicChange } from '../../diff/change.ts';
import type { ProviderChanges } from '../../diff/providers.ts';
import { groupBySubject } from '../../document/report/index.ts';
import type { Problem } from '../../model/problem.ts';

/** The keys are an interface, so they are picked: a new field of `Change` does not leak out. */
export function publicChanges(comparisons: ProviderChanges[]): PublicChange[] {
  return groupBySubject(comparisons.flatMap((comparison) => comparison.changes))
    .flat()
    .map((change) => {
      const { severity, kind, symbol, path, before, after, reason, reaches = [] } = change;
      const { lists, successor, uses, advice, url } = change;
      return {
        severity,
        ...(change.may && { may: change.may }),
        kind,
        symbol,
        path,
        before,
        after,
        reason,
        reaches: reaches.map((reached) => ({ symbol: reached.symbol, path: reached.path })),
        ...(lists && { lists }),
        ...(successor && { successor }),
        ...(uses && { uses }),
        ...(advice && { advice }),
        ...(url && { url }),
      };
    });
}

/** What `diff --format json` prints, and what the API gives. */
export function publicComparison(
  comparisons: ProviderChanges[],
  unread?: Problem[],
  notes?: Problem[],
) {
  return {
    changes: publicChanges(comparisons),
    ...(unread && { unread }),
    ...(notes && { notes }),
  };
}
