import type { Guide } from '../../document/guides/guide.ts';
import { pageKindLabel, pageTitle } from '../../document/page-titles.ts';
import type { SiteInfo } from '../../document/pages/site.ts';
import { ReleaseContext, type ReleaseInfo } from '../../document/release-context.ts';
import { literalText, markdownLink } from '../../prose/plain-markdown.ts';
import { hasTwin, llmsFile } from '../../routes/text-routes.ts';
import { twinHref } from './twin-context.ts';

/** A longer list would take up much of a language model's context. */
const maxRootPages = 500;

export function releaseLlmsText(view: ReleaseContext, origin = ''): string {
  const { title, version } = view.info;
  return `# ${literalText(`${title} ${version}`)}\n\n## Pages\n\n${twinList(view, origin)}\n`;
}

export function siteLlmsText(
  { title, description, origin = '' }: SiteInfo,
  latest: { info: ReleaseInfo; pagePaths: string[]; open: () => ReleaseContext }[],
  guides: Guide[],
): string {
  const isSmall = latest.reduce((sum, { pagePaths }) => sum + pagePaths.length, 0) <= maxRootPages;
  const blocks = [
    `# ${literalText(title)}`,
    description && `> ${literalText(description)}`,
    guides.length > 0 && '## Guides',
    guides.map((guide) => `- ${markdownLink(guide.title, origin + guide.href)}`).join('\n'),
    ...latest.flatMap(({ info, open }) => [
      `## ${literalText(`${info.title} ${info.version}`)}`,
      isSmall
        ? twinList(open(), origin)
        : `- ${markdownLink(`All pages of ${info.title}`, origin + info.root + llmsFile)}`,
    ]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function twinList(view: ReleaseContext, origin: string): string {
  const items = view.routes.pages.filter(hasTwin).map((page) => {
    const link = markdownLink(pageTitle(view, page), twinHref(origin, view.routes.pageHref(page)));
    const symbol = page.kind === 'types' && page.parent.kind === 'symbol' ? page.parent : page;
    const module = symbol.kind === 'symbol' && symbol.symbol.module;
    return `- ${link}: ${pageKindLabel(view, page)}${module ? ` in ${literalText(module)}` : ''}`;
  });
  return items.join('\n');
}
