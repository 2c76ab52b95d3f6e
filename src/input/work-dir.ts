import { accessSync, constants, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { lazy } from '../model/maps.ts';

/** Where caches and downloads go. A checkout may be read-only, and so may a container's home. */
export function workDirOf(cwd: string): string {
  const usual = resolve(cwd, '.provdoc');
  if (canWrite(usual)) return usual;
  const shared = resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'provdoc');
  return canWrite(shared) ? shared : temporaryDir();
}

const temporaryDir = lazy(() => {
  const dir = mkdtempSync(join(tmpdir(), 'provdoc-'));
  process.once('exit', () => rmSync(dir, { recursive: true, force: true }));
  return dir;
});

function canWrite(dir: string): boolean {
  if (!existsSync(dir) && dirname(dir) !== dir) return canWrite(dirname(dir));
  try {
    accessSync(dir, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
