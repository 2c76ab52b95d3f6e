import { literalText, markdownLink } from '../../prose/plain-markdown.ts';
import { hasTwin, llmsFile } from '../../routes/text-routes.ts';
import type { SiteInfo, SiteSubject } from '../../document/job.ts';
import { pageKindLabel, pageTitle } from '../../document/page-titles.ts';
import { ReleaseContext } from '../../document/release-context.ts';
import { twinHref } from './twin-context.ts';

/** A longer list would take up much of a language model's context. */
const maxRootPages = 500;

export function releaseLlmsText(view: ReleaseContext, origin = ''): string {
  const { title, version } = view.subject;
  return `# ${literalText(`${title} ${version}`)}\n\n## Pages\n\n${twinList(view, origin)}\n`;
}

export function siteLlmsText(
  { title, description, origin = '' }: SiteInfo,
  { latest, guides }: Pick<SiteSubject, 'latest' | 'guides'>,
): string {
  const isSmall = latest.reduce((sum, { pagePaths }) => sum + pagePaths.length, 0) <= maxRootPages;
  const blocks = [
    `# ${literalText(title)}`,
    description && `> ${literalText(description)}`,
    guides.length > 0 && '## Guides',
    guides.map((guide) => `- ${markdownLink(guide.title, origin + guide.href)}`).join('\n'),
    ...latest.flatMap(({ subject }) => [
      `## ${literalText(`${subject.title} ${subject.version}`)}`,
      isSmall
        ? twinList(new ReleaseContext(subject, () => undefined), origin)
        : `- ${markdownLink(`All pages of ${subject.title}`, origin + subject.root + llmsFile)}`,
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
