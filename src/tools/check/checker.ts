import path from 'node:path';
import { ensure } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import { percentDecoded } from '../../model/text.ts';
import { readSiteBase } from '../built-site.ts';
import { borrowedContent } from './borrowed.ts';
import { type Compared, comparedModels, drawnAnchors } from './drawn.ts';
import { scanPage } from './scan-page.ts';

/** The pages that have something, so that a fault in the header is one problem, not thousands. */
interface Sightings {
  firstPage: string;
  lastPage: string;
  otherPages: number;
}

/** Stands in for wherever the site is served. Nothing is ever requested. */
const standInOrigin = 'https://site.invalid';

/** HTML parsers in browsers let no id or link hold this character. */
const separator = '\0';

/** Takes in the pages of a site one by one, and gathers their faults. */
export class SiteChecker {
  /** Internal links, each counted once per page. */
  links = 0;
  readonly #dir: string;
  readonly #files: Set<string>;
  readonly #base: string;
  readonly #faults = new Map<string, Sightings>();
  /** One string per page is compact, and unlike the ids themselves keeps no page's text alive. */
  readonly #idsByPage = new Map<string, string>();
  /** By a page and the query of the links to it, as that may choose what it shows. */
  readonly #fragmentsByPage = new Map<string, Map<string, Sightings>>();
  readonly #comparedByPage = new Map<string, Compared>();

  constructor(dir: string, files: Set<string>) {
    this.#dir = dir;
    this.#files = files;
    this.#base = percentDecoded(readSiteBase(dir));
  }

  async addPage(page: string): Promise<void> {
    const scan = await scanPage(path.join(this.#dir, page), async (loan) => {
      const { content, fault } = await borrowedContent(loan, this.#fileAt);
      if (fault) sight(this.#faults, fault, page);
      return content;
    });
    if (scan.compared) this.#comparedByPage.set(page, scan.compared);
    this.#idsByPage.set(page, ['', ...scan.ids].join(separator));
    for (const id of scan.duplicateIds)
      sight(this.#faults, `The id "${id}" is used twice or more.`, page);
    const pageUrl =
      standInOrigin + (this.#base + page).split('/').map(encodeURIComponent).join('/');
    const models = scan.compared ? comparedModels(scan.compared) : [];
    for (const link of [...scan.links, ...models]) {
      const url = URL.parse(link, pageUrl);
      if (url?.origin === standInOrigin) this.#checkLink(url, page, scan.ids);
    }
  }

  /** For when all pages are in, as only then is each anchor known. */
  async problems(): Promise<Problem[]> {
    await this.#checkAnchors();
    return [...this.#faults].map(([fault, { firstPage, otherPages }]) => ({
      file: path.join(this.#dir, firstPage),
      message: otherPages === 0 ? fault : `${fault} Other pages with this fault: ${otherPages}.`,
    }));
  }

  readonly #fileAt = (url: string): string | undefined => {
    const file = findFile(this.#files, percentDecoded(url).slice(this.#base.length));
    return file && path.join(this.#dir, file);
  };

  #checkLink(url: URL, page: string, ids: Set<string>): void {
    const [to, fragment] = [percentDecoded(url.pathname), url.hash.slice(1)];
    this.links += 1;
    if (!`${to}/`.startsWith(this.#base)) {
      sight(this.#faults, `The link to ${to} leaves the base path ${this.#base}.`, page);
      return;
    }
    const target = findFile(this.#files, to.slice(this.#base.length));
    if (!target) sight(this.#faults, `The link to ${to} leads to no file.`, page);
    else if (target === page && hasAnchor(ids, fragment)) return;
    else if (fragment && target.endsWith('.html')) {
      const address = target + separator + url.search;
      const fragments = ensure(this.#fragmentsByPage, address, () => new Map());
      sight(fragments, fragment, page);
    }
  }

  async #checkAnchors(): Promise<void> {
    // The parts of a comparison share its anchors.
    const known = new Map<string, Promise<string[] | undefined>>();
    const anchorsOf = (compared: Compared, search: string) =>
      ensure(known, compared.written + search, () => drawnAnchors(compared, search, this.#fileAt));
    for (const [address, fragments] of this.#fragmentsByPage) {
      const [target = '', search = ''] = address.split(separator);
      const compared = this.#comparedByPage.get(target);
      const drawn = compared ? await anchorsOf(compared, search) : [];
      const written = this.#idsByPage.get(target)?.split(separator) ?? [];
      const ids = new Set(written.concat(drawn ?? []));
      const fault = drawn
        ? `is missing from ${target}${search}`
        : `cannot be checked, as the browser makes the comparison in ${target}`;
      for (const [fragment, sightings] of fragments) {
        if (!hasAnchor(ids, fragment))
          this.#faults.set(`The anchor #${percentDecoded(fragment)} ${fault}.`, sightings);
      }
    }
  }
}

function sight(all: Map<string, Sightings>, key: string, page: string): void {
  const sightings = all.get(key);
  if (!sightings) all.set(key, { firstPage: page, lastPage: page, otherPages: 0 });
  else if (sightings.lastPage !== page) {
    sightings.lastPage = page;
    sightings.otherPages += 1;
  }
}

/** The file that a plain static host serves for a path: itself, or the index of that folder. */
function findFile(files: Set<string>, sitePath: string): string | undefined {
  if (files.has(sitePath)) return sitePath;
  const index = path.posix.join(sitePath, 'index.html');
  return files.has(index) ? index : undefined;
}

/** As in a browser: the fragment as written, then decoded; `#top` needs no element. */
function hasAnchor(ids: Set<string>, fragment: string): boolean {
  return ids.has(fragment) || ids.has(percentDecoded(fragment)) || fragment.toLowerCase() === 'top';
}
