import { type Filters, type Match, addressOf } from './entry.ts';
import type { TextMatch, UnreadMatch } from './full-text.ts';
import { asksForText } from './query.ts';
import { identityOf, pageOf, type Ranked } from './rank.ts';
import type { SearchIndex } from './search-index.ts';
import { parseTask } from './task-words.ts';

const batchSize = 8;
/** Only reading a document shows which form of a quoted word it has, and each costs a request. */
const mostReadAtOnce = 48;
/** So many words in a row are in no text by chance. */
const fewestCopiedWords = 5;

/** The results of one query, in batches: some names, then some of the full text. */
export class Results {
  readonly #index: SearchIndex;
  #query: string;
  readonly #filters: Filters;
  readonly #shown = new Set<string>();
  /** Those that a task led to. Each has had its one result. */
  readonly #taskPages = new Set<string>();
  #names?: Ranked[];
  /** Some name fits the query as it is typed. */
  #isNamed = false;
  /** Names that only resemble the query. They give way to a phrase, a task or a correction. */
  #guesses: Ranked[] = [];
  #hasSearchedText = false;
  #unread: UnreadMatch[] = [];
  #isStalled = false;

  constructor(index: SearchIndex, query: string, filters: Filters = {}) {
    this.#index = index;
    this.#query = query.trim();
    this.#filters = filters;
  }

  get hasMore(): boolean {
    return Boolean(this.#names?.length) || this.#unread.length > 0;
  }

  /** The last batch read as many documents as it may in vain. The next goes on from there. */
  get isStalled(): boolean {
    return this.#isStalled;
  }

  /** The first `count`, in the order in which the site shows them. */
  async take(count: number, { stopsWhenStalled = false } = {}): Promise<Match[]> {
    const matches: Match[] = [];
    do {
      matches.push(...(await this.nextNames()));
      if (matches.length < count) matches.push(...(await this.nextText()));
    } while (matches.length < count && this.hasMore && !(stopsWhenStalled && this.#isStalled));
    return matches.slice(0, count);
  }

  /** The first half of a batch, which is quick. */
  async nextNames(): Promise<Match[]> {
    const isText = this.#query === '' || asksForText(this.#query);
    this.#names ??= isText ? [] : await this.#index.findNames(this.#query, this.#filters);
    const batch = this.#names.splice(0, batchSize);
    const firstGuess = batch.findIndex((name) => this.#isGuess(name));
    this.#guesses = firstGuess === -1 ? [] : batch.splice(firstGuess);
    this.#isNamed ||= batch.some(({ isVague }) => !isVague);
    return this.#unseen(batch);
  }

  #isGuess({ member, isVague, isWhole }: Ranked): boolean {
    if (member && !isWhole && (isVague || parseTask(this.#query)?.isWorded)) return true;
    return isVague && this.#query.split(/\s+/).length > 2;
  }

  /** The second half. It is empty only when the text has no more, or the search is stalled. */
  async nextText(): Promise<Match[]> {
    const isFirst = !this.#hasSearchedText;
    this.#hasSearchedText = true;
    const respelled = isFirst ? await this.#respell() : [];
    if (isFirst && this.#query !== '')
      this.#unread = await this.#index.findText(this.#query, this.#filters);
    let matches: TextMatch[] = [];
    const leftUnread = Math.max(0, this.#unread.length - mostReadAtOnce);
    while (matches.length === 0 && this.#unread.length > leftUnread) {
      const read = await Promise.all(this.#unread.splice(0, batchSize).map((match) => match()));
      matches = read.filter((match) => match !== undefined).filter((match) => this.#isNew(match));
    }
    this.#isStalled = matches.length === 0 && this.#unread.length > 0;
    matches = matches.sort((a, b) => b.score - a.score).map((match) => this.#labelled(match));
    const phrases = matches.filter(({ isPhrase }) => isPhrase);
    return [
      ...respelled,
      ...(isFirst ? await this.#withTask(phrases) : this.#unseen(phrases)),
      ...this.#unseen([...this.#guesses, ...matches]),
    ];
  }

  /** Goes on with the query that was meant, if a word of it has a typo, and gives its first names. */
  async #respell(): Promise<Match[]> {
    if (this.#isNamed || this.#query === '' || asksForText(this.#query)) return [];
    const meant = await this.#index.respell(this.#query, this.#filters);
    if (meant === this.#query) return [];
    this.#query = meant;
    const names = await this.#index.findNames(meant, this.#filters);
    this.#names = [...names, ...this.#guesses, ...(this.#names ?? [])];
    return this.nextNames();
  }

  /** The phrases and the pages for a task. A page that the task names comes before any phrase. */
  async #withTask(phrases: Match[]): Promise<Match[]> {
    const task = parseTask(this.#query);
    const isCopied = phrases.length > 0 && this.#query.split(/\s+/).length >= fewestCopiedWords;
    if (!task || ((this.#shown.size > 0 || isCopied) && !task.isWorded))
      return this.#unseen(phrases);
    const found = (await this.#index.findTask(task, this.#filters)).map((match) =>
      match.excerpt ? this.#labelled(match) : match,
    );
    const named = found.slice(0, 1).filter(({ isNamed }) => isNamed);
    const matches = this.#unseen([
      ...(phrases.length > 0 ? named : []),
      ...phrases,
      ...(task.hasFillers ? [] : this.#guesses),
      ...found.filter((match) => !phrases.some((phrase) => pageOf(phrase) === pageOf(match))),
    ]);
    for (const match of found) this.#taskPages.add(pageOf(match));
    return matches;
  }

  /** Only the latest release's text is indexed, and the reader of an older one must be told. */
  #labelled<Found extends Match>(match: Found): Found {
    const { subject } = match;
    const reading = this.#index.olderReleaseAt(this.#filters.release)?.provider.id;
    const isLatest = subject.provider === reading && !/^(?:change|guide)$/.test(subject.kind);
    return isLatest ? { ...match, subject: { ...subject, version: 'latest' } } : match;
  }

  #isNew(match: Match): boolean {
    if (this.#taskPages.has(pageOf(match))) return false;
    return !keysOf(match).some((key) => this.#shown.has(key));
  }

  #unseen(matches: Match[]): Match[] {
    return matches.filter((match) => {
      if (!this.#isNew(match)) return false;
      for (const key of keysOf(match)) this.#shown.add(key);
      return true;
    });
  }
}

/** Neither one thing nor one place is listed twice. */
function keysOf(match: Match): string[] {
  return [`${identityOf(match)}#${match.section?.anchor ?? ''}`, addressOf(match).join('#')];
}
