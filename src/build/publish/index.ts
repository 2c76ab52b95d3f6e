import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { isSystemError } from '../../input/sources/refusals.ts';
import { InputError, type Warn } from '../../model/problem.ts';
import { filesBelow } from '../folders.ts';
import {
  approveReplacing,
  locateOutputFolder,
  type OutputTarget,
  refuseClashes,
} from './output-folder.ts';
import { ownFilesOf, writeMarker } from './own-files.ts';
import { openStagingArea } from './staging-area.ts';
import { settleSwap, swapIn } from './swap.ts';

interface Target extends OutputTarget {
  marker: object;
  warn: Warn;
  /** What the new site takes over from the old one, which no other build can change meanwhile. */
  inherit?: (oldFiles: string[]) => { files: string[]; marker: object };
}

/**
 * Has `fill` write a site into an empty staging folder and, if it returns true, puts that in the
 * place of the old site, among the user's files. The output never holds part of a site, whatever happens.
 * Returns what `fill` did. Leftovers are warned of only afterwards, so that they cannot fail a strict build.
 */
export async function publishFolder(
  target: Target,
  fill: (stagingDir: string) => Promise<boolean>,
): Promise<boolean> {
  async function explainingFailure<T>(step: () => T | Promise<T>): Promise<T> {
    try {
      return await step();
    } catch (cause) {
      if (!isSystemError(cause)) throw cause;
      const message = `The output folder cannot be written: ${cause.message}`;
      const hint = 'You must be able to write to it and to its parent, on a disk with free space.';
      throw new InputError({ file: target.outDir, message, hint }, { cause });
    }
  }

  const folder = await explainingFailure(() => locateOutputFolder(target));
  const area = await explainingFailure(() => openStagingArea(folder));
  const stagingDir = path.join(area.dir, 'site');
  // Checked on each turn: a build is long, and the folder may gain someone's files meanwhile.
  const inTurn = (action: () => void) =>
    area.inTurn(() => {
      settleSwap(folder, area.newTrashPath);
      approveReplacing(folder, target.outDir);
      action();
    });
  function replaceSite(files: string[]): void {
    const old = ownFilesOf(folder);
    // Without a list, what is in the place of a new file counts as its older version.
    refuseClashes(folder, old.isListed ? old.files : [...old.files, ...files], stagingDir);
    const kept = target.inherit?.(old.files);
    writeMarker(stagingDir, { ...target.marker, ...kept?.marker }, files.concat(kept?.files ?? []));
    swapIn(stagingDir, folder, area.newTrashPath);
  }
  try {
    await explainingFailure(() => inTurn(() => mkdirSync(stagingDir)));
    if (!(await fill(stagingDir))) return false;
    const files = await explainingFailure(() => filesBelow(stagingDir));
    await explainingFailure(() => inTurn(() => replaceSite(files)));
    return true;
  } finally {
    await area.remove(target.warn);
  }
}
