import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError, type Problem } from '../../model/problem.ts';
import { displayPath, isFile } from '../sources/files.ts';

const extensions = ['.svg', '.png', '.jpg', '.jpeg', '.gif', '.webp', '.avif', '.ico'];

export function isImage(file: string): boolean {
  return extensions.includes(extname(file).toLowerCase());
}

export function readImage(file: string, origin: Omit<Problem, 'message'>): Uint8Array {
  if (!isFile(file)) {
    throw new InputError({ ...origin, message: `There is no image at ${displayPath(file)}.` });
  }
  if (!isImage(file)) {
    const message = `${displayPath(file)} is not an image that browsers show.`;
    throw new InputError({ ...origin, message, hint: `Use one of ${extensions.join(', ')}.` });
  }
  return readFileSync(file);
}
