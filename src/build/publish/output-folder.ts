import {
  accessSync,
  constants,
  type Dirent,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import path from 'node:path';
import { unlessRefused } from '../../input/sources/refusals.ts';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { displayPath } from '../../input/sources/files.ts';
import { InputError } from '../../model/problem.ts';
import { entriesToKeep, occupantOf } from './own-files.ts';

export interface OutputTarget {
  outDir: string;
  /** Files and folders that the build reads. */
  inputPaths: string[];
  /** The working directory or provdoc's work folder in it. Relative paths start from here. */
  workDir: string;
}

function refuse(outDir: string, message: string, hint = 'Give --out a folder of its own.'): never {
  throw new InputError({ file: outDir, message, hint });
}

/** The real path of the output folder, once it is known to hold nothing that the build needs. */
export function locateOutputFolder({ outDir, inputPaths, workDir }: OutputTarget): string {
  const folder = followLinks(path.resolve(workDir, outDir));
  if (holds(folder, path.resolve(workDir)))
    refuse(outDir, 'The output folder holds the working directory or the .provdoc folder.');
  const input = inputPaths.find((file) => holds(folder, path.resolve(workDir, file)));
  if (input !== undefined) refuse(outDir, `The output folder holds the input ${input}.`);
  return folder;
}

/** Refuses a folder that is not meant for a site, or cannot be replaced. No other build may be swapping it. */
export function approveReplacing(folder: string, outDir: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) refuse(outDir, 'The output is a file, not a folder.');
  const entries = readdirSync(folder, { withFileTypes: true });
  // No source is read from a folder with a site, so one that has content must not become one.
  if (!entries.every(isForHost) && !entries.some(({ name }) => name === SITE_MARKER)) {
    refuse(
      outDir,
      'The output folder is not empty, and provdoc did not make it.',
      'Give --out a new or empty folder. Files that you add after the first build are kept.',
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

/** A setting such as `CNAME`, or a loose file to serve, such as a search engine's verification. */
function isForHost(entry: Dirent): boolean {
  if (entry.name.startsWith('.')) return true;
  if (entry.isDirectory() || entry.name === 'index.html') return false;
  return ['', '.html', '.xml', '.txt', '.ico'].includes(path.extname(entry.name));
}

/** Refuses a new site that needs the place of something that is not among the `replaced` files. */
export function refuseClashes(folder: string, replaced: string[], stagingDir: string): void {
  const textOf = (file: string) =>
    lstatSync(file, { throwIfNoEntry: false })?.isFile() && readFileSync(file, 'latin1').trim();
  const isCopy = (entry: string) => {
    const text = unlessRefused(() => textOf(path.join(stagingDir, entry)));
    return typeof text === 'string' && text === textOf(path.join(folder, entry));
  };
  const problems = entriesToKeep(folder, replaced, stagingDir)
    .filter((entry) => occupantOf(stagingDir, entry) && !isCopy(entry))
    .map((entry) => ({
      file: displayPath(path.join(folder, entry)),
      message: 'The new site needs this path, and provdoc did not write what is here.',
      hint: 'Move or delete it. The output folder was left as it was.',
    }));
  if (problems.length > 0) throw new InputError(problems);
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
