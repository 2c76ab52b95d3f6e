import type { RootContent } from 'mdast';
import type { Guide } from '../../document/guides/guide.ts';
import { pageKindLabel, pageTitle } from '../../document/page-titles.ts';
import type { SiteInfo } from '../../document/pages/site.ts';
import type { ReleaseContext, ReleaseInfo } from '../../document/release-context.ts';
import { paragraph, text } from '../../prose/nodes.ts';
import { hasTwin, llmsFile, twinFile } from '../../routes/text-routes.ts';
import { heading, link, list } from './nodes.ts';
import { plainMarkdown } from './plain.ts';

/** A longer list would take up much of a language model's context. */
const maxRootPages = 500;

export function releaseLlmsText(context: ReleaseContext, origin = ''): string {
  const nodes = [titleOf(1, context.info), heading(2, [text('Pages')]), ...twinList(context)];
  return plainMarkdown(nodes, (href) => origin + href);
}

export function siteLlmsText(
  { title, description, origin = '' }: SiteInfo,
  latest: { info: ReleaseInfo; pagePaths: string[]; open: () => ReleaseContext }[],
  guides: Guide[],
): string {
  const isSmall = latest.reduce((sum, { pagePaths }) => sum + pagePaths.length, 0) <= maxRootPages;
  const nodes: RootContent[] = [heading(1, [text(title)])];
  if (description) nodes.push({ type: 'blockquote', children: [paragraph([text(description)])] });
  if (guides.length > 0) nodes.push(heading(2, [text('Guides')]));
  nodes.push(...list(guides.map((guide) => item(guide.title, guide.href))));
  for (const { info, open } of latest) {
    const all = item(`All pages of ${info.title}`, info.root + llmsFile);
    nodes.push(titleOf(2, info), ...(isSmall ? twinList(open()) : list([all])));
  }
  return plainMarkdown(nodes, (href) => origin + href);
}

function titleOf(depth: number, { title, version }: ReleaseInfo): RootContent {
  return heading(depth, [text(`${title} ${version}`)]);
}

function item(title: string, href: string, after = ''): RootContent[] {
  return [paragraph([...link(href, [text(title)]), text(after)])];
}

function twinList(context: ReleaseContext): RootContent[] {
  const items = context.routes.pages.filter(hasTwin).map((page) => {
    const symbol = page.kind === 'types' && page.parent.kind === 'symbol' ? page.parent : page;
    const module = symbol.kind === 'symbol' && symbol.symbol.module;
    const about = `: ${pageKindLabel(context, page)}${module ? ` in ${module}` : ''}`;
    return item(pageTitle(context, page), context.routes.pageHref(page) + twinFile, about);
  });
  return list(items);
}
