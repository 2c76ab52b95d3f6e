import { basename, dirname } from 'node:path';
import { terraformDocsOf } from './repository/docs.ts';
import { isProject, isRepositoryFile } from './repository/index.ts';
import type { SourceContext } from './source.ts';
import { Tree } from './tree/index.ts';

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
  /** All that may be read in it, whether or not a reader wants it. */
  tree: Tree;
}

type FolderContext = Pick<SourceContext, 'isCandidateFile' | 'warn'>;

const packageMarker =
  /^(package\.json|pulumi-plugin\.json|pyproject\.toml|setup\.py|__init__\.py)$|\.dist-info$/;

/** A folder on this machine that the user names. */
export function openFolder(path: string, context: FolderContext): Folder {
  const tree = Tree.named(path, walkOptionsOf(context), (it) => hasInput(it, context));
  return scanFolder(tree, context);
}

export function walkOptionsOf({ isCandidateFile, warn }: FolderContext) {
  const isWanted = (name: string) => isCandidateFile(name) || isRepositoryFile(`docs/${name}`);
  return { isWanted, warn };
}

export function hasInput(tree: Tree, context: FolderContext): boolean {
  return isProject(tree) || !isEmpty(scanFolder(tree, context));
}

export function scanFolder(tree: Tree, context: Pick<SourceContext, 'isCandidateFile'>): Folder {
  const { path, files, folders } = tree;
  const isAlias = ([name, { realPath }]: [string, Tree]) =>
    name === 'latest' && basename(realPath) !== name && dirname(realPath) === tree.realPath;
  const children = [...folders]
    .filter((child) => !isAlias(child))
    .map(([, child]) => scanFolder(child, context));
  return {
    name: basename(path),
    path,
    isPackage: [...files, ...folders.keys()].some((name) => packageMarker.test(name)),
    hasDocs: terraformDocsOf(tree) !== undefined,
    files: files.filter((name) => context.isCandidateFile(name)),
    folders: children.filter((child) => !isEmpty(child)),
    barren: [...children.filter(isEmpty).map(({ name }) => name), ...tree.ignoredFolders],
    tree,
  };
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
