import { lazy } from '../../../model/maps.ts';
import { withAnchor } from '../../../routes/names.ts';
import { sitePaths } from '../../../routes/site-routes.ts';
import { memberKindOf, subjectOfUrl, topAnchor } from '../../../query/document-url.ts';
import type { Filters } from '../../../query/entry.ts';
import { bestPassage, type Fragment } from '../../../query/excerpt.ts';
import { tellingWords } from '../../../query/query.ts';
import { type Hit, toHit } from './hit.ts';
import { base, openNameIndex } from './name-index.ts';

interface PagefindResult {
  id: string;
  data(): Promise<Fragment & { raw_url: string }>;
}

interface Pagefind {
  options(options: { noWorker: boolean }): Promise<void>;
  search(query: string, options: { filters: Filters }): Promise<{ results: PagefindResult[] }>;
}

/** Each match costs a request, so it is fetched only when it is to be shown. */
export type TextMatch = () => Promise<(Hit & { score: number }) | undefined>;

const loadPagefind = lazy(async () => {
  const pagefind = (await import(`${base}${sitePaths.fullTextIndex}pagefind.js`)) as Pagefind;
  // Its worker is a second copy of the same script.
  await pagefind.options({ noWorker: true });
  return pagefind;
});

/** Documents that hold the query as a phrase, then those that hold all its words. */
export async function searchFullText(query: string, filters: Filters): Promise<TextMatch[]> {
  const pagefind = await loadPagefind();
  const search = async (text: string) => (await pagefind.search(text, { filters })).results;
  const words = query.replaceAll('"', '').trim();
  const isQuoted = /^".*"$/.test(query);
  const sought = isQuoted ? words : tellingWords(words);
  const [asPhrase, asWords] = await Promise.all([
    /\s|"/.test(query) && words ? search(`"${sought}"`) : [],
    isQuoted ? [] : search(sought),
  ]);
  const exact = new Set(asPhrase.map(({ id }) => id));
  return [...asPhrase, ...asWords.filter(({ id }) => !exact.has(id))].map(
    (result) => () => readMatch(result, words, filters),
  );
}

async function readMatch(
  result: PagefindResult,
  query: string,
  { kind: wanted }: Filters,
): ReturnType<TextMatch> {
  const [fragment, { providers }] = await Promise.all([result.data(), openNameIndex()]);
  const subject = subjectOfUrl(fragment.raw_url);
  const passage = bestPassage(
    fragment,
    query,
    ({ element }) => !wanted || (memberKindOf(element) ?? subject.kind) === wanted,
  );
  if (!passage) return undefined;

  const { excerpt, score } = passage;
  const { element, id, text = '' } = passage.anchor;
  const kind = memberKindOf(element);
  if (kind) {
    // On a page of types, a member's anchor starts with its type's name.
    const path = id.replace(/:\w+(?=\.|$)/g, '').split('.');
    const member = { kind, anchor: id, path: path.slice(subject.kind === 'type' ? 1 : 0) };
    return { ...toHit({ subject, member }, providers), excerpt, score };
  }
  const hit = { ...toHit({ subject }, providers), excerpt, score };
  if (id === topAnchor || subject.kind === 'type') return hit;
  return { ...hit, href: withAnchor(hit.href, id), title: `${hit.title} › ${text}` };
}
