import { existsSync } from 'node:fs';
import path from 'node:path';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { ownFilesOf } from './own-files.ts';
import { recogniseOwnFiles } from './unlisted-site.ts';

// Runs of `generate` can share a folder, as each answers only for the files of its own providers.

/** The file that lists the providers of a run, when it has several. */
export const providerList = 'all-providers';

/** A provider's pages lie in a folder of its name, or in one file of its name. */
export function topNameOf(file: string): string {
  return file.replace(/\/.*|\.[^./]*$/, '');
}

/** Whether a list of providers has a link to this one, in the syntax of any platform. */
export function linksTo(list: string, provider: string): boolean {
  return ['/', '.md'].some((end) => list.includes(`/${provider}${end}`));
}

/** Of a folder that `build` or the format `mdx` wrote, the MDX of other providers than these. */
export function mdxOfOthers(files: string[], providers: string[]): string[] {
  const isMdx = files.some((file) => file.endsWith('.mdx'));
  return isMdx ? files.filter((file) => !providers.includes(topNameOf(file))) : [];
}

/** The MDX files in a folder that these providers answer for, and the names of the other providers. */
export function mdxIn(dir: string, providers: string[]): { ours: string[]; others: string[] } {
  const exists = (file: string) => existsSync(path.join(dir, file));
  // Some checkouts lack the marker.
  const files = (exists(SITE_MARKER) ? ownFilesOf(dir).files : recogniseOwnFiles(dir)).filter(
    exists,
  );
  const others = new Set(mdxOfOthers(files, providers).map(topNameOf));
  return { ours: files.filter((file) => !others.has(topNameOf(file))), others: [...others] };
}
