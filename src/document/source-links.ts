// Links between a page and the files that it comes from.
import type { Problem, Warn } from '../model/problem.ts';
import { type Described, listingsIn, type Section } from '../model/sections.ts';
import type { ReleasePage } from '../routes/page-kinds.ts';
import type { ReleaseRoutes } from '../routes/release-routes.ts';
import { linkedPath, type SourceLinks } from '../routes/repository-links.ts';
import { picturePath } from '../routes/site-routes.ts';
import { pageQuestion, contextQuestions, type ReleaseContext } from './release-context.ts';

interface Page {
  context: ReleaseContext;
  whole: ReleasePage;
}

/** The files that a page is made from. */
type PageFiles = Pick<Described, 'file' | 'schemaFile'>;

function filesOf(routes: ReleaseRoutes, page: ReleasePage): PageFiles {
  const { release } = routes;
  if ('parent' in page) return filesOf(routes, routes.parentOf(page));
  if (page.kind === 'symbol')
    return { file: page.symbol.file, schemaFile: page.symbol.schemaFile ?? release.schemaFile };
  if (page.kind === 'article') return page.article;
  return page.path === '' ? release : {};
}

/** A schema is generated, so it is not offered for editing. */
export const sourceLinksOf = pageQuestion(
  'source links',
  ({ routes, repositoryLinks: links }, whole): SourceLinks => {
    const { file, schemaFile } = filesOf(routes, whole);
    return file ? links.of(file) : { source: links.of(schemaFile).source };
  },
);

const linksOfFile = contextQuestions.define('file links', ({ repositoryLinks }, file: string) =>
  repositoryLinks.of(file),
);

/** Where the site has its copy of an image that a page shows. */
export const pictureAt = pageQuestion('picture', ({ release, info }, whole, url) => {
  const name = whole.kind === 'article' ? whole.article.name : whole.path;
  const picture = release.pictures?.find((it) => it.article === name && it.url === url);
  return picture && info.picturesBase && info.picturesBase + picturePath(picture);
});

/** Where a link without a scheme leads: to a page here, else to the repository at the tag. */
export function resolveLink({ context, whole }: Page, url: string): string | undefined {
  const { href, problem } = linkFrom(context, whole, url);
  if (problem) context.warn?.(problem);
  return href;
}

const linkFrom = pageQuestion('link', (context, whole, url) => {
  const problems: Problem[] = [];
  const href = findTarget({ context, whole }, url, (problem) => problems.push(problem));
  return { href, problem: problems[0] };
});

function findTarget(page: Page, url: string, report: Warn): string | undefined {
  const { routes, authoredLinks: pages, repositoryLinks: files } = page.context;
  const { file } = filesOf(routes, page.whole);
  if (file === undefined) return pages.resolve(url, page);
  const warn = (fault: string) =>
    report({ file, message: `The link to ${url} ${fault}.`, isOfDocs: true });

  const target = linkedPath(file, url);
  const isLocal = /^[?#]/.test(url);
  // Only pages are looked for by their name alone, so `../examples/` is never a guide.
  const isInDocs = target?.startsWith(file.replace(/(?<=(?:^|\/)docs\/).*|(?<=\/)[^/]*$/s, ''));
  const isFile = /\.(?!html?$)\w+$|(?:^|\/)[A-Z]+$/.test(target ?? '');
  const isOther = !isLocal && target !== undefined && !isInDocs && isFile;
  const inRepository = () => files.follow(file, url);

  const own = isLocal ? undefined : pages.resolveFile(file, url);
  const isKnown = !isLocal && files.has(target ?? '');
  const href = own ?? (isKnown || isOther ? inRepository() : undefined) ?? pages.resolve(url, page);
  if (href !== undefined) {
    if (/#./.test(url) && !href.includes('#')) warn('names no heading or field of that page');
    return href;
  }
  if (isKnown || isOther) return undefined;
  if (isLocal) warn('names no heading or field of this page');
  else if (target === undefined) warn('leaves the repository');
  else if (isInDocs && /(?:\.(?:md|markdown|html?)|\/[^./]*)$/i.test(target))
    warn('leads to no page of these docs');
  // Any other link from the top of a site is to that site's own manual.
  else if (isFile || !url.startsWith('/')) return inRepository();
  return undefined;
}

export const sampleLabels = { source: 'Source', edit: 'Edit this sample' };

/** The subject, with each of its samples linked to its file. */
export function withSampleLinks({ context }: Page, subject: Described): Described {
  const linked = (text: string, href?: string) => (href ? [`[${text}](<${href}>)`] : []);
  const withLinks = (section: Section): Section => {
    if (section.origin.kind !== 'sample' || section.role !== 'example') return section;
    if (listingsIn(section).length === 0) return section;
    const { source, edit } = linksOfFile(context, section.origin.file ?? '');
    const line = [...linked(sampleLabels.source, source), ...linked(sampleLabels.edit, edit)].join(
      ' · ',
    );
    return line ? { ...section, body: [...section.body, line] } : section;
  };
  return { ...subject, sections: subject.sections?.map(withLinks) };
}
