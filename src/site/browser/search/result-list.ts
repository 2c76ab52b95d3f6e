import type { Filters, Match } from '../../../query/entry.ts';
import { type NextStep, nextStep } from '../../../query/next-step.ts';
import { Results } from '../../../query/results.ts';
import type { SearchIndex } from '../../../query/search-index.ts';
import { all, element } from '../dom.ts';
import { offerRetry } from '../load.ts';
import { drawHit } from './draw-hit.ts';
import { base, forgetSiteIndex, hitInSite, siteIndex } from './site-index.ts';

export interface SearchState extends Filters {
  q?: string;
}

/** In milliseconds. The full text costs the most, so it waits until the typing stops. */
const typingPause = 120;

/** The results of one search after another, as an ordered list of links. */
export class ResultList {
  readonly status = element('p', { class: 'search-status', role: 'status' });
  readonly more = element('button', { class: 'search-more', hidden: '' }, 'Show more');
  readonly #nextStep = element('p', { class: 'search-next-step', 'aria-live': 'polite' });
  readonly #list = element('ol', { class: 'search-results' });
  readonly element = element(
    'div',
    { class: 'search-scroll' },
    this.#list,
    this.#nextStep,
    this.more,
  );
  readonly #onIndex: (index: SearchIndex) => void;
  readonly #onStep: (step: NextStep) => void;
  #search?: { state: SearchState; results?: Results };
  /** Settles when the first result is known. */
  leading: Promise<unknown> = Promise.resolve();

  constructor(onIndex: (index: SearchIndex) => void, onStep: (step: NextStep) => void) {
    this.#onStep = onStep;
    this.#onIndex = onIndex;
  }

  get links(): HTMLElement[] {
    return all('a', this.#list);
  }

  /** Starts a search, and settles when `count` results are shown, or all that there are. */
  show(state: SearchState, count = 1): Promise<void> {
    this.#search = { state };
    this.element.scrollTop = 0;
    this.more.hidden = true;
    this.status.textContent = state.q?.trim() ? 'Searching…' : '';
    return this.extend(count);
  }

  async extend(count: number): Promise<void> {
    const search = this.#search;
    if (!search) return;
    const isCurrent = () => search === this.#search;
    let announce: (value?: unknown) => void = () => undefined;
    this.leading = new Promise((resolve) => (announce = resolve));
    this.element.querySelector('.load-failure')?.remove();
    this.#nextStep.replaceChildren();
    this.#list.ariaBusy = 'true';
    let isStale = !search.results;
    try {
      const index = await siteIndex();
      if (!isCurrent()) return;
      this.#onIndex(index);
      const { q = '', ...chosen } = search.state;
      const filters = index.filtersOf(chosen);
      const results = (search.results ??= new Results(index, q, filters));
      const draw = (matches: Match[]) => {
        if (!isCurrent()) return;
        const items = matches.map((match) => drawHit(hitInSite(match, index)));
        this.#list[isStale ? 'replaceChildren' : 'append'](...items);
        isStale = false;
        if (items.length > 0) announce();
      };
      do {
        draw(await results.nextNames());
        if (count === 1) await new Promise((resolve) => setTimeout(resolve, typingPause));
        if (isCurrent()) draw(await results.nextText());
      } while (isCurrent() && results.hasMore && !results.isStalled && this.links.length < count);
      if (!isCurrent()) return;
      this.#finish(q.trim() && describe(this.links.length, results), results);
      if (!q.trim() || this.links.length > 0) return;
      const step = await nextStep(index, q, filters);
      if (isCurrent()) this.#offer(step, q.trim());
    } catch {
      if (!isCurrent()) return;
      forgetSiteIndex();
      // The names that were found stay, when only the full text is out of reach.
      if (isStale) this.#list.replaceChildren();
      this.#finish('');
      void offerRetry('The search index', this.element).then(() =>
        isCurrent() ? this.show(search.state, count) : undefined,
      );
    } finally {
      announce();
    }
  }

  #offer(step: NextStep | undefined, typed: string): void {
    if (!step) {
      const providers = element('a', { href: base }, 'list of providers');
      this.#nextStep.append(
        'Check the spelling, try other words, or start from the ',
        providers,
        '.',
      );
      return;
    }
    const button = element(
      'button',
      {},
      step.query === typed ? 'Clear the filters' : 'Show the results',
    );
    button.addEventListener('click', () => this.#onStep(step));
    this.#nextStep.append(step.text, ' ', button);
  }

  #finish(status: string, results?: Results): void {
    this.status.textContent = status;
    this.more.hidden = !results?.hasMore;
    this.#list.ariaBusy = null;
  }
}

function describe(count: number, { hasMore }: Results): string {
  if (hasMore && count === 0) return 'No results so far';
  if (hasMore) return count === 1 ? 'First result' : `First ${count} results`;
  return count === 1 ? '1 result' : `${count || 'No'} results`;
}
