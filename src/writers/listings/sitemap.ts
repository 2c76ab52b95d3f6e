import { escapeUTF8 } from 'entities/escape';
import type { ProviderListing } from '../../document/blocks.ts';
import type { SiteInfo } from '../../document/pages/site.ts';
import type { ReleaseInfo } from '../../document/release-context.ts';
import { inGroups } from '../../model/maps.ts';
import { sitePaths } from '../../routes/site-routes.ts';

/** The most that the protocol allows in one file. */
const maxUrls = 50_000;

/** `robots.txt`, and sitemaps of each page's canonical address. */
export function crawlerFiles(
  { base, origin }: SiteInfo,
  providers: ProviderListing[],
  latest: { info: ReleaseInfo; pagePaths: string[] }[],
  guides: { href: string }[],
): [path: string, text: string][] {
  const comparisons = providers.flatMap(({ releases }) =>
    releases.flatMap(({ fromPrevious, toLatest }) => [fromPrevious?.href, toLatest?.href]),
  );
  const hrefs = new Set([
    base,
    ...guides.map(({ href }) => href),
    ...latest.flatMap(({ info, pagePaths }) => pagePaths.map((path) => info.root + path)),
    ...providers.map(({ changelogHref }) => changelogHref),
    ...comparisons.filter((href) => href !== undefined),
  ]);
  const sitemaps = origin ? [...sitemapsOf(origin, base, [...hrefs])] : [];
  const files = sitemaps.map(([name, xml]): [string, string] => [`${name}.xml`, xml]);
  const sitemap = origin ? `Sitemap: ${origin}${base}${sitePaths.sitemap}\n` : '';
  // Crawlers look for it at the top of a host only.
  if (base === '/') files.push([sitePaths.robots, `User-agent: *\nAllow: /\n${sitemap}`]);
  return files;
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
  for (const listed of inGroups(hrefs, maxUrls, () => 1)) {
    parts.set(`sitemap-${parts.size + 1}`, xml('urlset', 'url', listed));
  }
  const partHrefs = [...parts.keys()].map((name) => `${base}${name}.xml`);
  return parts.set('sitemap', xml('sitemapindex', 'sitemap', partHrefs));
}
