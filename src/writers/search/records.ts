import { escapeUTF8 as escape } from 'entities';
import { escapeControls } from '../../model/controls.ts';
import { ensure, groupBy, inGroups } from '../../model/maps.ts';
import {
  type DocumentFacts,
  documentUrl,
  outputHeading,
  topAnchor,
} from '../../query/document-url.ts';
import { filtersFor } from '../../query/entry.ts';
import { pageOf } from '../../query/rank.ts';
import type { Topic } from './topic.ts';

/** In characters. The browser fetches a whole document to show one excerpt from it. */
const documentSize = 12_000;
/** Text that more places of one provider share is boilerplate, and the first ones stand for all. */
const mostRepeats = 3;

export interface TextRecord {
  url: string;
  content: string;
}

/** Small HTML documents for Pagefind, from the topics of one provider or comparison. */
export function pagefindRecords(topics: Topic[]): TextRecord[] {
  const repeats = new Map<string, number>();
  const texts = new Map<string, Set<string>>();
  return topics.flatMap(({ subject, category = '', guideTitles = [], sections }) => {
    // A kind's preferred API version comes first, and stands for the others where they agree.
    const onPage = ensure(texts, pageOf({ subject }), () => new Set<string>());
    const fresh = sections.filter(({ title, text }) => {
      const key = `${title}\n${text}`;
      const count = repeats.get(key) ?? 0;
      if (onPage.has(key) || count >= mostRepeats) return false;
      onPage.add(key);
      repeats.set(key, count + 1);
      return true;
    });
    const hintsOf = (isFirst: boolean) => [category, ...(isFirst ? guideTitles : [])].join(' ');
    // Pagefind filters whole documents, so each holds one kind.
    return [...groupBy(fresh, ({ kind }) => kind)].flatMap(([memberKind, ofKind]) =>
      inGroups(ofKind, documentSize, sizeOf).map((part, at) => ({
        url: documentUrl({ subject, memberKind }, at),
        // Pagefind refuses half of a surrogate pair, which JSON can spell.
        content: escapeControls(
          toHtml({ subject, memberKind }, part, hintsOf(!memberKind && at === 0)),
        ).toWellFormed(),
      })),
    );
  });
}

function sizeOf({ anchor, title, text }: Topic['sections'][number]): number {
  return anchor.length + title.length + text.length;
}

function toHtml(
  { subject, memberKind }: DocumentFacts,
  sections: Topic['sections'],
  hints: string,
): string {
  const kinds = filtersFor(memberKind ?? subject.kind).map((kind) => `kind:${kind}`);
  const filters = [...kinds, ...(subject.provider ? [`provider:${subject.provider}`] : [])].map(
    (filter) => `<i data-pagefind-filter="${escape(filter)}"></i>`,
  );
  const body = sections.map(({ anchor, title, text, isOutput }) => {
    const tag = isOutput ? outputHeading : 'h2';
    const id = escape(anchor || topAnchor);
    const heading = escape(title || subject.name);
    return `<${tag} id="${id}" data-pagefind-weight="2">${heading}</${tag}><p>${escape(text)}</p>`;
  });
  // The name and hints come before any anchor: they help to find it, but are in no excerpt.
  const name =
    subject.kind === 'change' ? `changes ${subject.name}` : `${subject.name} ${hints}`.trim();
  return `<html lang="en"><body>${filters.join('')}<p>${escape(name)}</p>${body.join('')}</body></html>`;
}
