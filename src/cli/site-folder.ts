import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { resolveSettings } from '../input/config/settings.ts';
import { InputError } from '../model/problem.ts';
import { SHARD_MANIFEST, SITE_MARKER } from '../input/sources/site-marker.ts';
import { displayPath } from '../input/sources/files.ts';

/** The built site that a command was given, or else the one that `provdoc build` writes. */
export function siteFolder(dir: string | undefined): string {
  // Warnings about the configuration are for the build to give.
  const folder = dir === undefined ? resolveSettings({}, () => undefined).outDir : resolve(dir);
  const refusal = (message: string, hint: string) =>
    new InputError({ file: displayPath(folder), message, hint });
  const holds = (name: string) => existsSync(join(folder, name));
  if (holds(SHARD_MANIFEST))
    throw refusal(
      'This folder holds one shard of a site.',
      'Join all the shards with provdoc merge.',
    );
  if (holds('index.html')) return folder;
  if (holds(SITE_MARKER)) {
    const message = 'This folder holds no site, only the MDX pages of provdoc generate.';
    throw refusal(message, 'Run provdoc build for a site.');
  }
  const message = existsSync(folder) ? 'This is not a built site.' : 'No such folder.';
  throw refusal(message, 'Run provdoc build first, and name the folder that it wrote.');
}
