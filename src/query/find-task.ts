import { ensure } from '../model/maps.ts';
import {
  type Entry,
  type Filters,
  type Kind,
  type Match,
  onlyReads,
  roleOf,
  type SearchSubject,
} from './entry.ts';
import { readMatch } from './full-text.ts';
import type { PagefindResult, PagefindSearch } from './pagefind.ts';
import { identityOf, type Ranked } from './rank.ts';
import { stemOf, stemsOf, type Task } from './task-words.ts';

/** Each costs a request. */
const documentsRead = 24;
const mostPages = 10;

/** For where a page has a word, times the word's rarity. */
const points = { name: 1.1, text: 1, summary: 0.6, member: 0.6, place: 1 };
/** For the one member that the words name best. */
const bestMemberPoints = 0.5;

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

export interface TaskMatch extends Match {
  /** The task has every word of its page's name, or of its member's. */
  isNamed: boolean;
}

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
  /** By id, with how near the top of the page each has the words. */
  documents: Map<string, number>;
}

/** Looks each word up by itself in both indexes, and gives one result for each of the best pages. */
export async function findTask(
  pagefind: PagefindSearch,
  findWord: (word: string) => Promise<Ranked[]>,
  task: Task,
  filters: Filters,
): Promise<TaskMatch[]> {
  const [words, named] = await Promise.all([
    Promise.all(task.words.map((word) => lookUp(pagefind, word, filters))),
    Promise.all(task.words.map((word) => findWord(stemOf(word)))),
  ]);
  const pages = new Map<string, Page>();
  const add = (match: Match, id?: string) => {
    const { subject } = match;
    const empty = (): Page => ({ subject, matches: [], documents: new Map() });
    const page = ensure(pages, identityOf({ subject }), empty);
    if (page.subject.superseded && !subject.superseded) page.subject = subject;
    page.matches.push(match);
    if (id !== undefined) page.documents.set(id, nearness(match));
  };
  for (const { subject, member } of named.flat()) add({ subject, member });
  for (const { id, match } of await readBest(words, task)) if (match) add(match, id);

  return [...pages.values()]
    .map((page) => ({ page, score: scoreOf(page, words) * shareOf(page.subject, task) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, mostPages)
    .map(({ page }) => placeOn(page, words))
    .map((match) => {
      const isAsked = (name: string[]) => name.length > 0 && shareAsked(name, words) === 1;
      return { ...match, isNamed: [nameStems(match.subject), memberStems(match)].some(isAsked) };
    });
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
function scoreOf({ subject, matches, documents }: Page, words: Word[]): number {
  const place = stemsOf(`${subject.provider} ${subject.module}`);
  const name = nameStems(subject);
  const summary = matches.flatMap((match) => stemsOf(match.subject.summary ?? ''));
  const asked = shareAsked(name, words);
  const scores = words.map((word) => {
    const inText = Math.max(
      ...[...documents].map(
        ([id, near]) => points.text * near * (word.documents.get(id)?.strength ?? 0),
      ),
      ...matches.map((match) =>
        has(memberStems(match), word) ? points.member * nearness(match) : 0,
      ),
      has(summary, word) ? points.summary : 0,
      has(place, word) ? points.place : 0,
    );
    // A name that says nothing else fits better than one that goes on.
    return word.rarity * (inText + (has(name, word) ? points.name * (0.5 + asked) : 0));
  });
  const held = scores.filter((score) => score > 0).length / words.length;
  const open = words.filter((word) => !has(name, word));
  const ofMember = bestMemberPoints * Math.max(...matches.map((match) => fitOf(match, open)));
  return held < 0.5 && asked === 0 ? 0 : (sumOf(scores) + ofMember) * Math.sqrt(held);
}

function shareOf(subject: SearchSubject, task: Task): number {
  const ofKind =
    task.onlyReads && onlyReads(subject) ? 1.2 : (kindShares[roleOf(subject)] ?? asideShare);
  const isOutdated = subject.superseded ?? subject.deprecated ?? subject.removedIn;
  return ofKind * (isOutdated ? outdatedShare : 1);
}

/** The member that is named by words which the page's name leaves open, or else the page. */
function placeOn({ subject, matches }: Page, words: Word[]): Match {
  const name = stemsOf(`${subject.provider} ${subject.name}`);
  const open = words.filter((word) => !has(name, word));
  const own = matches.filter((match) => match.subject.href === subject.href);
  const [member] = own
    .filter((each) => fitOf(each, open) > 0)
    .sort((a, b) => fitOf(b, open) - fitOf(a, open));
  const passage = open.length === words.length ? own.find(({ excerpt }) => excerpt) : undefined;
  return member ?? passage ?? own.find((match) => !match.member) ?? { subject };
}

/** How well some words name a member. */
function fitOf(match: Match, words: Word[]): number {
  const stems = memberStems(match);
  const rarity = sumOf(words.filter((word) => has(stems, word)).map((word) => word.rarity));
  return rarity * shareAsked(stems, words) * nearness(match);
}

/** 1 for a top-level input. A page is hardly about what lies deep in it, or is only read. */
function nearness({ member }: Entry): number {
  const depth = (member?.path.length ?? 1) - 1 + (member?.isOutput ? 2 : 0);
  return 1 / Math.sqrt(1 + depth / 4);
}

/** Names cut words short, as `cert` and `auth` do. */
function has(stems: string[], { stem }: Word): boolean {
  return stems.some(
    (each) =>
      each === stem || (each.length >= 4 && stem.startsWith(each) && stem.length > each.length + 2),
  );
}

function shareAsked(stems: string[], words: Word[]): number {
  return (
    stems.filter((stem) => words.some((word) => has([stem], word))).length / (stems.length || 1)
  );
}

/** Without `get`, or the provider's prefix. */
function nameStems({ name, aliases }: SearchSubject): string[] {
  return stemsOf(aliases?.find((alias) => name.endsWith(alias)) ?? name);
}

function memberStems({ member }: Entry): string[] {
  return stemsOf(member?.path.at(-1) ?? '');
}

function sumOf(numbers: number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}
