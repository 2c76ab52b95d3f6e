import path from 'node:path';
import { ensure } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import { percentDecoded } from '../../model/text.ts';
import { readSiteBase } from '../built-site.ts';
import { borrowedContent } from './borrowed.ts';
import { comparedModels, drawnAnchors } from './drawn.ts';
import { scanPage } from './scan-page.ts';
import { listSite } from './site-files.ts';

export interface CheckResult {
  pages: number;
  /** Internal links, each counted once per page. */
  links: number;
  problems: Problem[];
}

/** The pages that have something, so that a fault in the header is one problem, not thousands. */
interface Sightings {
  firstPage: string;
  lastPage: string;
  otherPages: number;
}

/** Stands in for wherever the site is served. Nothing is ever requested. */
const ORIGIN = 'https://site.invalid';

/** HTML parsers in browsers let no id hold this character. */
const ID_SEPARATOR = '\0';

/** Finds broken internal links, missing anchors, duplicate ids and lost borrowed content in a built site. */
export async function checkSite(
  dir: string,
  reporter: Pick<Reporter, 'progress'>,
): Promise<CheckResult> {
  const { files, pages } = await listSite(dir);
  const base = percentDecoded(readSiteBase(dir));
  const faults = new Map<string, Sightings>();
  // One string per page is compact, and unlike the ids themselves keeps no page's text alive.
  const idsByPage = new Map<string, string>();
  const fragmentsByPage = new Map<string, Map<string, Sightings>>();
  const comparedByPage = new Map<string, string>();
  let links = 0;

  function fileAt(url: string): string | undefined {
    const file = findFile(files, percentDecoded(url).slice(base.length));
    return file && path.join(dir, file);
  }

  function checkLink(link: string, page: string, pageUrl: string, ids: Set<string>): void {
    const url = URL.parse(link, pageUrl);
    if (url?.origin !== ORIGIN) return;
    const to = { path: percentDecoded(url.pathname), fragment: url.hash.slice(1) };
    links += 1;
    if (!`${to.path}/`.startsWith(base)) {
      sight(faults, `The link to ${to.path} leaves the base path ${base}.`, page);
      return;
    }
    const target = findFile(files, to.path.slice(base.length));
    if (!target) sight(faults, `The link to ${to.path} leads to no file.`, page);
    else if (target === page && hasAnchor(ids, to.fragment)) return;
    else if (to.fragment && target.endsWith('.html')) {
      const fragments = ensure(fragmentsByPage, target, () => new Map());
      sight(fragments, to.fragment, page);
    }
  }

  for (const [index, page] of pages.entries()) {
    const scan = await scanPage(path.join(dir, page), async (loan) => {
      const { content, fault } = await borrowedContent(loan, fileAt);
      if (fault) sight(faults, fault, page);
      return content;
    });
    if (scan.compared !== undefined) comparedByPage.set(page, scan.compared);
    const pageUrl = ORIGIN + (base + page).split('/').map(encodeURIComponent).join('/');
    idsByPage.set(page, ['', ...scan.ids].join(ID_SEPARATOR));
    for (const id of scan.duplicateIds)
      sight(faults, `The id "${id}" is used twice or more.`, page);
    const models = scan.compared ? comparedModels(scan.compared) : [];
    for (const link of [...scan.links, ...models]) checkLink(link, page, pageUrl, scan.ids);
    reporter.progress('Checking links', { done: index + 1, total: pages.length });
  }

  // The parts of a comparison share its anchors.
  const known = new Map<string, Promise<string[] | undefined>>();
  const anchorsOf = (compared: string) =>
    ensure(known, compared, () => drawnAnchors(compared, fileAt));
  for (const [target, fragments] of fragmentsByPage) {
    const compared = comparedByPage.get(target);
    const drawn = compared === undefined ? [] : await anchorsOf(compared);
    const ids = new Set(
      idsByPage
        .get(target)
        ?.split(ID_SEPARATOR)
        .concat(drawn ?? []),
    );
    for (const [fragment, sightings] of fragments) {
      if (hasAnchor(ids, fragment)) continue;
      const fault = drawn
        ? `is missing from ${target}`
        : `cannot be checked, as the browser makes the comparison in ${target}`;
      faults.set(`The anchor #${percentDecoded(fragment)} ${fault}.`, sightings);
    }
  }

  const problems = [...faults].map(([fault, { firstPage, otherPages }]) => ({
    file: path.join(dir, firstPage),
    message: otherPages === 0 ? fault : `${fault} Other pages with this fault: ${otherPages}.`,
  }));
  return { pages: pages.length, links, problems };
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
