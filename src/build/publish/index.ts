import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { InputError, type Warn } from '../../model/problem.ts';
import { approveReplacing, locateOutputFolder, type OutputTarget } from './output-folder.ts';
import { openStagingArea } from './staging-area.ts';
import { settleSwap, swapIn } from './swap.ts';

/**
 * Has `fill` write a site into an empty staging folder and, if it returns true, puts that in the
 * place of the output folder. The output never holds part of a site, whatever happens.
 * Returns that choice. `warn` hears of leftovers only after it, so that they cannot sway it.
 */
export async function publishFolder(
  target: OutputTarget & { marker: object; warn: Warn },
  fill: (stagingDir: string) => Promise<boolean>,
): Promise<boolean> {
  async function explainingFailure<T>(step: () => T | Promise<T>): Promise<T> {
    try {
      return await step();
    } catch (cause) {
      // The error of a lock that never came free has only `file`.
      if (!(cause instanceof Error && ('syscall' in cause || 'file' in cause))) throw cause;
      const message = `The output folder cannot be written: ${cause.message}`;
      const hint = 'You must be able to write to it and to its parent, on a disk with free space.';
      throw new InputError({ file: target.outDir, message, hint }, { cause });
    }
  }

  const folder = await explainingFailure(() => locateOutputFolder(target));
  const area = await explainingFailure(() => openStagingArea(folder));
  const stagingDir = path.join(area.dir, 'site');
  try {
    await explainingFailure(async () => {
      await area.inTurn(() => {
        settleSwap(folder, area.newTrashPath);
        approveReplacing(folder, target.outDir);
      });
      mkdirSync(stagingDir);
    });
    if (!(await fill(stagingDir))) return false;
    await explainingFailure(async () => {
      writeFileSync(path.join(stagingDir, SITE_MARKER), `${JSON.stringify(target.marker)}\n`);
      await area.inTurn(() => {
        // A build is long, and the folder may have gained someone's files meanwhile.
        approveReplacing(folder, target.outDir);
        swapIn(stagingDir, folder, area.newTrashPath);
      });
    });
    return true;
  } finally {
    area.remove(target.warn);
  }
}
