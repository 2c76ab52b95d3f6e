import { ensure } from '../../model/maps.ts';
import { upperFirst } from '../../model/text.ts';
import { Claims } from '../../routes/names.ts';
import type { Entry, Flavour, Folder } from './flavour.ts';

interface Branch<Page> {
  page?: Page;
  below: Map<string, Branch<Page>>;
}

export interface Placed<Page> extends Entry {
  page: Page;
  path: string;
}

interface Placeable {
  /** The steps of its path, as on the site. */
  steps: string[];
  label: string;
}

/** Gives each page a file. The top is left without an index, which is often the user's own. */
export function placePages<Page extends Placeable>(pages: Page[], flavour: Flavour) {
  const top: Branch<Page> = { below: new Map() };
  for (const page of pages) {
    let branch = top;
    for (const step of page.steps)
      branch = ensure(branch.below, step, () => ({ below: new Map() }));
    branch.page = page;
  }

  const files: Placed<Page>[] = [];
  const folders: (Folder & { path: string })[] = [];
  let position = 0;
  function place({ below }: Branch<Page>, folder: string, folderName: string, level: number) {
    const names = Claims.ofPaths(['index', 'readme']);
    return [...below].map(([step, branch]): Entry => {
      const { page } = branch;
      const name = names.claim(fileName(step, flavour));
      const entry = { name, label: page?.label ?? folderLabel(step), position: ++position };
      // Docusaurus takes a file that is named after its folder for the folder's page.
      const isFolder = branch.below.size > 0 || name === folderName;
      const isIndex = isFolder && (level === 0 || !flavour.liesBesideFolder);
      const file = isIndex ? `${name}/${flavour.indexFile}` : name + flavour.extension;
      if (page) files.push({ ...entry, page, path: folder + file });
      if (!isFolder) return { ...entry, name: file };
      const path = `${folder}${name}/`;
      const entries = place(branch, path, name, level + 1);
      folders.push({ ...entry, path, hasPage: page !== undefined, entries });
      return entry;
    });
  }
  place(top, '', '', 0);
  return { files, folders };
}

/** Platforms lower-case addresses, and pass over names that begin with `_` or a dot. */
function fileName(step: string, { keepsDots }: Flavour): string {
  const name = step.toLowerCase().replace(keepsDots ? /[^\w.-]+/g : /[^\w-]+/g, '-');
  return name.replace(/^[_.-]+|[.-]+$/g, '') || 'page';
}

/** A name with capitals, digits or dots is someone's own, such as that of an API group. */
function folderLabel(step: string): string {
  return /^[a-z-]+$/.test(step) ? upperFirst(step.replace(/(?!^)-/g, ' ')) : step;
}

/** A provider's pages lie in a folder of its name, or in one file of its name. */
export function topNameOf(file: string): string {
  return file.replace(/\/.*|\.[^./]*$/, '');
}

/** Where a page's provider keeps its copy of the image at `href`, which ends in a digest. */
export function imagePath(page: string, href: string): string {
  return `${topNameOf(page)}/images/provdoc-${href.slice(href.lastIndexOf('-') + 1)}`;
}

/** An image has no place for a comment, so its path tells that provdoc wrote it. */
export function isImagePath(file: string): boolean {
  return /^[^/]+\/images\/provdoc-[\da-f]{16,}\.\w+$/.test(file);
}

/** From a file, or from a folder if `from` ends with a slash. */
export function relativePath(to: string, from: string): string {
  const [target, start] = [to.split('/'), from.split('/').slice(0, -1)];
  while (start.length > 0 && target.length > 1 && start[0] === target[0]) {
    start.shift();
    target.shift();
  }
  return ('../'.repeat(start.length) || './') + target.join('/');
}
