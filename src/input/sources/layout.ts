import { basename, dirname, join } from 'node:path';
import { isVersion } from '../../model/version.ts';
import { isMarkdown } from '../file-names.ts';
import { resemblesDefinition } from '../readers/crd/recognise.ts';
import { isWithin, readText } from './files.ts';
import { type Folder, pathsIn } from './folder.ts';
import {
  companionsBeside,
  contentsOf,
  isProject,
  projectNameOf,
  withoutEcosystem,
} from './repository/index.ts';
import { isOwnName } from './repository/foreign.ts';
import { filesAt, type Labeller, manualAt, wholeFolder } from './source-files.ts';
import type { ReleaseFiles } from './source.ts';
import { moduleContentsOf } from './repository/terraform-module.ts';

/** What the folders above some files say about them. */
export type PathHints = Pick<ReleaseFiles, 'likelyProvider' | 'version'>;

/** As in Kubernetes, Azure and Google Cloud: `v1`, `v1beta1`, `v20240601preview`, `v1p1beta1`. */
const apiVersion = /^v\d[a-z\d_]*$/i;
const schemaFile = /^schemas?\.(json|ya?ml)$/i;
const namesNoProvider = /^(schemas?|crds?|manifests|releases|versions)?$/i;

/** Divides a folder into releases: it is a provider, a collection of providers, or one release. */
export function releasesIn(whole: Folder, labelOf: Labeller): ReleaseFiles[] {
  const hints = hintsOf(whole.path, whole.files);
  const repository = repositoryRelease(whole, labelOf) ?? moduleRelease(whole, labelOf);
  if (repository) return [withHints(repository, hints)];
  const folder = withoutForeignFolders(whole);
  if (isProvider(folder)) return providerReleases(folder, labelOf);
  if (!hints.version && isCollection(folder)) return collectionReleases(folder, labelOf);
  const charts = separateChartsIn(folder);
  if (charts.length > 0) {
    return charts.map((chart) => ({ ...plainRelease(chart, labelOf), incidental: true }));
  }
  return [withHints(plainRelease(folder, labelOf), hints)];
}

/** In a repository of charts, the only one or the one of a name. */
export function chartNamed(name: string, folder: Folder): Folder | undefined {
  if (isProject(folder.tree) && contentsOf(folder.tree, folder.name)) return undefined;
  const charts = separateChartsIn(withoutForeignFolders(folder));
  return charts.find((chart) => charts.length === 1 || chart.name === name);
}

/** The charts that are each a provider, and not a part of a project with CRDs of its own. */
function separateChartsIn(folder: Folder): Folder[] {
  const charts = chartsIn(folder);
  if (charts.length === 0 || charts.some(hasTemplatedDefinition)) return charts;
  return hasDefinitionOutside(folder, charts) ? [] : charts;
}

/** A repository of charts has them at its root or in `charts/`. A chart's own are its parts. */
function chartsIn(folder: Folder): Folder[] {
  const isChart = ({ files }: Folder) => files.includes('Chart.yaml');
  if (isChart(folder)) return [];
  const isShelf = (child: Folder) => /^(helm|charts)/.test(child.name) && !isChart(child);
  return folder.folders.flatMap((it) => (isShelf(it) ? it.folders : it)).filter(isChart);
}

/** Such a CRD can be read only as a part of its chart. */
function hasTemplatedDefinition(chart: Folder): boolean {
  return pathsIn(chart)
    .filter((path) => path.startsWith('templates/'))
    .some((path) => resemblesDefinition(path, readText(join(chart.path, path))));
}

function hasDefinitionOutside(folder: Folder, charts: Folder[]): boolean {
  return pathsIn(folder)
    .map((path) => join(folder.path, path))
    .filter((path) => !charts.some((chart) => isWithin(chart.path, path)))
    .some((path) => resemblesDefinition(path, readText(path)));
}

/** A folder that is known to be one release. */
export function oneRelease(folder: Folder, labelOf: Labeller): ReleaseFiles {
  return (
    repositoryRelease(folder, labelOf) ??
    moduleRelease(folder, labelOf) ??
    plainRelease(withoutForeignFolders(folder), labelOf)
  );
}

function repositoryRelease(folder: Folder, labelOf: Labeller): ReleaseFiles | undefined {
  const { path, tree } = folder;
  if (!isProject(tree) || holdsReleases(folder)) return undefined;
  const likelyProvider = projectNameOf(tree, nameOf(folder));
  const contents = contentsOf(tree, likelyProvider ?? '');
  if (!contents) return undefined;
  return {
    label: labelOf(path),
    files: filesAt(path, contents.files, labelOf),
    companions: filesAt(path, contents.companions, labelOf),
    manual: contents.companions.some(isMarkdown) ? undefined : manualAt(tree, labelOf),
    likelyProvider,
    tree,
    checkout: path,
  };
}

function moduleRelease(folder: Folder, labelOf: Labeller): ReleaseFiles | undefined {
  const { path, tree } = folder;
  const contents = holdsReleases(folder) ? undefined : moduleContentsOf(tree);
  if (!contents) return undefined;
  return {
    label: labelOf(path),
    files: filesAt(path, contents.files, labelOf),
    companions: filesAt(path, contents.companions, labelOf),
    manual: manualAt(tree, labelOf),
    likelyProvider: projectNameOf(tree, nameOf(folder)),
    isModule: true,
    checkout: path,
  };
}

function plainRelease(folder: Folder, labelOf: Labeller): ReleaseFiles {
  const { path, tree, hasDocs } = folder;
  const release = wholeFolder(folder, labelOf);
  const companions = filesAt(path, companionsBeside(tree, folder.files), labelOf);
  if (companions.length > 0) release.companions = companions;
  // Any other folder's docs may be about something else, and so may a README that stands alone.
  const isChart = tree.hasFile('Chart.yaml');
  const manual = isChart || isVersion(folder.name) ? manualAt(tree, labelOf) : undefined;
  const hasPages = manual?.files.some((it) => isMarkdown(it.path) && it.path.includes('/'));
  if (isChart || hasPages) release.manual = manual;
  if (!hasDocs) return release;
  return { ...release, likelyProvider: projectNameOf(tree, nameOf(folder)), checkout: path };
}

function nameOf({ name }: Folder): string | undefined {
  return isVersion(name) ? undefined : providerNamedBy(name);
}

/** A project may keep schemas at its root, as `<version>/` or `<provider>/<version>/`. */
function holdsReleases({ folders }: Folder): boolean {
  const isRelease = (folder: Folder) => isVersionFolder(folder) && holdsSchema(folder.files);
  return folders.some(
    (child) =>
      isVersionFolder(child) ||
      (isOwnName(child.name) && nameOf(child) !== undefined && child.folders.some(isRelease)),
  );
}

function withoutForeignFolders(folder: Folder): Folder {
  const pruned = (each: Folder): Folder => ({
    ...each,
    folders: each.folders.filter(({ name }) => isOwnName(name)).map(pruned),
  });
  const isSourceCode = isProject(folder.tree) && !folder.isPackage && !holdsReleases(folder);
  return isSourceCode ? pruned(folder) : folder;
}

/** The folders above a repository name it as they name any release, but without a prefix. */
function withHints(release: ReleaseFiles, { likelyProvider, version }: PathHints): ReleaseFiles {
  const name =
    release.checkout && likelyProvider ? withoutEcosystem(likelyProvider) : likelyProvider;
  return { ...release, ...(name && { likelyProvider: name }), ...(version && { version }) };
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
function isProvider({ files, folders, isPackage }: Folder): boolean {
  if (files.includes('Chart.yaml')) return false;
  return folders.some((child) => isVersionFolder(child) || (!isPackage && child.name === 'latest'));
}

function isCollection(folder: Folder): boolean {
  if (folder.files.includes('Chart.yaml')) return false;
  const children = folder.folders.filter(({ name }) => name !== 'examples');
  // No SDK has version folders, so beside them a package.json is a stray file.
  if (children.some(({ folders }) => folders.some(isVersionFolder))) return true;
  if (folder.isPackage) return false;
  const isShelfOfModules =
    folder.name !== 'examples' &&
    folder.files.length === 0 &&
    children.length > 0 &&
    children.every(({ tree }) => moduleContentsOf(tree));
  if (isShelfOfModules) return true;
  if (children.some((child) => isProvider(child) || holdsSchema(child.files))) return true;
  return children.filter(isSdkRoot).length > 1;
}

function isSdkRoot({ isPackage, files }: Folder): boolean {
  return isPackage && (!files.includes('__init__.py') || files.includes('_utilities.py'));
}

function providerReleases(folder: Folder, labelOf: Labeller): ReleaseFiles[] {
  const releases = folder.folders.map((child) => ({
    ...withHints(oneRelease(child, labelOf), { likelyProvider: providerNamedBy(folder.name) }),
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
      : [{ ...oneRelease(child, labelOf), incidental: !holdsSchema(child.files) }];
    // Beside a schema, the folder's name is the user's choice. Without one it is a repository's.
    const isDocsAlone = !pathsIn(child).some((path) => path.endsWith('.json'));
    const isRepository = isDocsAlone && own.every(({ checkout }) => checkout);
    const provider = isRepository ? withoutEcosystem(child.name) : child.name;
    return own.map((release) => ({ ...release, provider }));
  });
  return [...releases, ...looseFiles(folder, labelOf)];
}

function looseFiles(folder: Folder, labelOf: Labeller): ReleaseFiles[] {
  if (folder.files.length === 0) return [];
  return [{ ...wholeFolder({ ...folder, folders: [] }, labelOf), incidental: true }];
}
