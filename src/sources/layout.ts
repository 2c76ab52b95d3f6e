import { join } from 'node:path';
import type { SourceFile } from '../model/source-file.ts';
import { isVersion } from '../model/version.ts';
import { displayPath, readText } from './files.ts';
import type { Folder } from './folder.ts';
import type { ReleaseFiles } from './source.ts';

/** Divides a folder into releases: it is a provider, a collection of providers, or one release. */
export function releasesIn(folder: Folder): ReleaseFiles[] {
  const version = versionOfFolder(folder.name);
  if (hasVersionFolders(folder)) return providerReleases(folder);
  if (!version && folder.folders.some(isProviderFolder)) return collectionReleases(folder);
  return [{ ...wholeFolder(folder), version }];
}

/** A bare number, as in `/builds/4711/`, is more often something else than a version. */
export function versionOfFolder(name: string): string | undefined {
  return isVersion(name) && /^(v|\d+[.!])/i.test(name) ? name : undefined;
}

export function sourceFile(root: string, path: string): SourceFile {
  const file = join(root, path);
  return { path, label: displayPath(file), text: () => readText(file) };
}

function hasVersionFolders(folder: Folder): boolean {
  return folder.folders.some(({ name }) => isVersion(name) || name === 'latest');
}

function isProviderFolder(folder: Folder): boolean {
  return hasVersionFolders(folder) || folder.files.some((name) => /^schemas?\.\w+$/i.test(name));
}

function providerReleases(folder: Folder): ReleaseFiles[] {
  const releases = folder.folders.map((child) => ({
    ...wholeFolder(child),
    // `latest` is the address of whichever release is newest, so it cannot label one.
    version: child.name === 'latest' ? undefined : child.name,
    incidental: !isVersion(child.name),
  }));
  return [...releases, ...looseFiles(folder)];
}

function collectionReleases(folder: Folder): ReleaseFiles[] {
  const releases = folder.folders.flatMap((child) => {
    const own = hasVersionFolders(child)
      ? providerReleases(child)
      : [{ ...wholeFolder(child), incidental: !isProviderFolder(child) }];
    return own.map((release) => ({ ...release, provider: child.name }));
  });
  return [...releases, ...looseFiles(folder)];
}

function looseFiles(folder: Folder): ReleaseFiles[] {
  if (folder.files.length === 0) return [];
  return [{ ...wholeFolder({ ...folder, folders: [] }), incidental: true }];
}

function wholeFolder(folder: Folder): ReleaseFiles {
  const files = pathsIn(folder).map((path) => sourceFile(folder.path, path));
  return { label: displayPath(folder.path), files };
}

function pathsIn({ files, folders }: Folder): string[] {
  const nested = folders.flatMap((child) => pathsIn(child).map((path) => `${child.name}/${path}`));
  return [...files, ...nested];
}
