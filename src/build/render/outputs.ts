// Which files each kind of unit has.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type ComparedReleases, comparisonDocuments } from '../../document/changes/pages.ts';
import type { Guide } from '../../document/guides/guide.ts';
import { guideDocument, guideTables, standingIn } from '../../document/guides/page.ts';
import { pageDocument } from '../../document/index.ts';
import {
  changelogDocument,
  compareDocument,
  guidesDocument,
  homeDocument,
  type SiteInfo,
} from '../../document/pages/site.ts';
import { groupBy, lazy } from '../../model/maps.ts';
import type { Warn } from '../../model/problem.ts';
import { identitiesFile } from '../../routes/counterparts.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import { identifyPages } from '../../routes/page-identities.ts';
import { navigationPath } from '../../routes/release-routes.ts';
import { filterFile, modelFile, providerPaths, sitePaths } from '../../routes/site-routes.ts';
import {
  hasTwin,
  inventoryFile,
  jsonSchemaFolder,
  llmsFile,
  twinFile,
} from '../../routes/text-routes.ts';
import { type PartWords, partWordsOf } from '../../site/html/change-words.ts';
import type { SitePage } from '../../site/page.ts';
import { asAnyRelease } from '../../site/placeholders.ts';
import { jsonSchemas } from '../../writers/json-schema/index.ts';
import { atomFeed } from '../../writers/listings/feed.ts';
import { inventoryOf } from '../../writers/listings/inventory.ts';
import {
  currentEntryOf,
  guideListOf,
  navigationOf,
  versionListOf,
} from '../../writers/listings/navigation.ts';
import { crawlerFiles } from '../../writers/listings/sitemap.ts';
import { releaseLlmsText, siteLlmsText } from '../../writers/markdown/llms-text.ts';
import { twinOf } from '../../writers/markdown/twin.ts';
import { mdxNameOf, mdxOf } from '../../writers/mdx/page.ts';
import { openRelease } from '../plan/documents.ts';
import type { ComparisonUnit, PlannedComparison, ReleaseUnit, SiteUnit } from '../plan/units.ts';
import { filledProblem } from './addresses.ts';

/** A file as it is, or the page that Astro makes it from. */
export type Content = string | Uint8Array | SitePage;

/** Nothing is made until it is asked for, so `dev` pays only for the files that are opened. */
export type Output = [path: string, make: () => Content];

const output = (...made: Output) => made;
const json = (path: string, make: () => unknown) => output(path, () => JSON.stringify(make()));

interface OutputContext {
  site: SiteInfo;
  warn: Warn;
  openComparison: (planned: PlannedComparison) => ComparedReleases;
}

export function outputsOf(
  unit: ReleaseUnit | ComparisonUnit | SiteUnit,
  { site, warn, openComparison }: OutputContext,
): Iterable<Output> {
  switch (unit.kind) {
    case 'release':
      return releaseOutputs(unit, site, warn);
    case 'comparison':
      return comparisonOutputs(openComparison(unit.input));
    case 'site':
      return siteOutputs(unit.input, site);
  }
}

function* releaseOutputs(unit: ReleaseUnit, site: SiteInfo, warn: Warn): Iterable<Output> {
  const { split } = unit;
  const input = asAnyRelease(unit.input);
  const context = openRelease(input, {
    warn: (problem) => warn(filledProblem(problem, unit)),
    schemaOrigin: site.origin ?? '',
  });
  const twinOptions = lazy(() => {
    const twinned = context.routes.pages.filter(hasTwin);
    return {
      origin: site.origin,
      twinned: new Set(twinned.map((it) => context.routes.pageHref(it))),
    };
  });
  for (const route of pagesIn(context.routes.pages, split)) {
    const document = lazy(() => pageDocument(context, route));
    const page = (): SitePage => ({
      layout: 'Reference',
      document: document(),
      release: input,
      entry: currentEntryOf(context, route),
      mdx: mdxNameOf(route) === undefined ? undefined : mdxOf(document()),
    });
    yield [pageFile(route.path), page];
    if (hasTwin(route)) yield [route.path + twinFile, () => twinOf(document(), twinOptions())];
  }
  if (split?.index) return;
  yield json(navigationPath, () => navigationOf(context));
  yield json(identitiesFile, () => identifyPages(context.routes));
  yield json(inventoryFile, () => inventoryOf(context, site.origin));
  // Packed, because some hosts refuse files as large as a large provider's model.
  yield [modelFile, () => gzipSync(readFileSync(input.modelFile), { level: 3 })];
  yield [llmsFile, () => releaseLlmsText(context, site.origin)];
  for (const [path, make] of jsonSchemas(context, site.origin))
    yield json(jsonSchemaFolder + path, make);
}

/** A symbol's types stay with it and follow it, because their rows are the same. */
function pagesIn(pages: ReleasePage[], { index, count } = { index: 0, count: 1 }): ReleasePage[] {
  const families = groupBy(pages, (page) => ('parent' in page ? page.parent : page));
  return [...families.values()].filter((_, position) => position % count === index).flat();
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

function pageFile(folder: string): string {
  return `${folder}index.html`;
}
