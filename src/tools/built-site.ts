import { existsSync, readFileSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { InputError } from '../model/problem.ts';
import { SITE_MARKER } from '../input/sources/site-marker.ts';

const markerSchema = z.object({ base: z.string().default('/') });

/** The folder may be replaced between two reads. */
export function builtSite(dir: string) {
  return {
    base: readSiteBase(dir),
    async read(file: string): Promise<Uint8Array | undefined> {
      const stats = await stat(path.join(dir, file)).catch(() => undefined);
      return stats?.isFile() ? readFile(path.join(dir, file)) : undefined;
    },
  };
}

/** The path that a site is served under, with a slash at each end. Some uploads drop the marker. */
export function readSiteBase(dir: string): string {
  const file = path.join(dir, SITE_MARKER);
  if (!existsSync(file)) return '/';
  try {
    const { base } = markerSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
    return path.posix.join('/', base, '/');
  } catch (cause) {
    throw new InputError(
      { file, message: "The site's base path cannot be read.", hint: 'Build the site again.' },
      { cause },
    );
  }
}
