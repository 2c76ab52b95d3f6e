import { createHash, randomInt } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onInterruption } from '../interruption.ts';

// A process id says nothing on another machine, and may be reused on this one, so age also counts.
const LONGEST_BUILD_MS = 24 * 60 * 60 * 1000;
const LONGEST_TURN_MS = 30_000;

const HOST = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const OWNER = /^(?<host>[0-9a-f]{8})-(?<pid>\d+)-\w{6}$/;

/**
 * One build's private folder beside the output folder, and so on its file system. Its name says
 * which process owns it, so that a killed build blocks nobody and the next one can clear it away.
 */
export class StagingArea {
  readonly dir: string;
  readonly #prefix: string;
  readonly #stopListening: () => void;

  constructor(outputFolder: string) {
    const parent = path.dirname(outputFolder);
    mkdirSync(parent, { recursive: true });
    this.#prefix = `.${path.basename(outputFolder)}.provdoc-`;
    this.dir = mkdtempSync(path.join(parent, `${this.#prefix}${HOST}-${process.pid}-`));
    this.#stopListening = onInterruption(() => rmSync(this.dir, { recursive: true, force: true }));
  }

  /** Readies the area for `inTurn`, and clears away those of builds that died. */
  async open(): Promise<void> {
    writeFileSync(path.join(this.dir, 'waiting'), '');
    for (const { dir, dead } of this.#others()) {
      if (dead || ageOf(dir) > LONGEST_BUILD_MS) await removeFolder(dir);
    }
  }

  /**
   * Runs a short action while no other build of this folder runs one. Each build raises its own
   * flag before it looks for others, so there is no shared lock that a killed build could leave.
   */
  async inTurn(action: () => void): Promise<void> {
    const lowered = path.join(this.dir, 'waiting');
    const raised = path.join(this.dir, 'turn');
    for (;;) {
      // This fails if the area was deleted meanwhile, which keeps a partial site from going out.
      renameSync(lowered, raised);
      try {
        const taken = this.#others().some(
          ({ dir, dead }) => !dead && ageOf(path.join(dir, 'turn')) < LONGEST_TURN_MS,
        );
        if (!taken) {
          action();
          return;
        }
      } finally {
        renameSync(raised, lowered);
      }
      await sleep(randomInt(5, 50));
    }
  }

  async remove(): Promise<void> {
    await removeFolder(this.dir).finally(this.#stopListening);
  }

  #others(): { dir: string; dead: boolean }[] {
    const parent = path.dirname(this.dir);
    return readdirSync(parent).flatMap((name) => {
      const dir = path.join(parent, name);
      if (dir === this.dir || !name.startsWith(this.#prefix)) return [];
      const owner = OWNER.exec(name.slice(this.#prefix.length))?.groups;
      return owner ? [{ dir, dead: owner.host === HOST && !isRunning(Number(owner.pid)) }] : [];
    });
  }
}

async function removeFolder(dir: string): Promise<void> {
  await rm(dir, { recursive: true, force: true, maxRetries: 3 });
}

/** Milliseconds since the file was made or renamed; infinite if it is not there. */
function ageOf(file: string): number {
  return Date.now() - (statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? -Infinity);
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing; it only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
