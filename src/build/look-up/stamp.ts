import { readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { isIgnoredName } from '../../input/sources/files.ts';
import { unlessRefused } from '../../input/sources/refusals.ts';
import { SITE_MARKER } from '../../input/sources/site-marker.ts';
import { stateOf } from '../cache/file-digests.ts';
import { digestOf } from '../cache/work-files.ts';

/** Half of an SDK's files, and no reader's. */
const sourceMap = /\.(?:js|d\.ts)\.map$/;

/**
 * Changes when a file at or below these paths comes, goes or is written. It opens no file. Nothing,
 * when that cannot be told: a path is a pipe, or is out of reach.
 */
export function stampOf(paths: string[]): string | undefined {
  const states: string[] = [];
  const entered = new Set<string>();

  function visit(path: string, isSkipped = false): boolean {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) {
      if (stats) states.push(`${path} ${stateOf(stats)}`);
      return stats?.isFile() ?? true;
    }
    // A link may lead back to a folder above it.
    const identity = `${stats.dev} ${stats.ino}`;
    if (isSkipped) return true;
    states.push(path, identity);
    if (entered.has(identity)) return true;
    entered.add(identity);
    const names = readdirSync(path);
    if (names.includes(SITE_MARKER)) return true;
    for (const name of names)
      if (!sourceMap.test(name)) visit(path + sep + name, isIgnoredName(name));
    return true;
  }

  const isWhole = unlessRefused(() => paths.every((path) => visit(path)));
  return isWhole ? digestOf(states.join('\n')) : undefined;
}
