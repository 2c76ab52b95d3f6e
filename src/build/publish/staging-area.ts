import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { onExit } from 'signal-exit';
import type { Warn } from '../../model/problem.ts';
import { clearAway } from '../leftovers.ts';

// A process id says nothing on another machine, and may be reused on this one, so age also counts.
const LONGEST_BUILD_MS = 24 * 60 * 60 * 1000;
/** A turn is a few renames, so a lock this old was left by a killed build. */
const LONGEST_TURN_MS = 5000;

const HOST = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const OWNER = /^(?<host>[0-9a-f]{8})-(?<pid>\d+)-\w{6}(-\d+)?$/;

/**
 * Makes one build's private folder beside the output folder, and so on its file system. Its name
 * says which process owns it, so that the next build can clear away that of a killed one.
 */
export function openStagingArea(outputFolder: string) {
  const [parent, prefix] = [path.dirname(outputFolder), `.${path.basename(outputFolder)}.provdoc-`];
  mkdirSync(parent, { recursive: true });
  function clearFolders(isOwn: (other: string) => boolean, warn?: Warn): void {
    for (const name of readdirSync(parent).filter((entry) => entry.startsWith(prefix))) {
      const other = path.join(parent, name);
      if (isOwn(other) || isAbandoned(other, name.slice(prefix.length))) clearAway(other, warn);
    }
  }
  clearFolders(() => false);
  const dir = mkdtempSync(path.join(parent, `${prefix}${HOST}-${process.pid}-`));
  const isOwn = (other: string) => other.startsWith(dir);
  const stopListening = onExit(() => clearFolders(isOwn));
  let trashCount = 0;
  writeFileSync(path.join(dir, 'whole'), '');

  return {
    dir,
    /** Beside the area, because a read-only folder can be renamed but not moved into another. */
    newTrashPath: () => `${dir}-${++trashCount}`,
    /** Runs a short action while no other build of this folder runs one. */
    async inTurn(action: () => void): Promise<void> {
      // Loaded late, as it listens for signals, which then wait for synchronous work to end.
      const { default: lockfile } = await import('proper-lockfile');
      const unlock = await lockfile.lock(outputFolder, {
        lockfilePath: path.join(parent, `${prefix}lock`),
        realpath: false,
        stale: LONGEST_TURN_MS,
        retries: { retries: 1000, factor: 1, minTimeout: 20, randomize: true },
      });
      try {
        // This fails if the area was deleted meanwhile, which keeps a partial site from going out.
        statSync(path.join(dir, 'whole'));
        action();
      } finally {
        await unlock();
      }
    },
    remove(warn: Warn): void {
      stopListening();
      if (existsSync(parent)) clearFolders(isOwn, warn);
    },
  };
}

function isAbandoned(dir: string, suffix: string): boolean {
  const owner = OWNER.exec(suffix)?.groups;
  const changed = statSync(dir, { throwIfNoEntry: false })?.ctimeMs;
  if (!owner || !changed) return false;
  if (Date.now() - changed > LONGEST_BUILD_MS) return true;
  try {
    // Signal 0 sends nothing; it only asks whether the process exists.
    return owner.host === HOST && !process.kill(Number(owner.pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EPERM';
  }
}
