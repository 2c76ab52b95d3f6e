import { unreadOf } from '../diff/gaps.ts';
import { applyPolicy, staleEntries } from '../diff/policy.ts';
import { type ComparedReleases, compareSides, type Comparison, sideOf } from '../diff/providers.ts';
import { siteRootOf } from '../input/config/settings.ts';
import { readSource } from '../input/read-sources.ts';
import type { Problem } from '../model/problem.ts';
import type { Reporter } from '../model/reporter.ts';

export interface CompareOptions {
  cwd?: string;
  /** Keep only the changes that touch these files and folders. */
  usedIn?: string[];
  /** A policy's file, or the name of one that ships with provdoc. */
  policy?: string;
  /** The address of a site that documents the releases. */
  site?: string;
}

export interface Compared {
  comparisons: Comparison[];
  /** What a source may hold unseen and, with `usedIn`, the files in which a use could be. */
  unread?: Problem[];
}

/** Compares two SOURCEs, each of which holds one release of each of its providers. */
export async function compareSources(
  oldSource: string,
  newSource: string,
  reporter: Reporter,
  { cwd = process.cwd(), usedIn, policy: policyName, site }: CompareOptions = {},
): Promise<Compared> {
  const siteRoot = site === undefined ? undefined : siteRootOf(site);
  const policy =
    policyName === undefined
      ? undefined
      : (await import('../input/config/policy-file.ts')).readPolicy(policyName, cwd, reporter.warn)
          .policy;
  const before = sideOf('OLD', await readSource(oldSource, reporter, { cwd }));
  const after = sideOf('NEW', await readSource(newSource, reporter, { cwd }));
  const judged = compareSides(before, after).map((it) => ({
    ...it,
    ...applyPolicy(policy, it.provider, it.changes),
  }));
  // An entry that accepts a break is not stale merely because the user's files avoid that break.
  const names = judged.map(({ provider }) => provider);
  const used = judged.flatMap((it) => it.used);
  for (const problem of staleEntries(policy, names, used)) reporter.warn(problem);
  let comparisons: ComparedReleases[] = judged;
  let unread: Problem[] | undefined;
  if (usedIn) {
    const { withUses } = await import('./used-in.ts');
    ({ comparisons, unread } = await withUses(comparisons, usedIn, cwd, reporter.warn));
  }
  if (siteRoot !== undefined) {
    const { withLinks } = await import('./change-links.ts');
    comparisons = comparisons.map((comparison) => withLinks(comparison, siteRoot));
  }
  const gaps = judged.flatMap(({ provider, releases }) => unreadOf(provider, releases));
  return { comparisons, unread: gaps.length > 0 ? [...gaps, ...(unread ?? [])] : unread };
}
