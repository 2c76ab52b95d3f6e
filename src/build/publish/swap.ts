import { chmodSync, constants, cpSync, existsSync, lstatSync, renameSync } from 'node:fs';
import path from 'node:path';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { KEPT_NAMES } from './output-folder.ts';

/** Gives a new path beside the output folder. What is put there is deleted when the build ends. */
type NewTrashPath = () => string;

/** Puts the new site, with the kept files, in the place of the old one, or else changes nothing. */
export function swapIn(stagingDir: string, folder: string, newTrashPath: NewTrashPath): void {
  settleSwap(folder, newTrashPath);
  const previous = previousSiteOf(folder);
  const done: [from: string, to: string][] = [];
  function move(from: string, to: string): void {
    renameSync(from, to);
    done.push([from, to]);
  }
  try {
    if (existsSync(folder)) move(folder, previous);
    move(stagingDir, folder);
    settleSwap(folder, newTrashPath, move);
  } catch (error) {
    for (const [from, to] of done.reverse()) renameSync(to, from);
    throw error;
  }
}

/** Ends a swap, this build's or a killed one's: undoes it unless the new site got into place. */
export function settleSwap(
  folder: string,
  newTrashPath: NewTrashPath,
  move: (from: string, to: string) => void = renameSync,
): void {
  const previous = previousSiteOf(folder);
  if (!existsSync(previous)) return;
  if (!existsSync(path.join(folder, SITE_MARKER))) {
    move(previous, folder);
    return;
  }
  for (const name of KEPT_NAMES) {
    const [from, to] = [path.join(previous, name), path.join(folder, name)];
    if (!lstatSync(from, { throwIfNoEntry: false }) || existsSync(to)) continue;
    try {
      move(from, to);
    } catch {
      // A folder that we cannot write to cannot be moved, as with a `.well-known` that root made.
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

/** Node cannot exchange two folders in one step, so the old site waits here between two renames. */
function previousSiteOf(folder: string): string {
  return path.join(path.dirname(folder), `.${path.basename(folder)}.provdoc-previous`);
}
