import { existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { compareNames } from '../../../model/order.ts';
import { isIgnoredName, isWithin } from '../files.ts';
import { SITE_MARKER } from '../site-marker.ts';

/** Test data, tools, build output and other people's code. */
const foreignFolder =
  /^(_.*|(.*[-_])?(tests?|testdata|testing|e2e|fixtures?)|vendor([-_].*)?|third[-_]?party|external|upstream|venv|hack|dist|bin|target)$/i;

export function isForeignName(name: string): boolean {
  return foreignFolder.test(name);
}

export function liesInForeignFolder(path: string): boolean {
  return path.split('/').slice(0, -1).some(isForeignName);
}

/** What is at a path of a repository. A link that leads out of it counts as nothing. */
function statsOf(root: string, path: string): Stats | undefined {
  const location = join(root, path);
  if (!existsSync(location)) return undefined;
  return isWithin(realpathSync(root), realpathSync(location)) ? statSync(location) : undefined;
}

export function hasFile(root: string, path: string): boolean {
  return statsOf(root, path)?.isFile() ?? false;
}

export function hasFolder(root: string, path: string): boolean {
  return statsOf(root, path)?.isDirectory() ?? false;
}

/** The paths, from the root, of the files in a folder and in the subfolders that `enters` accepts. */
export function filesBelow(
  root: string,
  folder: string,
  enters: (name: string) => boolean = () => true,
): string[] {
  function walk(path: string, ancestors: string[]): string[] {
    const realPath = realpathSync(join(root, path));
    const entries = readdirSync(realPath, { withFileTypes: true });
    if (ancestors.includes(realPath) || entries.some(({ name }) => name === SITE_MARKER)) return [];
    return entries
      .sort((left, right) => compareNames(left.name, right.name))
      .flatMap((entry) => {
        if (isIgnoredName(entry.name)) return [];
        const entryPath = posix.join(path, entry.name);
        const target = entry.isSymbolicLink() ? statsOf(root, entryPath) : entry;
        if (target?.isFile()) return [entryPath];
        const isEntered = target?.isDirectory() && enters(entry.name);
        return isEntered ? walk(entryPath, [...ancestors, realPath]) : [];
      });
  }
  return hasFolder(root, folder) ? walk(folder, []) : [];
}

export function filesIn(root: string, folder: string): string[] {
  return filesBelow(root, folder, () => false);
}

/** The files of a folder, apart from test data and other people's code. */
export function ownFilesBelow(root: string, folder = ''): string[] {
  return filesBelow(root, folder, (name) => !isForeignName(name));
}
