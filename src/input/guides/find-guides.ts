import { readdirSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { InputError } from '../../model/problem.ts';
import { displayPath } from '../sources/files.ts';
import { isIgnoredName } from '../sources/files.ts';

export interface GuideFile {
  /** Absolute. */
  file: string;
  /** Its path in the folder, without the extension. An index or README has that of its folder. */
  name: string;
}

const extension = /\.(?:mdx?|markdown)$/i;

export function isDocument(name: string): boolean {
  return extension.test(name);
}

/** The guides in and below a folder, by name, with numbers in their order. */
export function findGuides(folder: string): GuideFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError({
      file: displayPath(folder),
      message: 'There is no folder of guides here.',
      hint: '"guides" names a folder, relative to provdoc.yaml.',
    });
  }
  return documentsBelow(folder, '')
    .sort((left, right) => left.localeCompare(right, 'en', { numeric: true }))
    .map((path) => ({
      file: join(folder, path),
      name: path.replace(extension, '').replace(/(?:^|\/)(?:index|readme)$/i, ''),
    }));
}

/** The file that a relative URL in a guide names. */
export function linkedFile(guide: string, url: string): string {
  return resolve(dirname(guide), unescape(url.replace(/[?#].*/, '')));
}

export function linkTo(guide: string, file: string): string {
  return relative(dirname(guide), file);
}

function documentsBelow(folder: string, prefix: string): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    if (isIgnoredName(entry.name)) return [];
    if (entry.isDirectory()) return documentsBelow(folder, `${prefix}${entry.name}/`);
    return isDocument(entry.name) ? [prefix + entry.name] : [];
  });
}
