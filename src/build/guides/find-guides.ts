import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../model/problem.ts';
import { Claims, toSegment } from '../../routes/names.ts';
import { displayPath } from '../../input/sources/files.ts';
import { isIgnoredName } from '../../input/sources/folder.ts';

export interface GuideFile {
  /** Absolute. */
  file: string;
  href: string;
  /** The provider's folder. Absent for a guide of the whole site. */
  segment?: string;
}

const extension = /\.(?:mdx?|markdown)$/i;

export function isDocument(name: string): boolean {
  return extension.test(name);
}

/** The guides in and below a folder, by name, with numbers in their order. */
export function findGuides(folder: string, root: string, segment?: string): GuideFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError({
      file: displayPath(folder),
      message: 'There is no folder of guides here.',
      hint: '"guides" names a folder, relative to provdoc.yaml.',
    });
  }
  const paths = Claims.ofPaths();
  return documentsBelow(folder, [])
    .sort((left, right) => left.join('/').localeCompare(right.join('/'), 'en', { numeric: true }))
    .map((parts) => {
      const name = parts
        .join('/')
        .replace(extension, '')
        .replace(/(?:^|\/)(?:index|readme)$/i, '');
      const path = paths.claim((name || 'overview').split('/').map(toSegment).join('/'));
      return { file: join(folder, ...parts), href: `${root}${path}/`, segment };
    });
}

function documentsBelow(folder: string, parts: string[]): string[][] {
  return readdirSync(join(folder, ...parts), { withFileTypes: true }).flatMap((entry) => {
    const path = [...parts, entry.name];
    if (isIgnoredName(entry.name)) return [];
    if (entry.isDirectory()) return documentsBelow(folder, path);
    return isDocument(entry.name) ? [path] : [];
  });
}
