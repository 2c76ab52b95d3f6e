import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { resolveSettings } from '../input/config/settings.ts';
import { InputError } from '../model/problem.ts';
import { SHARD_MANIFEST } from '../input/sources/site-marker.ts';
import { holdsSite } from '../tools/built-site.ts';
import { displayPath } from '../input/sources/files.ts';

/** The built site that a command was given, or else the one that `provdoc build` writes. */
export function siteFolder(dir: string | undefined): string {
  // Warnings about the configuration are for the build to give.
  const folder = dir === undefined ? resolveSettings({}, () => undefined).outDir : resolve(dir);
  if (existsSync(join(folder, SHARD_MANIFEST))) {
    throw new InputError({
      file: displayPath(folder),
      message: 'This folder holds one shard of a site.',
      hint: 'Join all the shards with provdoc merge.',
    });
  }
  if (existsSync(join(folder, 'index.html'))) return folder;
  if (holdsSite(folder)) {
    throw new InputError({
      file: displayPath(folder),
      message: 'This folder holds no site, only the MDX pages of provdoc generate.',
      hint: 'Run provdoc build for a site.',
    });
  }
  throw new InputError({
    file: displayPath(folder),
    message: existsSync(folder) ? 'This is not a built site.' : 'No such folder.',
    hint: 'Run provdoc build first, and name the folder that it wrote.',
  });
}
