import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError, type Problem } from '../model/problem.ts';
import { sitePaths } from '../routes/site-routes.ts';
import { displayPath } from '../input/sources/files.ts';
import type { Files } from '../document/job.ts';
import { digestOf } from './cache/work-files.ts';

const extensions = ['.svg', '.png', '.jpg', '.jpeg', '.gif', '.webp', '.avif', '.ico'];

export function isImage(file: string): boolean {
  return extensions.includes(extname(file).toLowerCase());
}

/** Adds an author's image to the site's files, named after its content, and gives its path. */
export function addImage(file: string, files: Files, origin: Omit<Problem, 'message'>): string {
  const extension = extname(file).toLowerCase();
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError({ ...origin, message: `There is no image at ${displayPath(file)}.` });
  }
  if (!isImage(file)) {
    const message = `${displayPath(file)} is not an image that browsers show.`;
    throw new InputError({ ...origin, message, hint: `Use one of ${extensions.join(', ')}.` });
  }
  const content = readFileSync(file);
  const path = `${sitePaths.assets}image-${digestOf(content).slice(0, 16)}${extension}`;
  files.set(path, content);
  return path;
}
