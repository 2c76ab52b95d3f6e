import type { Problem } from '../model/problem.ts';
import { parseArticle } from '../prose/document.ts';
import type { ReleasePage } from '../routes/page-kinds.ts';
import type { Document, ProviderListing } from './blocks.ts';
import { apiChangesBlocks } from './changes/pages.ts';
import { authoredBlocks } from './compose.ts';
import { linkExamples } from './example-links.ts';
import { PageContext } from './page-context.ts';
import { pageHeading, pageKindLabel, pageSummary, pageTitle } from './page-titles.ts';
import { leadOf, trailOf } from './pages/lead.ts';
import { articleIndex, moduleBlocks, overviewBlocks } from './pages/module.ts';
import { continuationBlocks, symbolBlocks } from './pages/symbol.ts';
import { typesBlocks } from './pages/types.ts';
import { contextQuestions, type ReleaseContext, type ReleaseInfo } from './release-context.ts';
import { fillTemplate } from './templates/fill.ts';
import { blocksOfLayout, group, type Layout } from './templates/layout.ts';
import type { Template } from './templates/template.ts';

/** A page of a release. */
export interface ReleaseDocument extends Document {
  route: ReleasePage;
  /** What `blocks` are made of, whatever an author's template does with it. */
  layout: Layout;
  /** What the page documents, as plain values for front matter. Only a page that asks depends on the version. */
  identity: () => {
    title: string;
    kind: string;
    token?: string;
    provider: string;
    version?: string;
  };
}

const templateAt = contextQuestions.define('template', ({ options }, path: string) =>
  options.templates?.get(path),
);

export function pageDocument(context: ReleaseContext, route: ReleasePage): ReleaseDocument {
  const page = new PageContext(context, route);
  const { title: provider, version } = context.info;
  const title = pageTitle(context, route);
  const symbol = route.kind === 'symbol' ? route.symbol : undefined;
  const release = `${provider} ${version}`;
  const kind = pageKindLabel(context, route).toLowerCase();
  const layout = layoutOf(page);
  const template = templateAt(context, route.path);
  const blocks = template ? fillTemplate(page, layout, template).blocks : blocksOfLayout(layout);
  page.examples = linkExamples(page, blocks);
  return {
    route,
    layout,
    identity: () => ({
      title,
      kind,
      token: symbol?.token,
      provider,
      version: context.release.version,
    }),
    href: page.href,
    titles: route.path ? [title, ...(symbol?.module ? [symbol.module] : []), release] : [release],
    heading: pageHeading(context, route),
    logo: route.path ? undefined : context.info.logo,
    summary: pageSummary(context, route),
    languages: context.languages,
    trail: trailOf(context, route),
    lead: leadOf(page),
    blocks,
  };
}

/** Where an author's page does not fit a release. */
export function templateProblems(
  context: ReleaseContext,
  route: ReleasePage,
  template: Template,
): Problem[] {
  const page = new PageContext(context, route);
  return fillTemplate(page, layoutOf(page), template).problems;
}

function layoutOf(page: PageContext): Layout {
  const { context, route } = page;
  switch (route.kind) {
    case 'symbol':
      return symbolBlocks(page, route.symbol);
    case 'module':
      return route.module ? moduleBlocks(page, route) : overviewBlocks(page, route);
    case 'articles':
      return articleIndex(context, 2);
    case 'article':
      return [
        group('Description', authoredBlocks(page, parseArticle(route.article.description, page))),
      ];
    case 'types':
      return typesBlocks(page, route);
    case 'continuation':
      return continuationBlocks(page);
    case 'apiChanges':
      return apiChangesBlocks(context, route.parent.symbol, route.preferred);
  }
}

export function* releaseDocuments(context: ReleaseContext): Iterable<ReleaseDocument> {
  for (const route of context.routes.pages) yield pageDocument(context, route);
}

/** The pages of a site. A link to a provider's `listing.href` or below means its latest release. */
export interface SiteDocuments {
  home: Document;
  /** Those that pages may show, by their addresses. */
  images: Map<string, Uint8Array>;
  providers: {
    listing: ProviderListing;
    changelog: Document;
    /** Oldest first. */
    releases: {
      info: ReleaseInfo;
      isLatest: boolean;
      /** Of its pages, below its root. */
      paths: string[];
      open: () => ReleaseContext;
      pages: () => Iterable<ReleaseDocument>;
    }[];
    comparisons: { root: string; paths: () => string[]; pages: () => Iterable<Document> }[];
  }[];
}
