import type { Member, SearchSubject } from './entry.ts';

/** Pagefind shows where its headings are, so each kind of section has a heading of its own. */
export const sectionTags = { own: 'h2', property: 'h3', value: 'h4', method: 'h5' } as const;

export function memberKindOf(tag: string): Member['kind'] | undefined {
  return (['property', 'value', 'method'] as const).find((kind) => sectionTags[kind] === tag);
}

/** Stands for the top of a page, as Pagefind skips an empty id. */
export const topAnchor = 'page:top';

/**
 * The subject travels in the URL, because Pagefind would search the words of metadata. Of documents
 * with one URL it keeps the last only, hence the part's number.
 */
export function documentUrl(subject: SearchSubject, part: number): string {
  return `/${part}?${encodeURIComponent(JSON.stringify({ ...subject, summary: undefined }))}`;
}

export function subjectOfUrl(url: string): SearchSubject {
  return JSON.parse(decodeURIComponent(url.slice(url.indexOf('?') + 1))) as SearchSubject;
}
