// The files of a release, as readers get them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceFile } from '../../model/source-file.ts';
import { readText } from './files.ts';
import { type Folder, pathsIn } from './folder.ts';
import type { ReleaseFiles } from './source.ts';
import { type Manual, manualOf } from './repository/manual.ts';
import type { Tree } from './tree/index.ts';

/** How messages name the file or folder at an absolute path. */
export type Labeller = (path: string) => string;

export function sourceFile(location: string, path: string, label: string): SourceFile {
  return {
    path,
    label,
    location,
    text: () => readText(location, label),
    bytes: () => readFileSync(location),
  };
}

export function wholeFolder(folder: Folder, labelOf: Labeller): ReleaseFiles {
  const { path, tree } = folder;
  return { label: labelOf(path), files: filesAt(path, pathsIn(folder), labelOf), tree };
}

export function manualAt(tree: Tree, labelOf: Labeller, otherwise?: string): Manual<SourceFile> {
  const { folder, files } = manualOf(tree, otherwise);
  return { folder, files: filesAt(tree.path, files, labelOf) };
}

export function filesAt(root: string, paths: string[], labelOf: Labeller): SourceFile[] {
  return paths.map((path) => sourceFile(join(root, path), path, labelOf(join(root, path))));
}
