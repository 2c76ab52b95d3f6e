import {
  chmodSync,
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  renameSync,
} from 'node:fs';
import path from 'node:path';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { entriesToKeep, occupantOf, ownFilesOf } from './own-files.ts';

/** Gives a new path beside the output folder. What is put there is deleted when the build ends. */
type NewTrashPath = () => string;

/** Puts the new site, with the user's files, in the place of the old one, or else changes nothing. */
export function swapIn(stagingDir: string, folder: string, newTrashPath: NewTrashPath): void {
  const previous = previousSiteOf(folder);
  const done: [from: string, to: string][] = [];
  function move(from: string, to: string): void {
    rename(from, to);
    done.push([from, to]);
  }
  try {
    if (existsSync(folder)) move(folder, previous);
    move(stagingDir, folder);
    settleSwap(folder, newTrashPath, move);
  } catch (error) {
    for (const [from, to] of done.reverse()) rename(to, from);
    throw error;
  }
}

/** Ends a swap, this build's or a killed one's: undoes it unless the new site got into place. */
export function settleSwap(folder: string, newTrashPath: NewTrashPath, move = rename): void {
  const previous = previousSiteOf(folder);
  if (!existsSync(previous)) return;
  if (!existsSync(path.join(folder, SITE_MARKER))) {
    move(previous, folder);
    return;
  }
  // What the new site lists and lacks, it takes over from the old one.
  const listed = new Set(ownFilesOf(folder).files);
  const replaced = ownFilesOf(previous).files.filter(
    (file) => !listed.has(file) || existsSync(path.join(folder, file)),
  );
  for (const entry of entriesToKeep(previous, replaced, folder)) {
    if (occupantOf(folder, entry)) continue;
    const [from, to] = [path.join(previous, entry), path.join(folder, entry)];
    mkdirSync(path.dirname(to), { recursive: true });
    try {
      move(from, to);
    } catch {
      // Another user's folder cannot be moved, as with a `.well-known` that root made.
      const copy = newTrashPath();
      // Without a filter, Node 24 aborts at a folder that it cannot read.
      cpSync(from, copy, { recursive: true, verbatimSymlinks: true, filter: () => true });
      const stats = lstatSync(copy);
      if (stats.isDirectory()) chmodSync(copy, stats.mode | constants.S_IWUSR);
      move(copy, to);
    }
  }
  // Deleting it where it is could be cut short, and the rest later be taken for a whole site.
  move(previous, newTrashPath());
}

/** Only a folder that can be written to can be moved into another, so its owner lends it that right. */
function rename(from: string, to: string): void {
  const stats = lstatSync(from);
  const staysInPlace = path.dirname(from) === path.dirname(to);
  const lends = !staysInPlace && stats.isDirectory() && !(stats.mode & constants.S_IWUSR);
  if (lends) chmodSync(from, stats.mode | constants.S_IWUSR);
  try {
    renameSync(from, to);
  } finally {
    if (lends) chmodSync(existsSync(from) ? from : to, stats.mode);
  }
}

/** Node cannot exchange two folders in one step, so the old site waits here between two renames. */
function previousSiteOf(folder: string): string {
  return path.join(path.dirname(folder), `.${path.basename(folder)}.provdoc-previous`);
}
