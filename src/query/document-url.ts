import type { Member, SearchSubject } from './entry.ts';

/** Stands for the top of a page, as Pagefind skips an empty id. */
export const topAnchor = 'page:top';

/** Heads the text of a member that the provider sets. All else has `h2`. */
export const outputHeading = 'h3';

/** What a document of the full text is about: a subject's own text, or one kind of its members. */
export interface DocumentFacts {
  subject: SearchSubject;
  memberKind?: Member['kind'];
}

/**
 * The facts travel in the URL, because Pagefind would search the words of metadata. Of documents
 * with one URL it keeps the last only, hence the part's number.
 */
export function documentUrl({ subject, memberKind }: DocumentFacts, part: number): string {
  const facts = { subject: { ...subject, summary: undefined }, memberKind };
  return `/${part}?${encodeURIComponent(JSON.stringify(facts))}`;
}

export function factsOfUrl(url: string): DocumentFacts {
  return JSON.parse(decodeURIComponent(url.slice(url.indexOf('?') + 1))) as DocumentFacts;
}
