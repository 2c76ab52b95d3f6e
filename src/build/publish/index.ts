import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { InputError } from '../../model/problem.ts';
import {
  approveReplacing,
  KEPT_NAMES,
  locateOutputFolder,
  type OutputTarget,
} from './output-folder.ts';
import { openStagingArea } from './staging-area.ts';

/**
 * Has `fill` write a site into an empty staging folder and, if it returns true, puts that in the
 * place of the output folder. The output never holds part of a site, whatever happens.
 */
export async function publishFolder(
  target: OutputTarget & { marker: object },
  fill: (stagingDir: string) => Promise<boolean>,
): Promise<void> {
  async function explainingFailure<T>(step: () => T | Promise<T>): Promise<T> {
    try {
      return await step();
    } catch (cause) {
      // The error of a lock that never came free has only `file`.
      if (!(cause instanceof Error && ('syscall' in cause || 'file' in cause))) throw cause;
      const message = `The output folder cannot be written: ${cause.message}`;
      const hint = 'Give --out a folder whose parent you can write to, on a disk with free space.';
      throw new InputError({ file: target.outDir, message, hint }, { cause });
    }
  }

  const folder = await explainingFailure(() => locateOutputFolder(target));
  const area = await explainingFailure(() => openStagingArea(folder));
  const stagingDir = path.join(area.dir, 'site');
  try {
    await explainingFailure(async () => {
      await area.inTurn(() => {
        settleSwap(folder, area.dir);
        approveReplacing(folder, target.outDir);
      });
      mkdirSync(stagingDir);
    });
    if (!(await fill(stagingDir))) return;
    await explainingFailure(async () => {
      writeFileSync(path.join(stagingDir, SITE_MARKER), `${JSON.stringify(target.marker)}\n`);
      await area.inTurn(() => {
        // A build is long, and the folder may have gained someone's files meanwhile.
        approveReplacing(folder, target.outDir);
        swapIn(stagingDir, folder, area.dir);
      });
    });
  } finally {
    area.remove();
  }
}

/** Node cannot exchange two folders in one step, so the old site waits here between two renames. */
function previousSiteOf(folder: string): string {
  return path.join(path.dirname(folder), `.${path.basename(folder)}.provdoc-previous`);
}

function swapIn(stagingDir: string, folder: string, trashDir: string): void {
  settleSwap(folder, trashDir);
  try {
    if (existsSync(folder)) renameSync(folder, previousSiteOf(folder));
    renameSync(stagingDir, folder);
  } finally {
    settleSwap(folder, trashDir);
  }
}

/** Ends a swap, this build's or a killed one's: undoes it unless the new site got into place. */
function settleSwap(folder: string, trashDir: string): void {
  const previous = previousSiteOf(folder);
  if (!existsSync(previous)) return;
  if (!existsSync(path.join(folder, SITE_MARKER))) {
    renameSync(previous, folder);
    return;
  }
  for (const name of KEPT_NAMES) {
    const [from, to] = [path.join(previous, name), path.join(folder, name)];
    if (lstatSync(from, { throwIfNoEntry: false }) && !existsSync(to)) renameSync(from, to);
  }
  // Deleting it where it is could be cut short, and the rest later be taken for a whole site.
  renameSync(previous, path.join(mkdtempSync(path.join(trashDir, 'old-')), 'site'));
}
