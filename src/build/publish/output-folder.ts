import {
  accessSync,
  constants,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import path from 'node:path';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { InputError } from '../../model/problem.ts';

/** What people add to a site's folder in order to deploy it, and a build leaves in place. */
export const KEPT_NAMES = ['.git', 'CNAME', '.nojekyll', '.well-known', '_headers', '_redirects'];

export interface OutputTarget {
  outDir: string;
  /** Files and folders that the build reads. */
  inputPaths: string[];
  /** The working directory or provdoc's work folder in it. Relative paths start from here. */
  workDir: string;
}

const elsewhere = 'A build replaces the whole output folder. Give --out a folder of its own.';

function refuse(outDir: string, message: string, hint: string): never {
  throw new InputError({ file: outDir, message, hint });
}

/** The real path of the output folder, once it is known to hold nothing that the build needs. */
export function locateOutputFolder({ outDir, inputPaths, workDir }: OutputTarget): string {
  const folder = followLinks(path.resolve(workDir, outDir));
  if (holds(folder, path.resolve(workDir))) {
    refuse(
      outDir,
      'The output folder holds the working directory or the .provdoc folder.',
      elsewhere,
    );
  }
  const input = inputPaths.find((file) => holds(folder, path.resolve(workDir, file)));
  if (input !== undefined) refuse(outDir, `The output folder holds the input ${input}.`, elsewhere);
  return folder;
}

/** Refuses a folder whose replacement would lose something. No other build may be swapping it. */
export function approveReplacing(folder: string, outDir: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) refuse(outDir, 'The output is a file, not a folder.', elsewhere);
  const names = readdirSync(folder);
  if (names.some((name) => !KEPT_NAMES.includes(name)) && !names.includes(SITE_MARKER)) {
    refuse(
      outDir,
      'The output folder is not empty, and provdoc did not make it.',
      'Empty it yourself, or give --out a new folder.',
    );
  }
  // Whoever made a site read-only does not want it replaced.
  accessSync(folder, constants.W_OK);
  if (stats.dev !== statSync(path.dirname(folder)).dev) {
    refuse(
      outDir,
      'The output folder is a mount point, so it cannot be replaced in one piece.',
      `Give --out a folder inside it, such as ${path.join(outDir, 'site')}.`,
    );
  }
}

/** Like `realpath`, but the path, or what a link in it points to, need not exist yet. */
function followLinks(file: string): string {
  try {
    return realpathSync.native(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  const parent = followLinks(path.dirname(file));
  const entry = path.join(parent, path.basename(file));
  const isLink = lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(path.resolve(parent, readlinkSync(entry))) : entry;
}

/** Also true for a path that only passes through the folder, as a link kept in it does. */
function holds(folder: string, file: string): boolean {
  if (path.join(followLinks(file), path.sep).startsWith(path.join(folder, path.sep))) return true;
  const parent = path.dirname(file);
  return parent !== file && holds(folder, parent);
}
