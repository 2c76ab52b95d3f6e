import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { hostname } from 'node:os';
import { unlessRefused } from '../../input/sources/refusals.ts';

// A process id says nothing on another machine, and may be reused on this one, so age also counts.
const longestRunMilliseconds = 24 * 60 * 60 * 1000;

const thisHost = hash('sha256', hostname()).slice(0, 8);
const ownerPattern = /-(?<host>[0-9a-f]{8})-(?<pid>\d+)-\w{6}(-\d+)?$/;

/** Ends the prefix of a temporary folder, so that others can tell whether its process still runs. */
export const ownerTag = `${thisHost}-${process.pid}-`;

export function isInUse(dir: string): boolean {
  const owner = ownerPattern.exec(dir)?.groups;
  if (!owner || ageOf(dir) > longestRunMilliseconds) return false;
  try {
    // Signal 0 sends nothing; it only asks whether the process exists.
    return owner.host !== thisHost || process.kill(Number(owner.pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** In milliseconds. Endless for what is gone or out of reach. */
export function ageOf(file: string): number {
  return unlessRefused(() => Date.now() - statSync(file).ctimeMs) ?? Infinity;
}
