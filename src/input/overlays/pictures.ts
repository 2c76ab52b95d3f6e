import { hash } from 'node:crypto';
import type { Article, Picture, Release } from '../../model/release.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { percentDecoded } from '../../model/text.ts';
import { isPicture } from '../file-names.ts';

const imageUrl = /!\[[^\]]*\]\(<?([^\s)>]+)|<img\b[^>]*?\bsrc=["']([^"']+)|^\[[^\]]+\]: +(\S+)/gm;

/** Records the images of its repository that a release's guides and overview show. */
export function addPictures(
  release: Release,
  pages: Pick<Article, 'name' | 'file' | 'description'>[],
  find: (path: string, from: string) => SourceFile | undefined,
): void {
  const pictures = pages.flatMap(({ name, file = '', description = '' }) =>
    [...description.matchAll(imageUrl)].flatMap(([, inline, tag, defined]): Picture[] => {
      const url = inline ?? tag ?? defined ?? '';
      const image = find(percentDecoded(url.replace(/[?#].*/, '')), file);
      if (!image?.bytes || !isPicture(image.path)) return [];
      const bytes = image.bytes();
      // Git LFS leaves this in an image's place, and some site generators fail on it.
      if (Buffer.from(bytes.subarray(0, 40)).includes('version https://git-lfs')) return [];
      const digest = hash('sha256', bytes).slice(0, 32);
      return [{ article: name, url, file: image.path, digest }];
    }),
  );
  if (pictures.length > 0) release.pictures = pictures;
}
