import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { SourceFile } from '../../model/source-file.ts';
import { isVersion } from '../../model/version.ts';
import { readText } from './files.ts';
import { type Folder, pathsIn } from './folder.ts';
import type { ReleaseFiles } from './source.ts';

/** How messages name the file or folder at an absolute path. */
export type Labeller = (path: string) => string;

/** What the folders above some files say about them. */
export type PathHints = Pick<ReleaseFiles, 'likelyProvider' | 'version'>;

/** As in Kubernetes, Azure and Google Cloud: `v1`, `v1beta1`, `v20240601preview`, `v1p1beta1`. */
const apiVersion = /^v\d[a-z\d_]*$/i;
const schemaFile = /^schemas?\.(json|ya?ml)$/i;
const namesNoProvider = /^(schemas?|crds?|manifests|releases|versions)?$/i;

/** Divides a folder into releases: it is a provider, a collection of providers, or one release. */
export function releasesIn(folder: Folder, labelOf: Labeller): ReleaseFiles[] {
  if (isProvider(folder)) return providerReleases(folder, labelOf);
  const hints = hintsOf(folder.path, folder.files);
  if (!hints.version && isCollection(folder)) return collectionReleases(folder, labelOf);
  return [{ ...wholeFolder(folder, labelOf), ...hints }];
}

/** Reads `…/<provider>/<version>` from the path of a folder that holds these files. */
export function hintsOf(path: string, files: string[]): PathHints {
  const name = basename(path);
  // A bare number, as in `/builds/4711/`, is more often something else than a version.
  if (!isVersionFolder({ name, files }) || !/^(v|\d+[.!])/i.test(name)) return {};
  return { version: name, likelyProvider: providerNamedBy(basename(dirname(path))) };
}

/** The paths of the version folders that hold nothing to read, beside others that do. */
export function barrenVersionsOf({ path, folders, barren }: Folder): string[] {
  if (!folders.some(isVersionFolder)) return [];
  return barren
    .filter((name) => isVersionFolder({ name, files: [] }))
    .map((name) => join(path, name));
}

export function sourceFile(location: string, path: string, label: string): SourceFile {
  return {
    path,
    label,
    text: () => readText(location, label),
    bytes: () => readFileSync(location),
  };
}

export function wholeFolder(folder: Folder, labelOf: Labeller): ReleaseFiles {
  const files = pathsIn(folder).map((path) => {
    const location = join(folder.path, path);
    return sourceFile(location, path, labelOf(location));
  });
  return { label: labelOf(folder.path), files };
}

/** An API version is a part of one release, unless it has a whole schema of its own. */
function isVersionFolder({ name, files }: Pick<Folder, 'name' | 'files'>): boolean {
  return isVersion(name) && (!apiVersion.test(name) || holdsSchema(files));
}

function holdsSchema(files: string[]): boolean {
  return files.some((name) => schemaFile.test(name));
}

function providerNamedBy(folderName: string): string | undefined {
  return namesNoProvider.test(folderName) ? undefined : folderName;
}

/** Some SDKs have modules named `latest`. */
function isProvider({ folders, isPackage }: Folder): boolean {
  return folders.some((child) => isVersionFolder(child) || (!isPackage && child.name === 'latest'));
}

function isCollection(folder: Folder): boolean {
  const children = folder.folders.filter(({ name }) => name !== 'examples');
  // No SDK has version folders, so beside them a package.json is a stray file.
  if (children.some(({ folders }) => folders.some(isVersionFolder))) return true;
  if (folder.isPackage) return false;
  if (children.some((child) => isProvider(child) || holdsSchema(child.files))) return true;
  return children.filter(isSdkRoot).length > 1;
}

function isSdkRoot({ isPackage, files }: Folder): boolean {
  return isPackage && (!files.includes('__init__.py') || files.includes('_utilities.py'));
}

function providerReleases(folder: Folder, labelOf: Labeller): ReleaseFiles[] {
  const releases = folder.folders.map((child) => ({
    ...wholeFolder(child, labelOf),
    likelyProvider: providerNamedBy(folder.name),
    // `latest` is the address of whichever release is newest, so it cannot label one.
    version: child.name === 'latest' ? undefined : child.name,
    incidental: !isVersion(child.name),
  }));
  return [...releases, ...looseFiles(folder, labelOf)];
}

function collectionReleases(folder: Folder, labelOf: Labeller): ReleaseFiles[] {
  const releases = folder.folders.flatMap((child) => {
    const own = isProvider(child)
      ? providerReleases(child, labelOf)
      : [{ ...wholeFolder(child, labelOf), incidental: !holdsSchema(child.files) }];
    return own.map((release) => ({ ...release, provider: child.name }));
  });
  return [...releases, ...looseFiles(folder, labelOf)];
}

function looseFiles(folder: Folder, labelOf: Labeller): ReleaseFiles[] {
  if (folder.files.length === 0) return [];
  return [{ ...wholeFolder({ ...folder, folders: [] }, labelOf), incidental: true }];
}
