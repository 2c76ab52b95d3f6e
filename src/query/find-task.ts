import { ensure } from '../model/maps.ts';
import type { Entry, Filters, Kind, Match, SearchSubject } from './entry.ts';
import { readMatch } from './full-text.ts';
import type { PagefindResult, PagefindSearch } from './pagefind.ts';
import { identityOf } from './rank.ts';
import { stemOf, stemsOf, type Task } from './task-words.ts';

/** Each costs a request. */
const documentsRead = 24;
const mostPages = 10;

/** For where a page has a word, times the word's rarity. */
const points = { name: 1.1, text: 1, summary: 0.6, member: 0.6, place: 1 };

/** What one would write counts most. Any other kind counts `asideShare`. */
const kindShares: Partial<Record<Kind, number>> = {
  resource: 1,
  component: 1,
  values: 1,
  provider: 0.9,
  guide: 0.8,
  type: 0.6,
  change: 0.4,
};
const asideShare = 0.7;
const outdatedShare = 0.7;

interface Word {
  stem: string;
  rarity: number;
  /** By the id of each document that has it. The best has a strength of 1. */
  documents: Map<string, { result: PagefindResult; strength: number }>;
}

/** What was found of one page. */
interface Page {
  subject: SearchSubject;
  matches: Match[];
  documentIds: string[];
}

/** Looks each word up by itself in both indexes, and gives one result for each of the best pages. */
export async function findTask(
  pagefind: PagefindSearch,
  findNames: (word: string) => Promise<Entry[]>,
  task: Task,
  filters: Filters,
): Promise<Match[]> {
  const [words, named] = await Promise.all([
    Promise.all(task.words.map((word) => lookUp(pagefind, word, filters))),
    Promise.all(task.words.map((word) => findNames(stemOf(word)))),
  ]);
  const pages = new Map<string, Page>();
  const add = (match: Match, ...ids: string[]) => {
    const { subject } = match;
    const empty = (): Page => ({ subject, matches: [], documentIds: [] });
    const page = ensure(pages, identityOf({ subject }), empty);
    page.matches.push(match);
    page.documentIds.push(...ids);
  };
  for (const { subject, member } of named.flat()) add({ subject, member });
  for (const { id, match } of await readBest(words, task)) if (match) add(match, id);

  return [...pages.values()]
    .map((page) => ({ page, score: scoreOf(page, words) * shareOf(page.subject, task) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, mostPages)
    .map(({ page }) => placeOn(page, words));
}

async function lookUp(pagefind: PagefindSearch, word: string, filters: Filters): Promise<Word> {
  const search = (text: string) =>
    pagefind(text, { provider: filters.provider, kind: filters.kind });
  // Without quotes, Pagefind answers a word that no text has with a shorter one.
  const exact = new Set((await search(`"${word}"`)).results.map(({ id }) => id));
  const results = exact.size > 0 ? (await search(word)).results : [];
  const best = results[0]?.score ?? 1;
  return {
    stem: stemOf(word),
    rarity: 1 / Math.log(10 + exact.size),
    documents: new Map(
      results
        .filter(({ id }) => exact.has(id))
        .map((result) => [result.id, { result, strength: (1 + result.score / best) / 2 }]),
    ),
  };
}

/** The documents with the most and the rarest words, each at its best passage. */
function readBest(words: Word[], task: Task) {
  const totals = new Map<string, { results: PagefindResult[]; score: number }>();
  for (const { documents, rarity } of words) {
    for (const [id, { result, strength }] of documents) {
      const total = ensure(totals, id, () => ({ results: [], score: 0 }));
      total.results.push(result);
      total.score += rarity * strength;
    }
  }
  const best = [...totals].sort(([, a], [, b]) => b.score - a.score).slice(0, documentsRead);
  return Promise.all(
    best.map(async ([id, { results }]) => ({
      id,
      match: await readMatch(results, task.words.join(' ')),
    })),
  );
}

/** Zero for a page that has less than half of the words, and none in its name. */
function scoreOf({ subject, matches, documentIds }: Page, words: Word[]): number {
  const place = stemsOf(`${subject.provider} ${subject.module}`);
  const name = stemsOf(subject.name).filter((stem) => stem !== 'get' && !place.includes(stem));
  const summary = matches.flatMap((match) => stemsOf(match.subject.summary ?? ''));
  const members = matches.flatMap(memberStems);
  const asked = name.filter((stem) => words.some((word) => word.stem === stem));
  // A name that says nothing else fits better than one that goes on.
  const nameFit = 0.5 + asked.length / Math.max(name.length, 1);
  const scores = words.map(({ stem, rarity, documents }) => {
    const inText = Math.max(
      ...documentIds.map((id) => points.text * (documents.get(id)?.strength ?? 0)),
      summary.includes(stem) ? points.summary : 0,
      members.includes(stem) ? points.member : 0,
      place.includes(stem) ? points.place : 0,
    );
    return rarity * (inText + (name.includes(stem) ? points.name * nameFit : 0));
  });
  const held = scores.filter((score) => score > 0).length / words.length;
  const total = scores.reduce((sum, score) => sum + score, 0);
  return held < 0.5 && asked.length === 0 ? 0 : total * Math.sqrt(held);
}

function shareOf(subject: SearchSubject, { onlyReads }: Task): number {
  const reads = subject.kind === 'dataSource' || subject.kind === 'function';
  const ofKind = onlyReads && reads ? 1.2 : (kindShares[subject.kind] ?? asideShare);
  const isOutdated = subject.superseded ?? subject.deprecated ?? subject.removedIn;
  return ofKind * (isOutdated ? outdatedShare : 1);
}

/** The member that is named by words which the page's name leaves open, or else the page. */
function placeOn({ subject, matches }: Page, words: Word[]): Match {
  const name = stemsOf(`${subject.provider} ${subject.name}`);
  const open = words.filter(({ stem }) => !name.includes(stem));
  const fitOf = (match: Match) => {
    const stems = memberStems(match);
    const held = open.filter(({ stem }) => stems.includes(stem));
    return held.reduce((sum, { rarity }) => sum + rarity, 0) * (held.length / (stems.length || 1));
  };
  const [member] = matches.filter((each) => fitOf(each) > 0).sort((a, b) => fitOf(b) - fitOf(a));
  const passage = open.length === words.length ? matches.find(({ excerpt }) => excerpt) : undefined;
  return member ?? passage ?? matches.find((match) => !match.member) ?? { subject };
}

function memberStems({ member }: Entry): string[] {
  return stemsOf(member?.path.at(-1) ?? '');
}
