import { type Filters, type Match, addressOf } from './entry.ts';
import type { TextMatch, UnreadMatch } from './full-text.ts';
import { asksForText } from './query.ts';
import { identityOf, type Ranked } from './rank.ts';
import type { SearchIndex } from './search-index.ts';
import { parseTask } from './task-words.ts';

const batchSize = 8;

/** The results of one query, in batches: some names, then some of the full text. */
export class Results {
  readonly #index: SearchIndex;
  readonly #query: string;
  readonly #filters: Filters;
  readonly #shown = new Set<string>();
  /** Those that a task led to. Each has had its one result. */
  readonly #taskPages = new Set<string>();
  #names?: Ranked[];
  /** Names that only resemble a query of several words. They give way to a text that has it. */
  #guesses: Ranked[] = [];
  #unread?: UnreadMatch[];

  constructor(index: SearchIndex, query: string, filters: Filters = {}) {
    this.#index = index;
    this.#query = query.trim();
    this.#filters = filters;
  }

  get hasMore(): boolean {
    return Boolean(this.#names?.length) || Boolean(this.#unread?.length);
  }

  /** The first `count`, in the order in which the site shows them. */
  async take(count: number): Promise<Match[]> {
    const matches: Match[] = [];
    do {
      matches.push(...(await this.nextNames()));
      if (matches.length < count) matches.push(...(await this.nextText()));
    } while (matches.length < count && this.hasMore);
    return matches.slice(0, count);
  }

  /** The first half of a batch, which is quick. */
  async nextNames(): Promise<Match[]> {
    const isText = this.#query === '' || asksForText(this.#query);
    this.#names ??= isText ? [] : await this.#index.findNames(this.#query, this.#filters);
    const batch = this.#names.splice(0, batchSize);
    const mayBePhrase = this.#query.split(/\s+/).length > 2;
    const firstGuess = mayBePhrase ? batch.findIndex(({ isVague }) => isVague) : -1;
    this.#guesses = firstGuess === -1 ? [] : batch.splice(firstGuess);
    return this.#unseen(batch);
  }

  /** The second half. It is empty only when the text has no more. */
  async nextText(): Promise<Match[]> {
    const isFirst = !this.#unread;
    this.#unread ??=
      this.#query === '' ? [] : await this.#index.findText(this.#query, this.#filters);
    let matches: TextMatch[] = [];
    while (matches.length === 0 && this.#unread.length > 0) {
      const read = await Promise.all(this.#unread.splice(0, batchSize).map((match) => match()));
      matches = read.filter((match) => match !== undefined).filter((match) => this.#isNew(match));
    }
    matches = matches.sort((a, b) => b.score - a.score).map((match) => this.#labelled(match));
    const phrases = this.#unseen(matches.filter(({ isPhrase }) => isPhrase));
    return [
      ...phrases,
      ...(isFirst && this.#shown.size === 0 ? await this.#asTask() : []),
      ...this.#unseen([...this.#guesses, ...matches]),
    ];
  }

  /** For words that are neither a name nor a phrase. */
  async #asTask(): Promise<Match[]> {
    const task = parseTask(this.#query);
    if (!task) return [];
    const found = await this.#index.findTask(task, this.#filters);
    const matches = this.#unseen([
      ...(task.hasFillers ? [] : this.#guesses),
      ...found.map((match) => (match.excerpt ? this.#labelled(match) : match)),
    ]);
    for (const { subject } of found) this.#taskPages.add(subject.href);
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
    if (this.#taskPages.has(match.subject.href)) return false;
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
