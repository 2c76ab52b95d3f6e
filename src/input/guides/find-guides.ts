import { dirname, extname, join, relative, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { InputError, type Warn } from '../../model/problem.ts';
import { isMarkdown } from '../file-names.ts';
import { displayPath, isFolder } from '../sources/files.ts';
import { Tree } from '../sources/tree/index.ts';

export interface GuideFile {
  /** Absolute. */
  file: string;
  /** Its path in the folder, without the extension. An index or README has that of its folder. */
  name: string;
}

/** The guides in and below a folder, by name, with numbers in their order. */
export function findGuides(folder: string, warn: Warn, key = 'guides'): GuideFile[] {
  if (!isFolder(folder)) {
    throw new InputError({
      file: displayPath(folder),
      message: `There is no folder of ${key} here.`,
      hint: `"${key}" names a folder, relative to provdoc.yaml.`,
    });
  }
  const documentsIn = (tree: Tree) => tree.filesBelow().filter(isMarkdown);
  const hasInput = (tree: Tree) => documentsIn(tree).length > 0;
  return documentsIn(Tree.named(folder, { isWanted: isMarkdown, warn }, hasInput))
    .sort((left, right) => left.localeCompare(right, 'en', { numeric: true }))
    .map((path) => ({
      file: join(folder, path),
      name: path.slice(0, -extname(path).length).replace(/(?:^|\/)(?:index|readme)$/i, ''),
    }));
}

/** The file that a relative URL in a guide names. */
export function linkedFile(guide: string, url: string): string {
  return resolve(dirname(guide), unescape(url.replace(/[?#].*/, '')));
}

export function linkTo(guide: string, file: string): string {
  return relative(dirname(guide), file);
}
