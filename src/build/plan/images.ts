import { extname } from 'node:path';
import { readImage } from '../../input/guides/images.ts';
import type { Problem } from '../../model/problem.ts';
import { sitePaths } from '../../routes/site-routes.ts';
import { digestOf } from '../cache/work-files.ts';

/** Adds an author's image to the site's files, named after its content, and gives its path. */
export function addImage(
  file: string,
  files: Map<string, Uint8Array>,
  origin: Omit<Problem, 'message'>,
): string {
  const content = readImage(file, origin);
  const name = `image-${digestOf(content).slice(0, 16)}${extname(file).toLowerCase()}`;
  files.set(sitePaths.assets + name, content);
  return sitePaths.assets + name;
}
