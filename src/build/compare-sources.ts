import type { Change } from '../diff/change.ts';
import { unreadOf } from '../diff/gaps.ts';
import { applyPolicy, staleEntries } from '../diff/policy.ts';
import {
  type ComparedProvider,
  compareSides,
  type ProviderChanges,
  releasesByProvider,
} from '../diff/providers.ts';
import { siteRootOf } from '../input/config/settings.ts';
import { readSource } from '../input/read-sources.ts';
import { namesPins } from '../input/sources/index.ts';
import { InputError, type Problem } from '../model/problem.ts';
import type { Reporter } from '../model/reporter.ts';

export interface CompareOptions {
  cwd?: string;
  /** Keep only the changes that touch these files and folders. */
  usedIn?: string[];
  /** Patterns for what to pass over in those folders. */
  exclude?: string[];
  /** A policy's file, or the name of one that ships with provdoc. */
  policy?: string;
  /** The address of a site that documents the releases. */
  site?: string;
}

export interface Compared {
  comparisons: ProviderChanges[];
  /** What a source may hold unseen and, with `usedIn`, the files in which a use could be. */
  unread?: Problem[];
  /** With `usedIn`: what is worth knowing, and fails nothing. */
  notes?: Problem[];
}

type Found = Omit<Compared, 'comparisons'> & { compared: ComparedProvider[] };

async function compareReleases(
  oldSource: string,
  newSource: string,
  reporter: Reporter,
  cwd: string,
): Promise<Found> {
  const before = releasesByProvider('OLD', await readSource(oldSource, reporter, { cwd }));
  const after = releasesByProvider('NEW', await readSource(newSource, reporter, { cwd }));
  return { compared: compareSides(before, after) };
}

/** Compares two SOURCEs, each of which holds one release of each of its providers. */
export async function compareSources(
  oldSource: string,
  newSource: string,
  reporter: Reporter,
  { cwd = process.cwd(), usedIn, exclude, policy: policyName, site }: CompareOptions = {},
): Promise<Compared> {
  if (exclude?.length && !usedIn)
    throw new InputError({
      message: '`--exclude` applies to the files of `--used-in`, and none is given.',
    });
  const siteRoot = site === undefined ? undefined : siteRootOf(site);
  const policy =
    policyName === undefined
      ? undefined
      : (await import('../input/config/policy-file.ts')).readPolicy(policyName, cwd, reporter.warn)
          .policy;
  const arePins = namesPins(oldSource);
  if (arePins !== namesPins(newSource))
    throw new InputError({ message: 'Either both of OLD and NEW start with pins:, or neither.' });
  const compare = arePins ? (await import('./compare-pins.ts')).comparePins : compareReleases;
  const found: Found = await compare(oldSource, newSource, reporter, cwd);
  const used: number[] = [];
  const judge = (provider: string, changes: Change[]) => {
    const ruled = applyPolicy(policy, provider, changes);
    used.push(...ruled.used);
    return ruled.changes;
  };
  const judged = found.compared.map((it) => ({
    ...it,
    changes: judge(it.provider, it.changes),
  }));
  let comparisons: ComparedProvider[] = judged;
  let { unread, notes } = found;
  if (usedIn && judged.length > 0) {
    const { withUses } = await import('./used-in.ts');
    const options = { cwd, exclude, arePins, judge, warn: reporter.warn };
    const uses = await withUses(comparisons, usedIn, options);
    comparisons = uses.comparisons;
    unread = [...(unread ?? []), ...uses.unread];
    notes = [...(notes ?? []), ...uses.notes];
  }
  // An entry that accepts a break is not stale merely because the user's files avoid that break.
  const names = judged.map(({ provider }) => provider);
  for (const problem of staleEntries(policy, names, used)) reporter.warn(problem);
  if (siteRoot !== undefined) {
    const { withLinks } = await import('./change-links.ts');
    comparisons = comparisons.map((comparison) => withLinks(comparison, siteRoot));
  }
  const gaps = judged.flatMap(({ provider, releases }) => unreadOf(provider, releases));
  return { comparisons, notes, unread: gaps.length > 0 ? [...gaps, ...(unread ?? [])] : unread };
}
