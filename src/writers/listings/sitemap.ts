import { escapeUTF8 } from 'entities/escape';
import type { SiteSubject } from '../../document/job.ts';

/** The most that the protocol allows in one file. */
const maxUrls = 50_000;

/** What search engines should index, at its canonical address. */
export function indexedHrefs(base: string, { providers, latest, guides }: SiteSubject): string[] {
  const comparisons = providers.flatMap(({ releases }) =>
    releases.flatMap(({ fromPrevious, toLatest }) => [fromPrevious?.href, toLatest?.href]),
  );
  const hrefs = [
    base,
    ...guides.map(({ href }) => href),
    ...latest.flatMap(({ subject, pagePaths }) => pagePaths.map((path) => subject.root + path)),
    ...providers.map(({ changelogHref }) => changelogHref),
    ...comparisons.filter((href) => href !== undefined),
  ];
  return [...new Set(hrefs)];
}

/** By file name without `.xml`. With too many URLs, `sitemap` is an index of the others. */
export function sitemapsOf(origin: string, base: string, hrefs: string[]): Map<string, string> {
  const xml = (root: string, item: string, listed: string[]) =>
    [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
      ...listed.map((href) => `<${item}><loc>${escapeUTF8(origin + href)}</loc></${item}>`),
      `</${root}>\n`,
    ].join('\n');
  if (hrefs.length <= maxUrls) return new Map([['sitemap', xml('urlset', 'url', hrefs)]]);

  const parts = new Map<string, string>();
  for (let start = 0; start < hrefs.length; start += maxUrls) {
    const listed = hrefs.slice(start, start + maxUrls);
    parts.set(`sitemap-${parts.size + 1}`, xml('urlset', 'url', listed));
  }
  const partHrefs = [...parts.keys()].map((name) => `${base}${name}.xml`);
  return parts.set('sitemap', xml('sitemapindex', 'sitemap', partHrefs));
}
