import type { Filters } from '../../../query/entry.ts';
import { searchFullText, type TextMatch } from './full-text.ts';
import type { Hit } from './hit.ts';
import { searchNames } from './names.ts';

const batchSize = 8;

/** The results of one query, in batches: some names, then some of the full text. */
export class Results {
  readonly #query: string;
  readonly #filters: Filters;
  readonly #shown = new Set<string>();
  #names?: Hit[];
  #matches?: TextMatch[];

  constructor(query: string, filters: Filters) {
    this.#query = query;
    this.#filters = filters;
  }

  get hasMore(): boolean {
    return Boolean(this.#names?.length) || Boolean(this.#matches?.length);
  }

  async nextNames(): Promise<Hit[]> {
    this.#names ??= this.#query.startsWith('"')
      ? []
      : await searchNames(this.#query, this.#filters);
    return this.#unseen(this.#names.splice(0, batchSize));
  }

  async nextText(): Promise<Hit[]> {
    this.#matches ??= await searchFullText(this.#query, this.#filters);
    const read = await Promise.all(this.#matches.splice(0, batchSize).map((match) => match()));
    const hits = read.filter((hit) => hit !== undefined);
    return this.#unseen(hits.sort((a, b) => b.score - a.score));
  }

  #unseen(hits: Hit[]): Hit[] {
    return hits.filter(({ href }) => !this.#shown.has(href) && this.#shown.add(href));
  }
}
