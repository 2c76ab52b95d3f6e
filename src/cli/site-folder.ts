import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { resolveSettings } from '../config/settings.ts';
import { InputError } from '../diagnostics/problem.ts';
import { holdsSite } from '../site-folder/marker.ts';
import { displayPath } from '../sources/files.ts';

/** The built site that a command was given, or else the one that `provdoc build` writes. */
export function siteFolder(dir: string | undefined): string {
  // Warnings about the configuration are for the build to give.
  const folder = dir === undefined ? resolveSettings({}, () => undefined).outDir : resolve(dir);
  if (holdsSite(folder)) return folder;
  throw new InputError({
    file: displayPath(folder),
    message: existsSync(folder) ? 'This is not a built site.' : 'No such folder.',
    hint: 'Run provdoc build first, and name the folder that it wrote.',
  });
}
