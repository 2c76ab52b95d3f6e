import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { stepsTo } from './differences.ts';
import type { Identity } from './page-mark.ts';
import { recogniseOwnFiles } from './unlisted-site.ts';

const listSchema = z.object({ files: z.array(z.string()) });

/** The marker lists a site's own files. All else in its folder is the user's. */
export function writeMarker(dir: string, marker: object, files: string[]): void {
  const json = JSON.stringify({ ...marker, files: files.toSorted() }, undefined, 1);
  writeFileSync(path.join(dir, SITE_MARKER), `${json}\n`);
}

/** Paths from the top of the site, with `/`. None where there is no marker. */
export function ownFilesOf(dir: string): { files: string[]; isListed: boolean } {
  const marker = path.join(dir, SITE_MARKER);
  if (!existsSync(marker)) return { files: [], isListed: true };
  const text = readFileSync(marker, 'utf8');
  try {
    return { files: listSchema.parse(JSON.parse(text)).files, isListed: true };
  } catch {
    return { files: recogniseOwnFiles(dir), isListed: false };
  }
}

/** Earlier releases of provdoc wrote only the ecosystem. */
const identitySchema = z
  .object({ ecosystems: z.array(z.string()), makers: z.array(z.string()) })
  .or(z.string().transform((ecosystem) => ({ ecosystems: [ecosystem], makers: [] })));

/** Of each provider whose MDX the marker lists. None where it does not say. */
export function identitiesIn(dir: string): Record<string, Identity> {
  try {
    const marker: unknown = JSON.parse(readFileSync(path.join(dir, SITE_MARKER), 'utf8'));
    return z.object({ ecosystems: z.record(z.string(), identitySchema) }).parse(marker).ecosystems;
  } catch {
    return {};
  }
}

/**
 * What lies in `dir` beside the `replaced` files, and so must go on to `successor`. A folder counts
 * as one entry, unless either site has files in it. Then it must be readable, as it may hold the user's too.
 */
export function entriesToKeep(dir: string, replaced: string[], successor: string): string[] {
  const steps = new Set([SITE_MARKER, ...replaced].flatMap(stepsTo));
  const below = (prefix: string): string[] =>
    readdirSync(path.join(dir, prefix), { withFileTypes: true }).flatMap((found) => {
      const entry = prefix + found.name;
      if (!found.isDirectory()) return found.isFile() && steps.has(entry) ? [] : entry;
      const isShared = steps.has(`${entry}/`) || occupantOf(successor, entry) === 'folder';
      return isShared ? below(`${entry}/`) : entry;
    });
  return existsSync(dir) ? below('') : [];
}

/** What is at a path in `dir`. `file` also when one stands where a folder on the way should. */
export function occupantOf(dir: string, entry: string): 'file' | 'folder' | undefined {
  for (const step of stepsTo(entry)) {
    const stats = lstatSync(path.resolve(dir, step), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isDirectory()) return 'file';
  }
  return 'folder';
}
