// Which files each kind of unit has.
import { comparisonHead } from '../../document/changes/heads.ts';
import { type ComparedReleases, comparisonDocuments } from '../../document/changes/pages.ts';
import type { Guide } from '../../document/guides/guide.ts';
import { guideDocument, guideTables, standingIn } from '../../document/guides/page.ts';
import {
  changelogDocument,
  compareDocument,
  guidesDocument,
  homeDocument,
  type SiteInfo,
} from '../../document/pages/site.ts';
import type { Warn } from '../../model/problem.ts';
import { filterFile, providerPaths, sitePaths } from '../../routes/site-routes.ts';
import { type PartWords, partWordsOf } from '../../site/html/change-words.ts';
import type { SitePage } from '../../site/page.ts';
import { atomFeed } from '../../writers/listings/feed.ts';
import { guideListOf, versionListOf } from '../../writers/listings/navigation.ts';
import { crawlerFiles } from '../../writers/listings/sitemap.ts';
import { siteLlmsText } from '../../writers/markdown/llms-text.ts';
import { openRelease } from '../plan/documents.ts';
import type { IndexUnit, PlannedComparison, SiteUnit } from '../plan/units.ts';
import { json, type Output, output, pageFile } from './output.ts';
import { ReleaseOutputs } from './release-outputs.ts';
import type { BareUnit } from './rendering.ts';

interface OutputContext {
  site: SiteInfo;
  warn: Warn;
  openComparison: (planned: PlannedComparison) => ComparedReleases;
}

export function outputsOf(
  unit: Exclude<BareUnit, { kind: IndexUnit['kind'] }>,
  { site, warn, openComparison }: OutputContext,
): Iterable<Output> {
  switch (unit.kind) {
    case 'release': {
      const release = new ReleaseOutputs(unit, site, warn);
      return [
        ...release.pages.flatMap((route) => release.ofPage(route).outputs),
        ...release.others(),
      ];
    }
    case 'comparison':
      return drawnOutputs(unit.input) ?? comparisonOutputs(openComparison(unit.input));
    case 'site':
      return siteOutputs(unit.input, site);
  }
}

function drawnOutputs(planned: PlannedComparison): Output[] | undefined {
  const { before, after, root, drawn } = planned;
  return drawn?.pages.map((page) =>
    output(pageFile(page.path), () => {
      const document = comparisonHead(planned, page, drawn);
      return { layout: 'DrawnChanges', document, before, after, root, drawn };
    }),
  );
}

function* comparisonOutputs(comparison: ComparedReleases): Iterable<Output> {
  const [before, after] = [comparison.before.info, comparison.after.info];
  const words: PartWords[] = [];
  for (const document of comparisonDocuments(comparison)) {
    const path = document.href.slice(comparison.routes.root.length);
    yield [pageFile(path), () => ({ layout: 'Changes', document, before, after })];
    words.push(...partWordsOf(document));
  }
  if (words.length > 0) yield json(filterFile, () => words);
}

function siteOutputs(input: SiteUnit['input'], site: SiteInfo): Output[] {
  const { providers, guides, feeds, landings, removedPages, latest, policy } = input;
  const at = (href: string, page: () => SitePage) =>
    output(pageFile(href.slice(site.base.length)), page);
  const releases = latest.map(({ release, pagePaths }) => ({
    info: release,
    pagePaths,
    open: () => openRelease(release),
  }));
  const guideLists = latest
    .filter(({ pagePaths }) => pagePaths.includes(providerPaths.guides))
    .map(({ release }) => ({
      text: `${release.title} ${release.version}`,
      href: release.root + providerPaths.guides,
    }));
  const allGuides = guidesDocument(site, guides, guideLists);
  const guideIndexes = guides.length + guideLists.length > 0 ? [allGuides] : [];
  return [
    ...guideIndexes.map((document) => at(document.href, () => ({ layout: 'Home', document }))),
    at(site.base, () => ({
      layout: 'Home',
      document: homeDocument(site, providers, guides, guideIndexes[0]),
    })),
    [pageFile(sitePaths.search), () => ({ layout: 'Search' })],
    [sitePaths.notFound, () => ({ layout: 'NotFound', claimed: input.claimed })],
    [sitePaths.llms, () => siteLlmsText(site, releases, guides)],
    ...crawlerFiles(site, providers, releases, [...guideIndexes, ...guides]).map(([path, text]) =>
      output(path, () => text),
    ),
    ...landings.map((landing) =>
      output(pageFile(`${landing.path}/`), () => ({ layout: 'Landing', landing })),
    ),
    ...guides.map((guide) => at(guide.href, () => guidePage(guide, input))),
    ...removedPages.map(([segment, pages]) =>
      json(`${segment}/${providerPaths.removed}`, () => pages),
    ),
    ...providers.flatMap((listing, position): Output[] => {
      const { segment, title, href, changelogHref } = listing;
      const folder = `${segment}/`;
      const feed = feeds[position] ?? { entries: [] };
      const compareAt = site.base + folder + providerPaths.compare;
      const compare = compareDocument(listing, compareAt);
      return [
        [pageFile(folder), () => ({ layout: 'Redirect', title, href })],
        at(changelogHref, () => ({
          layout: 'Changelog',
          document: changelogDocument(listing),
          listing,
        })),
        ...(listing.releases.length > 1
          ? [at(compareAt, () => ({ layout: 'Compare', document: compare, listing, policy }))]
          : []),
        [folder + providerPaths.feed, () => atomFeed(site, listing, feed)],
        json(folder + providerPaths.versions, () => versionListOf(listing)),
        json(folder + providerPaths.guideList, () => guideListOf(guides, segment)),
      ];
    }),
  ];
}

function guidePage(guide: Guide, { providers, guides, latest }: SiteUnit['input']): SitePage {
  const provider = providers.find(({ segment }) => segment === guide.segment);
  const contexts = new Map(
    latest
      .filter(({ segment }) => guide.tables.some((table) => table.segment === segment))
      .map(({ segment, release }) => [segment, openRelease(release, { offered: guide.languages })]),
  );
  return {
    layout: 'Guide',
    document: guideDocument(guide, provider),
    guide,
    names: guide.names.map((name) => standingIn(name, guide.languages)),
    tables: guideTables(guide, contexts),
    sidebar: {
      guides: guideListOf(guides, guide.segment),
      providers: provider ? [provider] : providers,
    },
  };
}
