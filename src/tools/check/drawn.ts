// An old release's comparison with the latest is made by the browser, from two published models.
import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { diffReleases } from '../../diff/index.ts';
import { applyPolicy } from '../../diff/policy.ts';
import type { Policy } from '../../model/policy.ts';
import type { Release } from '../../model/release.ts';
import { ComparisonRoutes } from '../../routes/comparison-routes.ts';
import { modelFile } from '../../routes/site-routes.ts';

const model = z.object({ root: z.string() }).transform(({ root }) => root + modelFile);

const comparedSchema = z.object({
  name: z.string(),
  policy: z.custom<Policy>().optional(),
  /** The newer first. */
  releases: z.tuple([model, model]),
});

/** The URLs of the models that a page compares. `written` is what the page says of its provider. */
export function comparedModels(written: string): string[] {
  try {
    return comparedSchema.parse(JSON.parse(written)).releases;
  } catch {
    return [];
  }
}

/** Those of all parts, as the browser goes on to the right one. Nothing, if they cannot be known. */
export async function drawnAnchors(
  written: string,
  fileAt: (url: string) => string | undefined,
): Promise<string[] | undefined> {
  const load = async (url: string) =>
    JSON.parse(gunzipSync(await readFile(fileAt(url) ?? '')).toString()) as Release;
  try {
    const { name, policy, releases } = comparedSchema.parse(JSON.parse(written));
    const [after, before] = await Promise.all([load(releases[0]), load(releases[1])]);
    const { changes } = applyPolicy(policy, name, diffReleases(before, after));
    const routes = new ComparisonRoutes(changes, '');
    return [
      ...routes.pages.flatMap(({ sections }) => sections.map(({ anchor }) => anchor)),
      ...changes.map((change) => routes.anchorOf(change)),
    ];
  } catch {
    return undefined;
  }
}
