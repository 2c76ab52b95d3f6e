import { looseName } from '../model/names.ts';
import { factsOfUrl, outputHeading, topAnchor } from './document-url.ts';
import type { Filters, Match } from './entry.ts';
import { bestPassage, piecesOf } from './excerpt.ts';
import type { PagefindResult, PagefindSearch } from './pagefind.ts';
import { longestOf, phrasesIn, tellingWords } from './query.ts';
import { standingOf } from './rank.ts';

export interface TextMatch extends Match {
  score: number;
  /** It has the query's words in their order. */
  isPhrase: boolean;
}

/** Each match costs a request, so it is read only when it is to be shown. */
export type UnreadMatch = () => Promise<TextMatch | undefined>;

/** How many documents are read to see whether a word is the start of a longer one. */
const sampleSize = 8;
/** Where no text has these few of a query's words, the pieces of the others are not fetched. */
const firstTried = 3;

/** Documents that hold the query as a phrase, then those that hold all its words. */
export async function findText(
  pagefind: PagefindSearch,
  query: string,
  { provider, kind }: Filters,
): Promise<UnreadMatch[]> {
  // Pagefind drops signs such as ` and = from what it indexes, but not from a query.
  const words = query.replace(/[^\p{L}\p{N}\p{M}_\s]/gu, '').trim();
  if (looseName(words) === '') return [];
  const search = async (text: string) => (await pagefind(text, { provider, kind })).results;
  const phrases = phrasesIn(query);
  const isQuoted = phrases.length === 1 && looseName(phrases.join('')) === looseName(words);
  const sought = isQuoted ? words : tellingWords(words);
  const some = longestOf(words.split(/\s+/), firstTried).join(' ');
  if (!isQuoted && some !== words && (await search(some)).length === 0) return [];
  const [asPhrase, asWords, asPieces] = await Promise.all([
    isQuoted || /\s/.test(words) ? search(`"${sought}"`) : [],
    isQuoted ? [] : search(sought),
    isQuoted ? findPieces(search, phrases.join('')) : [],
  ]);

  // Pagefind ranks only what it finds by words.
  const exact = new Set(asPhrase.map(({ id }) => id));
  const places = new Map(asWords.map(({ id }, at) => [id, at]));
  const placeOf = ({ id }: PagefindResult) => places.get(id) ?? asWords.length;
  const results =
    exact.size > 0
      ? [
          ...asPhrase.sort((a, b) => placeOf(a) - placeOf(b)),
          ...asWords.filter(({ id }) => !exact.has(id)),
        ]
      : await withoutGuesses(pagefind, sought, asWords);
  return [...results, ...asPieces.filter(({ id }) => !exact.has(id))].map(
    (result) => () => readMatch([result], words, phrases),
  );
}

/**
 * Documents with a phrase's words in a row, whatever signs join them. Pagefind gives all the pieces of
 * `point-in-time` one place, and so its own search for a phrase misses them.
 */
async function findPieces(
  search: (text: string) => Promise<PagefindResult[]>,
  phrase: string,
): Promise<PagefindResult[]> {
  const pieces = tellingWords(piecesOf(phrase).join(' ')).split(' ');
  if (pieces.length < 2) return [];
  // In quotes, Pagefind would give only the first place of each.
  const found = await Promise.all(pieces.map(search));
  return found.reduce((soFar, next) => {
    const ends = new Map(soFar.map(({ id, words }) => [id, new Set(words)]));
    return next.flatMap((result) => {
      const before = ends.get(result.id);
      const words = result.words.filter((at) => before?.has(at) || before?.has(at - 1));
      return words.length > 0 ? { ...result, words } : [];
    });
  });
}

/** For a word that no text has, Pagefind takes the longest that it starts with: `dynamic` for `dynamodb`. */
async function withoutGuesses(
  pagefind: PagefindSearch,
  sought: string,
  results: PagefindResult[],
): Promise<PagefindResult[]> {
  const sample = results.slice(0, sampleSize);
  const texts = await Promise.all(
    sample.map(async (result) => (await result.data()).content.toLowerCase()),
  );
  const holds = (text: string, word: string) =>
    text.replace(/[^\p{L}\p{N}\s]/gu, '').includes(looseName(word));
  for (const word of results.length > 0 ? sought.split(/\s+/) : []) {
    const holding = sample.filter((_, at) => holds(texts[at] ?? '', word));
    if (holding.length === sample.length) continue;
    // The texts may have another form of the word, which a search in quotes accepts too.
    if ((await pagefind(`"${word}"`, {})).unfilteredResultCount === 0) return holding;
  }
  return results;
}

/** The best passage of one document, from what one or more searches found in it. */
export async function readMatch(
  results: PagefindResult[],
  query: string,
  phrases: string[] = [],
): ReturnType<UnreadMatch> {
  const fragment = await results[0]?.data();
  if (!fragment) return undefined;
  const locations = results.flatMap(({ words }) => words);
  const passage = bestPassage({ ...fragment, locations }, query, phrases);
  if (!passage) return undefined;

  const { subject, memberKind: kind } = factsOfUrl(fragment.raw_url);
  const { anchor, score, ...found } = passage;
  const match: Match = { subject };
  if (kind) {
    // On a page of types, a member's anchor starts with its type's name.
    const path = anchor.id.replace(/:\w+(?=\.|$)/g, '').split('.');
    match.member = { kind, anchor: anchor.id, path: path.slice(subject.kind === 'type' ? 1 : 0) };
    if (anchor.element === outputHeading) match.member.isOutput = true;
  } else if (anchor.id !== topAnchor && subject.kind !== 'type') {
    match.section = { anchor: anchor.id, title: anchor.text ?? '' };
  }
  // What it is only settles a tie.
  return { ...match, ...found, score: score + standingOf(match) / 100 };
}
