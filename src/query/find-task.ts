import { ensure, firstOfEach } from '../model/maps.ts';
import { factsOfUrl } from './document-url.ts';
import {
  type Entry,
  type Filters,
  type Kind,
  type Match,
  onlyReads,
  roleOf,
  type SearchSubject,
} from './entry.ts';
import { findWord } from './find-names.ts';
import { readMatch } from './full-text.ts';
import type { Scan } from './name-rows.ts';
import type { PagefindResult, PagefindSearch } from './pagefind.ts';
import { pageOf } from './rank.ts';
import { stemOf, stemsOf, type Task } from './task-words.ts';

/** Each costs a request. */
const documentsRead = 24;
const mostPages = 10;
const mostProviders = 2;
/** For the pages of a provider that the query names. */
const namedProviderShare = 2.5;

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
  guide: 0.6,
  type: 0.6,
  change: 0.4,
};
const asideShare = 0.7;
const outdatedShare = 0.7;

export interface TaskMatch extends Match {
  score: number;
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

/** The two indexes. */
export interface TaskIndexes {
  textOf: (provider?: string) => Promise<PagefindSearch>;
  scan: Scan;
}

/**
 * One result for each of the best pages. A provider's name may say where to look, as in "add a user in
 * github", or be one more word, as in "log in with github", and so both are tried.
 */
export async function findTask(
  indexes: TaskIndexes,
  task: Task,
  within: [provider: string, task: Task][],
  filters: Filters,
): Promise<TaskMatch[]> {
  const found = await Promise.all([
    findPages(indexes, task, filters, 1),
    ...within
      .slice(0, mostProviders)
      .map(([provider, rest]) =>
        findPages(indexes, rest, { ...filters, provider }, namedProviderShare),
      ),
  ]);
  const best = found.flat().sort((a, b) => b.score - a.score);
  return firstOfEach(best, pageOf).slice(0, mostPages);
}

/** Looks each word up by itself in both indexes. */
async function findPages(
  { textOf, scan }: TaskIndexes,
  task: Task,
  filters: Filters,
  share: number,
): Promise<TaskMatch[]> {
  const pagefind = await textOf(filters.provider);
  const [words, named] = await Promise.all([
    Promise.all(task.words.map((word) => lookUp(pagefind, word, filters))),
    Promise.all(task.words.map((word) => findWord(scan, stemOf(word), filters))),
  ]);
  const pages = new Map<string, Page>();
  const add = (match: Match, id?: string) => {
    const { subject } = match;
    const empty = (): Page => ({ subject, matches: [], documents: new Map() });
    const page = ensure(pages, pageOf(match), empty);
    if (page.subject.superseded && !subject.superseded) page.subject = subject;
    page.matches.push(match);
    if (id !== undefined) page.documents.set(id, nearness(match));
  };
  for (const { subject, member } of named.flat()) add({ subject, member });
  for (const { id, match } of await readBest(words, task)) if (match) add(match, id);

  return [...pages.values()].flatMap((page) => {
    const score = share * scoreOf(page, words) * shareOf(page.subject, task);
    if (score === 0) return [];
    const match = placeOn(page, words, task);
    const names = [nameStems(match.subject), memberStems(match)];
    return { ...match, score, isNamed: names.some((name) => shareAsked(name, words) === 1) };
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
      match: (await readMatch(results, task.words.join(' '))) ?? (await subjectOf(results)),
    })),
  );
}

/** A document may have the words only in its category, or in the titles of guides, and so in no passage. */
async function subjectOf([result]: PagefindResult[]): Promise<Match | undefined> {
  return result && { subject: factsOfUrl((await result.data()).raw_url).subject };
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

/**
 * The member that is named by words which the page's name leaves open, or else the page. Only a task
 * that reads is about an output.
 */
function placeOn({ subject, matches }: Page, words: Word[], task: Task): Match {
  const name = stemsOf(`${subject.provider} ${subject.name}`);
  const open = words.filter((word) => !has(name, word));
  const own = matches.filter(
    (match) => match.subject.href === subject.href && (task.onlyReads || !match.member?.isOutput),
  );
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

/** 1 for a top-level input. A page is hardly about what lies deep in it, is only read, or is on every page. */
function nearness({ member }: Entry): number {
  const [top, ...below] = member?.path ?? [];
  const depth = below.length + (member?.isOutput ? 2 : 0) + (top === 'metadata' ? 8 : 0);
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
