import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeHTML } from 'entities';
import { DomUtils, parseDocument } from 'htmlparser2';
import { read } from '../../../src/index.ts';
import { ensure } from '../../../src/model/maps.ts';
import type { Property } from '../../../src/model/property.ts';
import type { Release } from '../../../src/model/release.ts';
import { latestOf } from '../../../src/model/version.ts';
import { PageAnchors } from '../../../src/routes/page-anchors.ts';
import { flattenTrees } from '../../../src/routes/property-tree.ts';
import type { ReleasePage } from '../../../src/routes/page-kinds.ts';
import { ReleaseRoutes } from '../../../src/routes/release-routes.ts';
import { scanPage } from '../../../src/tools/check/scan-page.ts';
import { listSite } from '../../../src/tools/check/site-files.ts';

/**
 * Every property of the models must have an element of its own on its page. What is expected comes
 * from the routes, and not from the documents or the writer, which are on trial.
 */
export async function missingAnchors(
  dir: string,
  sources: string[],
  { isSingleFile = false } = {},
): Promise<{ count: number; faults: string[] }> {
  const ids = await idsByPage(dir);
  const found = await Promise.all(sources.map((source) => read(source)));
  const releases = found.flatMap((result) => result.releases);
  const result = { count: 0, faults: [] as string[] };
  for (const { provider, version, model } of releases) {
    const isLatest =
      latestOf(releases.filter((other) => other.provider === provider))?.version === version;
    if (isSingleFile && !isLatest) continue;
    for (const page of new ReleaseRoutes(model as Release, '/').pages) {
      const path = `${provider}/${isLatest ? '' : `${version}/`}${isSingleFile ? '' : page.path}`;
      const scope = isSingleFile ? page.path.replaceAll('/', '-') : '';
      for (const anchors of anchorsByProperty(model as Release, page)) {
        const keys = anchors.map((anchor) => keyOf(scope + anchor));
        const unused = ids.get(keyOf(path));
        const key = keys.find((key) => unused?.get(key));
        result.count++;
        if (key === undefined)
          result.faults.push(`${join(dir, path)} lacks #${scope}${anchors[0]}.`);
        else unused?.set(key, (unused.get(key) ?? 0) - 1);
      }
    }
  }
  return result;
}

/** A type that a page reaches by several paths is listed under one of them. */
function anchorsByProperty(release: Release, page: ReleasePage): string[][] {
  const anchors = new PageAnchors(release, page);
  const types = page.kind === 'types' ? page.types : [];
  const rows = [...flattenTrees(anchors.roots()), ...types.flatMap((type) => anchors.rowsOf(type))];
  const byProperty = new Map<Property, string[]>();
  for (const { property, anchor } of rows) ensure(byProperty, property, () => []).push(anchor);
  return [...byProperty.values()];
}

/** How many ids each page has of each key. */
async function idsByPage(dir: string): Promise<Map<string, Map<string, number>>> {
  const byPage = new Map<string, Map<string, number>>();
  for (const page of (await listSite(dir)).pages) {
    const counts = ensure(byPage, keyOf(dirname(page)), () => new Map<string, number>());
    for (const id of (await scanPage(join(dir, page))).ids)
      counts.set(keyOf(id), (counts.get(keyOf(id)) ?? 0) + 1);
  }
  return byPage;
}

/** Platforms differ in case and punctuation, and names that then clash are numbered. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/(?<=[a-z]\d*)(?:[-:.]\d+)+(?![a-z\d])|[^a-z\d]/g, '');
}

/** A sample must be shown somewhere, and be whole wherever its last word is. */
export async function changedTexts(dir: string, samples: string[]): Promise<string[]> {
  const { pages } = await listSite(dir);
  const texts = pages.map((page) => ({ page, text: shownText(join(dir, page)) }));
  return samples.flatMap((sample) => {
    const lastWord = sample.slice(sample.lastIndexOf(' '));
    const sightings = texts.flatMap(({ page, text }) =>
      [...text.matchAll(new RegExp(lastWord, 'g'))].map(({ index }) => ({
        page,
        shown: text.slice(0, index + lastWord.length).slice(-sample.length - 10),
      })),
    );
    if (sightings.length === 0) return `"${sample}" is on no page in ${dir}.`;
    const wrong = sightings.find(({ shown }) => !shown.endsWith(sample));
    return wrong ? `${join(dir, wrong.page)}: "${sample}" is shown as "${wrong.shown}".` : [];
  });
}

/** Each text must be the words of an image. The check of links finds an image that is not there. */
export async function missingImages(dir: string, texts: string[]): Promise<string[]> {
  const shown = (await listSite(dir)).pages.flatMap((page) =>
    DomUtils.getElementsByTagName('img', parseDocument(readFileSync(join(dir, page), 'utf8'))).map(
      // Docusaurus escapes them twice, however they are written.
      ({ attribs }) => decodeHTML(attribs.alt ?? ''),
    ),
  );
  return texts.flatMap((text) => (shown.includes(text) ? [] : `No image in ${dir} is "${text}".`));
}

function shownText(file: string): string {
  const main = DomUtils.getElementsByTagName('main', parseDocument(readFileSync(file, 'utf8')));
  return DomUtils.innerText(main).replace(/\s+/g, ' ');
}
