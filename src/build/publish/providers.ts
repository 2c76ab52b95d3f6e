import { existsSync } from 'node:fs';
import path from 'node:path';
import { displayPath } from '../../input/sources/files.ts';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { InputError } from '../../model/problem.ts';
import { topNameOf } from '../../writers/markdown/paths.ts';
import { identitiesIn, ownFilesOf } from './own-files.ts';
import { byMakers, type Identity } from './page-mark.ts';
import { recogniseOwnFiles } from './unlisted-site.ts';

// Runs of `generate` can share a folder, as each answers only for the files of its own providers.

/** The file that lists the providers of a run, when it has several. */
export const providerList = 'all-providers';

/** By the provider's name. */
export type Identities = ReadonlyMap<string, Identity>;

/** Refuses a run that would replace the files of another provider with the same name. */
export function refuseNamesakes(dir: string, present: Identities, wanted: Identities): void {
  for (const [name, own] of wanted) {
    const other = present.get(name);
    if (!other) continue;
    if (mayMeet(own.ecosystems, other.ecosystems) && mayMeet(own.makers, other.makers)) continue;
    const describe = (it: Identity) =>
      `the ${it.ecosystems.join(' and ')} provider ${name}${byMakers(it)}`;
    throw new InputError({
      file: displayPath(dir),
      message: `This folder holds ${describe(other)}, which ${describe(own)} would replace.`,
      hint: `If the provider has only moved, delete the files of ${name} once. Else give one of them another name in provdoc.yaml, or give --out another folder. Nothing was written.`,
    });
  }
}

/** One that names no maker may be anyone's, and a chart may gain or lose its CRDs. */
function mayMeet(some: string[], others: string[]): boolean {
  return some.length === 0 || others.length === 0 || some.some((it) => others.includes(it));
}

/** What stays of a folder with these `files` when the `wanted` providers' MDX is written to it. */
export function inheritedMdx(dir: string, files: string[], wanted: Identities) {
  const exists = (file: string) => existsSync(path.join(dir, file));
  const present = Object.entries(identitiesIn(dir)).filter(([name]) => exists(name));
  refuseNamesakes(dir, new Map(present), wanted);
  const all = [...new Map([...present, ...wanted])].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    files: mdxOfOthers(files, [...wanted.keys()]).filter(exists),
    marker: { ecosystems: Object.fromEntries(all) },
  };
}

/** Whether a list of providers has a link to this one, in the syntax of any platform. */
export function linksTo(list: string, provider: string): boolean {
  return ['/', '.md'].some((end) => list.includes(`/${provider}${end}`));
}

/** Of a folder that `build` or the format `mdx` wrote, the MDX of other providers than these. */
function mdxOfOthers(files: string[], providers: string[]): string[] {
  const isMdx = files.some((file) => file.endsWith('.mdx'));
  return isMdx ? files.filter((file) => !providers.includes(topNameOf(file))) : [];
}

/** The MDX files in a folder that these providers answer for, and the names of the other providers. */
export function mdxIn(dir: string, providers: string[]): { ours: string[]; others: string[] } {
  const exists = (file: string) => existsSync(path.join(dir, file));
  // Some checkouts lack the marker.
  const known = exists(SITE_MARKER) ? ownFilesOf(dir).files : recogniseOwnFiles(dir);
  const files = known.filter(exists);
  const others = new Set(mdxOfOthers(files, providers).map(topNameOf));
  return { ours: files.filter((file) => !others.has(topNameOf(file))), others: [...others] };
}
