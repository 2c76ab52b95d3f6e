import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { isImage, readImage } from '../../input/guides/images.ts';
import type { Problem } from '../../model/problem.ts';
import type { Release } from '../../model/release.ts';
import { picturePath, sitePaths } from '../../routes/site-routes.ts';
import { digestOf } from '../cache/work-files.ts';
import type { Files } from './units.ts';

/** Adds an author's image to the site's files, named after its content, and gives its path. */
export function addImage(file: string, files: Files, origin: Omit<Problem, 'message'>): string {
  return addContent(readImage(file, origin), extname(file), files);
}

/** Does the same for a release's logo, if browsers can show it. */
export function addLogo(logo: Release['logo'], files: Files): string | undefined {
  const extension = `.${logo?.extension.replace(/^\./, '').toLowerCase() ?? ''}`;
  if (!logo || !/^\.\w+$/.test(extension) || !isImage(`logo${extension}`)) return undefined;
  const content = Buffer.from(logo.base64, 'base64');
  return addContent(extension === '.svg' ? withoutScripts(content) : content, extension, files);
}

/** Adds the images of a release's guides, unless another release has. */
export function addPictures(pictures: Release['pictures'], workDir: string, files: Files): void {
  for (const picture of pictures ?? []) {
    const path = picturePath(picture);
    if (files.has(path)) continue;
    const content = readFileSync(join(workDir, 'models', picture.digest));
    files.set(path, path.endsWith('.svg') ? withoutScripts(content, sizeOf(content)) : content);
  }
}

function sizeOf(svg: Buffer): number[] {
  const tag = /<svg\b[^>]*>/.exec(svg.toString())?.[0] ?? '';
  const box =
    /viewBox=["']([^"']*)/
      .exec(tag)?.[1]
      ?.trim()
      .split(/[\s,]+/) ?? [];
  return [/\swidth=["']([\d.]+)(?:px)?["']/, /\sheight=["']([\d.]+)(?:px)?["']/].map(
    (side, at) => Number(side.exec(tag)?.[1] ?? box[at + 2]) || 600,
  );
}

/** An SVG that is opened by itself runs its scripts, but not as an image within another. */
function withoutScripts(svg: Buffer, size?: number[]): Buffer {
  const [width = 96, height = 96] = size ?? [];
  const sides = `width="${width}" height="${height}"`;
  const image = `<image ${sides} href="data:image/svg+xml;base64,${svg.toString('base64')}"/>`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg"${size ? ` ${sides}` : ''} viewBox="0 0 ${width} ${height}">${image}</svg>`,
  );
}

function addContent(content: Uint8Array, extension: string, files: Files): string {
  const name = `image-${digestOf(content).slice(0, 16)}${extension.toLowerCase()}`;
  files.set(sitePaths.assets + name, content);
  return sitePaths.assets + name;
}
