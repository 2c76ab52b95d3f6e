// Links between a page and the files that it comes from.
import type { Release } from '../model/release.ts';
import { type Described, listingsIn, type Section } from '../model/sections.ts';
import type { ReleasePage } from '../routes/page-kinds.ts';
import { linkedPath, type SourceLinks } from '../routes/repository-links.ts';
import type { ReleaseContext } from './release-context.ts';

interface Page {
  context: ReleaseContext;
  whole: ReleasePage;
}

type Subject = Pick<Described, 'file' | 'schemaFile'>;

function subjectOf(release: Release, page: ReleasePage): Subject {
  if ('parent' in page) return subjectOf(release, page.parent);
  if (page.kind === 'symbol')
    return { file: page.symbol.file, schemaFile: page.symbol.schemaFile ?? release.schemaFile };
  if (page.kind === 'article') return page.article;
  return page.path === '' ? release : {};
}

/** A schema is generated, so it is not offered for editing. */
export function sourceLinksOf({ context, whole }: Page): SourceLinks {
  const { release } = context;
  const links = context.repositoryLinks();
  const { file, schemaFile } = subjectOf(release, whole);
  return file ? links.of(file) : { source: links.of(schemaFile).source };
}

/** Where a link without a scheme leads: to a page here, else to the repository at the tag. */
export function resolveLink(page: Page, url: string): string | undefined {
  const { context, whole } = page;
  const { file } = subjectOf(context.release, whole);
  const pages = context.authoredLinks();
  if (file === undefined) return pages.resolve(url, page);
  const warn = (fault: string) =>
    context.warn?.({ file, message: `The link to ${url} ${fault}.`, isOfDocs: true });

  const target = linkedPath(file, url);
  const isLocal = /^[?#]/.test(url);
  // Only pages are looked for by their name alone, so `../examples/` is never a guide.
  const isInDocs = target?.startsWith(file.replace(/(?<=(?:^|\/)docs\/).*|(?<=\/)[^/]*$/s, ''));
  const isFile = /\.(?!html?$)\w+$|(?:^|\/)[A-Z]+$/.test(target ?? '');
  const isOther = !isLocal && target !== undefined && !isInDocs && isFile;
  const inRepository = () => context.repositoryLinks().follow(file, url);

  const own = isLocal ? undefined : pages.resolveFile(file, url);
  const isKnown = !isLocal && context.repositoryLinks().has(target ?? '');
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
  if (!context.release.origin) return subject;
  const links = context.repositoryLinks();
  const linked = (text: string, href?: string) => (href ? [`[${text}](<${href}>)`] : []);
  const withLinks = (section: Section): Section => {
    if (section.origin.kind !== 'sample' || section.role !== 'example') return section;
    if (listingsIn(section).length === 0) return section;
    const { source, edit } = links.of(section.origin.file);
    const line = [...linked(sampleLabels.source, source), ...linked(sampleLabels.edit, edit)].join(
      ' · ',
    );
    return line ? { ...section, body: [...section.body, line] } : section;
  };
  return { ...subject, sections: subject.sections?.map(withLinks) };
}
