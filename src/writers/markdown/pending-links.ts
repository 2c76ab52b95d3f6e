import type { FileAnchors } from './anchors.ts';
import type { Targets } from './serialise.ts';

/** Where a page is written. `scope` tells it from the file's other pages. */
interface Home<File> {
  file: File;
  scope: string;
}

/** Links to pages that may not be written yet. Until all are, a mark stands for each URL. */
export class PendingLinks<File extends { anchors: FileAnchors }> {
  /** Random, so that no text of a page can hold it. */
  readonly #mark = crypto.randomUUID();
  readonly #marks = new RegExp(`${this.#mark}(\\d+)`, 'g');
  readonly #expected: Set<string>;
  readonly #homes = new Map<string, Home<File>>();
  readonly #links: { href: string; from: Home<File> }[] = [];

  /** `expected` are the addresses of the images, and of all the pages that will be added. */
  constructor(expected: string[]) {
    this.#expected = new Set(expected);
  }

  /** Takes every address of a page, and gives the targets to write it with. */
  addPage(hrefs: string[], home: Home<File>): Targets {
    for (const href of hrefs) this.#homes.set(href, home);
    return {
      idOf: (anchor) => home.file.anchors.markOf(home.scope, anchor),
      urlOf: (href) => {
        const [path] = href.split('#');
        if (path && !this.#expected.has(path)) return undefined;
        return `${this.#mark}${this.#links.push({ href, from: home }) - 1}`;
      },
    };
  }

  fill(
    markdown: string,
    urlOf: (file: File, id: string | undefined) => string,
    imageUrlOf: (href: string) => string,
  ): string {
    return markdown.replace(this.#marks, (_, at: string) => {
      const link = this.#links[Number(at)];
      const [path = '', anchor = ''] = link?.href.split('#') ?? [];
      const home = path ? this.#homes.get(path) : link?.from;
      if (!home) return imageUrlOf(path);
      return urlOf(home.file, home.file.anchors.targetOf(home.scope, decodeURIComponent(anchor)));
    });
  }
}
