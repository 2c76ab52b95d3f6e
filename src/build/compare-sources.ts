import { applyPolicy, staleEntries } from '../diff/policy.ts';
import { compareSides, type Comparison, sideOf } from '../diff/providers.ts';
import { readSource } from '../input/read-sources.ts';
import type { Reporter } from '../model/reporter.ts';

/** Compares two SOURCEs, each of which holds one release of each of its providers. */
export async function compareSources(
  oldSource: string,
  newSource: string,
  reporter: Reporter,
  { cwd = process.cwd(), policy: policyName }: { cwd?: string; policy?: string } = {},
): Promise<Comparison[]> {
  const policy =
    policyName === undefined
      ? undefined
      : (await import('../input/policy-file.ts')).readPolicy(policyName, cwd, reporter.warn).policy;
  const before = sideOf('OLD', await readSource(oldSource, reporter, { cwd }));
  const after = sideOf('NEW', await readSource(newSource, reporter, { cwd }));
  const judged = compareSides(before, after).map((comparison) => ({
    ...comparison,
    ...applyPolicy(policy, comparison.provider, comparison.changes),
  }));
  const names = judged.map(({ provider }) => provider);
  const used = judged.flatMap((comparison) => comparison.used);
  for (const problem of staleEntries(policy, names, used)) reporter.warn(problem);
  return judged;
}
