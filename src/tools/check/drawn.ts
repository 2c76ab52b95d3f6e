// The browser compares releases that are no neighbours, from their published models.
import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { diffReleases } from '../../diff/index.ts';
import { applyPolicy } from '../../diff/policy.ts';
import type { Policy } from '../../model/policy.ts';
import type { Release } from '../../model/release.ts';
import { comparedLabels, releaseLabelled } from '../../routes/compared-releases.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import { modelFile } from '../../routes/site-routes.ts';

/** A page on which the browser makes a comparison. */
export interface Compared {
  /** What it says of its provider. */
  written: string;
  /** Its address says which releases to compare. */
  isPicked: boolean;
}

const comparedSchema = z.object({
  name: z.string(),
  policy: z.custom<Policy>().optional(),
  latestVersion: z.string().optional(),
  /** Newest first. */
  releases: z.array(z.object({ root: z.string(), version: z.string().default('') })),
});

/** The URLs of the models that a page compares, whatever its address. */
export function comparedModels({ written, isPicked }: Compared): string[] {
  try {
    const { releases } = comparedSchema.parse(JSON.parse(written));
    return isPicked ? [] : releases.map(({ root }) => root + modelFile);
  } catch {
    return [];
  }
}

/** Those of all parts, as the browser goes on to the right one. Nothing, if they cannot be known. */
export async function drawnAnchors(
  { written, isPicked }: Compared,
  search: string,
  fileAt: (url: string) => string | undefined,
): Promise<string[] | undefined> {
  const load = async ({ root }: { root: string }) =>
    JSON.parse(gunzipSync(await readFile(fileAt(root + modelFile) ?? '')).toString()) as Release;
  try {
    const provider = comparedSchema.parse(JSON.parse(written));
    const [from, to] = isPicked
      ? comparedLabels(search).map((label) => releaseLabelled(provider, label))
      : provider.releases.toReversed();
    // The page then compares nothing.
    if (!from || !to) return [];
    const [before, after] = await Promise.all([load(from), load(to)]);
    const { changes } = applyPolicy(provider.policy, provider.name, diffReleases(before, after));
    const routes = new ComparisonRoutes(changes, '');
    return [
      ...routes.pages.flatMap(({ sections }) => sections.map(({ anchor }) => anchor)),
      ...changes.map((change) => routes.anchorOf(change)),
    ];
  } catch {
    return undefined;
  }
}
