import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import type { Warn } from '../../model/problem.ts';
import { clearAway, emptyQuickly } from '../folders.ts';
import { ageOf, isInUse, ownerTag } from './owner.ts';

/** A claim this old was left by a build whose end cannot be seen, as on another machine. */
const longestTurnMilliseconds = 60_000;

/** What follows the prefix in the name of an area, of its trash, or of a lock of provdoc 0.1. */
const temporaryName = /^([0-9a-f]{8}-\d+-\w{6}(-\d+)?|lock)$/;

/**
 * Makes one build's private folder beside the output folder, and so on its file system. Its name
 * says which process owns it, so that the next build can clear away that of a killed one.
 */
export function openStagingArea(outputFolder: string) {
  const [parent, prefix] = [path.dirname(outputFolder), `.${path.basename(outputFolder)}.provdoc-`];
  mkdirSync(parent, { recursive: true });
  const areas = () =>
    readdirSync(parent)
      .filter((name) => name.startsWith(prefix) && temporaryName.test(name.slice(prefix.length)))
      .map((name) => path.join(parent, name));
  function clearFolders(isOwn: (other: string) => boolean, warn?: Warn): void {
    for (const other of areas()) if (isOwn(other) || !isInUse(other)) clearAway(other, warn);
  }
  clearFolders(() => false);
  const dir = mkdtempSync(path.join(parent, prefix + ownerTag));
  const isOwn = (other: string) => other.startsWith(dir);
  const stopListening = onExit(() => clearFolders(isOwn));
  let trashCount = 0;
  writeFileSync(path.join(dir, 'whole'), '');

  const claimOf = (area: string) => path.join(area, '.provdoc-turn');
  const isRival = (area: string) =>
    area !== dir && ageOf(claimOf(area)) < longestTurnMilliseconds && isInUse(area);

  return {
    dir,
    /** Beside the area, because a read-only folder can be renamed but not moved into another. */
    newTrashPath: () => `${dir}-${++trashCount}`,
    /**
     * Runs a short action while no other build of this folder runs one. Each claims the turn in its
     * own area and then looks for other claims, so of two at once at least one sees the other. One
     * shared lock would not do: two builds that both find it stale can each remove the other's.
     */
    async inTurn(action: () => void): Promise<void> {
      for (;;) {
        writeFileSync(claimOf(dir), '');
        try {
          // This fails if the area was deleted meanwhile, which keeps a partial site from going out.
          statSync(path.join(dir, 'whole'));
          if (!areas().some(isRival)) {
            action();
            return;
          }
        } finally {
          rmSync(claimOf(dir), { force: true });
        }
        await setTimeout(Math.random() * 40);
      }
    },
    async remove(warn: Warn): Promise<void> {
      if (existsSync(parent)) await Promise.allSettled(areas().filter(isOwn).map(emptyQuickly));
      stopListening();
      if (existsSync(parent)) clearFolders(isOwn, warn);
    },
  };
}
