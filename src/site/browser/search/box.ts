import type { Filters } from '../../../query/entry.ts';
import type { NextStep } from '../../../query/next-step.ts';
import type { SearchIndex } from '../../../query/search-index.ts';
import { element } from '../dom.ts';
import { entryNote } from '../state.ts';
import { filterMenus, latestReleases } from './filters.ts';
import { ResultList, type SearchState } from './result-list.ts';

/** How many results were shown, and which was opened. */
const progress = entryNote<{ count: number; opened?: number }>('search');

/** A field with its filters, and the results below it. */
export class SearchBox {
  readonly input = element('input', {
    type: 'search',
    placeholder: 'Search names and descriptions',
    'aria-label': 'Search',
    autocomplete: 'off',
    autocapitalize: 'off',
    enterkeyhint: 'go',
    spellcheck: 'false',
  });
  readonly #results = new ResultList(
    (index) => this.#showFilters(index),
    (step) => this.#take(step),
  );
  readonly #bar = element('div', { class: 'search-bar' }, this.#results.status);
  readonly element = element(
    'div',
    { class: 'search-box', role: 'search' },
    this.input,
    this.#bar,
    this.#results.element,
  );
  readonly #ownPath?: string;
  #filters: Filters = {};
  #menus?: HTMLSelectElement[];

  /** `ownPath` is the page's, below the base. Its release is searched until the reader chooses. */
  constructor(onChange: () => void, ownPath?: string) {
    this.#ownPath = ownPath;
    this.element.addEventListener('input', ({ target }) => {
      if (target instanceof HTMLSelectElement)
        this.#filters[target.name as keyof Filters] = target.value;
      if (progress.read()) progress.write(undefined);
      onChange();
      void this.#results.show(this.#wanted);
    });
    this.element.addEventListener('click', ({ target }) => {
      const { links, more } = this.#results;
      const opened = links.findIndex((link) => link.contains(target as Node));
      if (opened !== -1) progress.write({ count: links.length, opened });
      if (target === more) void this.#showMore();
    });
    this.element.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** What the reader has typed and chosen. */
  get state(): SearchState {
    return { q: this.input.value, ...this.#filters };
  }

  get #wanted(): SearchState {
    return { ...this.state, release: this.#filters.release || this.#ownPath };
  }

  /** Shows a search as the reader left it. */
  async restore({ q = '', ...filters }: SearchState): Promise<void> {
    this.input.value = q;
    this.#filters = filters;
    const { count, opened = -1 } = progress.read() ?? {};
    await this.#results.show(this.#wanted, count);
    // Typing meanwhile has cleared the note.
    if (progress.read()) this.#results.links[opened]?.focus();
  }

  async #showMore(): Promise<void> {
    const { length } = this.#results.links;
    progress.write({ count: length + 1 });
    await this.#results.extend(length + 1);
    // Names come before the text, and the reader may have gone on to one of them.
    const { links } = this.#results;
    if (!links.some((link) => link === document.activeElement))
      (links[length] ?? links.at(-1))?.focus();
  }

  #take({ query, clearsFilters }: NextStep): void {
    const hasReleases = this.#menus?.some(({ name }) => name === 'release');
    if (clearsFilters) this.#filters = hasReleases ? { release: latestReleases } : {};
    this.input.value = query;
    this.input.focus();
    this.input.dispatchEvent(new Event('input', { bubbles: true }));
  }

  #showFilters(index: SearchIndex): void {
    if (!this.#menus) {
      this.#menus = filterMenus(index, this.#ownPath ?? this.#filters.release);
      this.#bar.append(...this.#menus);
    }
    const { release = latestReleases, ...others } = index.filtersOf(this.#wanted);
    const chosen: Filters = { release, ...others };
    for (const menu of this.#menus) menu.value = chosen[menu.name as keyof Filters] ?? '';
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing || event.target instanceof HTMLSelectElement) return;
    const { links, more, leading } = this.#results;
    const stops = [this.input, ...links, ...(more.hidden ? [] : [more])];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
    } else if (event.target === this.input) {
      if (event.key === 'Enter') void leading.then(() => this.#results.links[0]?.click());
    } else if (/^(?:[^ /]|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey) {
      this.input.focus();
    }
  }
}
