import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { compareNames } from '../../model/order.ts';
import { isIgnoredName } from './files.ts';
import { terraformDocsOf } from './repository/docs.ts';
import { SITE_MARKER } from './site-marker.ts';
import type { SourceContext } from './source.ts';

/** A folder, cut down to the files that a reader might want and the subfolders that hold some. */
export interface Folder {
  name: string;
  path: string;
  /** Whether it is the root of an npm or Python package, or a module of the latter. */
  isPackage: boolean;
  /** Whether it has a Terraform provider's docs, which can stand in for a schema. */
  hasDocs: boolean;
  files: string[];
  folders: Folder[];
  /** The names of the subfolders that hold none. */
  barren: string[];
  /** The names of those files and folders that are symbolic links. */
  links: string[];
}

const packageMarker =
  /^(package\.json|pulumi-plugin\.json|pyproject\.toml|setup\.py|__init__\.py)$|\.dist-info$/;

export async function scanFolder(
  path: string,
  context: Pick<SourceContext, 'isCandidateFile'>,
  ancestors: string[] = [],
): Promise<Folder> {
  const realPath = await realpath(path);
  const entries = await readdir(path, { withFileTypes: true });
  const isPackage = entries.some(({ name }) => packageMarker.test(name));
  const folder: Folder = {
    name: basename(path),
    path,
    isPackage,
    hasDocs: false,
    files: [],
    folders: [],
    barren: [],
    links: [],
  };
  // A built site holds JSON files of its own, and may lie inside the folder that is read.
  const isBuiltSite = entries.some(({ name }) => name === SITE_MARKER);
  if (isBuiltSite || ancestors.includes(realPath)) return folder;
  folder.hasDocs =
    entries.some(({ name }) => name === 'docs' || name === 'website') &&
    terraformDocsOf(path) !== undefined;

  for (const entry of entries.sort((left, right) => compareNames(left.name, right.name))) {
    const entryPath = join(path, entry.name);
    const target = entry.isSymbolicLink() ? await stat(entryPath).catch(() => entry) : entry;
    if (target.isDirectory()) {
      if (isIgnoredName(entry.name)) continue;
      const isAlias = entry.name === 'latest' && entry.isSymbolicLink();
      if (isAlias && dirname(await realpath(entryPath)) === realPath) continue;
      const child = await scanFolder(entryPath, context, [...ancestors, realPath]);
      if (isEmpty(child)) {
        folder.barren.push(entry.name);
        continue;
      }
      folder.folders.push(child);
    } else {
      // A dangling link stays in the list, so that reading it reports the missing file.
      const isFile = target.isFile() || target.isSymbolicLink();
      if (!isFile || !context.isCandidateFile(entry.name)) continue;
      folder.files.push(entry.name);
    }
    if (entry.isSymbolicLink()) folder.links.push(entry.name);
  }
  return folder;
}

export function isEmpty({ files, folders, hasDocs }: Folder): boolean {
  return files.length === 0 && folders.length === 0 && !hasDocs;
}

/** A folder and all below it. */
export function foldersIn(folder: Folder): Folder[] {
  return [folder, ...folder.folders.flatMap(foldersIn)];
}

/** Every file below a folder, relative to it. */
export function pathsIn({ files, folders }: Folder): string[] {
  const nested = folders.flatMap((child) => pathsIn(child).map((path) => `${child.name}/${path}`));
  return [...files, ...nested];
}
