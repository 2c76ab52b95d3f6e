import type { Filters } from '../../../query/entry.ts';
import { all, breakable, element } from '../dom.ts';
import { createFilters } from './filters.ts';
import type { Hit } from './hit.ts';
import { Results } from './results.ts';

export interface SearchState extends Filters {
  q?: string;
}

/** In milliseconds. The full text costs the most, so it waits until the typing stops. */
const typingPause = 120;

/** A field with its filters and results below it, as an ordered list of links. */
export function createSearchBox(
  { q, ...filters }: SearchState,
  onChange?: (state: SearchState) => void,
): HTMLElement {
  const input = element('input', {
    type: 'search',
    placeholder: 'Search names and descriptions',
    'aria-label': 'Search',
    autocomplete: 'off',
    autocapitalize: 'off',
    enterkeyhint: 'go',
    spellcheck: 'false',
    value: q,
  });
  const status = element('p', { class: 'search-status', role: 'status' });
  const bar = element('div', { class: 'search-bar' }, status);
  const list = element('ol', { class: 'search-results' });
  const more = element('button', { class: 'search-more', hidden: '' }, 'Show more');
  const scroll = element('div', { class: 'search-scroll' }, list, more);
  const box = element('div', { class: 'search-box', role: 'search' }, input, bar, scroll);

  let current: Results | undefined;
  /** Settles when the first result is known. */
  let leading: Promise<unknown> = Promise.resolve();

  async function extend(results: Results, isFirst: boolean): Promise<void> {
    const isCurrent = () => results === current;
    const showNames = async () => {
      const hits = await results.nextNames();
      if (isCurrent()) list[isFirst ? 'replaceChildren' : 'append'](...hits.map(drawHit));
      return hits.length > 0;
    };
    const showText = async () => {
      if (isFirst) await new Promise((resolve) => setTimeout(resolve, typingPause));
      const hits = isCurrent() ? await results.nextText() : [];
      if (isCurrent()) list.append(...hits.map(drawHit));
    };
    list.ariaBusy = 'true';
    more.hidden = isFirst;
    const names = showNames();
    const finished = names.then(showText).catch(() => 'The search index could not be loaded.');
    leading = names.then(
      (hasAny) => (hasAny ? undefined : finished),
      () => list.replaceChildren(),
    );
    const failure = await finished;
    if (!isCurrent()) return;
    status.textContent = failure ?? describe(list.children.length, results.hasMore);
    more.hidden = !results.hasMore;
    list.ariaBusy = null;
  }

  function search(): void {
    const query = input.value.trim();
    const chosen = Object.entries<string | undefined>({ ...filters }).filter(([, value]) => value);
    current = query ? new Results(query, Object.fromEntries(chosen)) : undefined;
    scroll.scrollTop = 0;
    if (current) {
      void extend(current, true);
      return;
    }
    list.replaceChildren();
    list.ariaBusy = status.textContent = null;
    more.hidden = true;
  }

  function update(): void {
    onChange?.({ q: input.value, ...filters });
    search();
  }

  input.addEventListener('input', update);
  more.addEventListener('click', () => {
    const count = list.children.length;
    if (current) void extend(current, false).then(() => all('a', list)[count]?.focus());
  });
  box.addEventListener('keydown', (event) => {
    if (event.isComposing || event.target instanceof HTMLSelectElement) return;
    const stops = [input, ...all('a', list), ...(more.hidden ? [] : [more])];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
    } else if (event.target === input) {
      if (event.key === 'Enter') void leading.then(() => list.querySelector('a')?.click());
    } else if (/^(?:[^ /]|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey) {
      input.focus();
    }
  });
  void createFilters(filters, update)
    // A search says so itself when the index is out of reach.
    .catch(() => [])
    .then((menus) => {
      bar.append(...menus);
      if (!current) search();
    });
  return box;
}

function describe(count: number, hasMore: boolean): string {
  if (hasMore) return `First ${count} results`;
  return count === 1 ? '1 result' : `${count || 'No'} results`;
}

function drawHit({ href, title, kind, context, deprecated, excerpt }: Hit): HTMLElement {
  const facts = [
    element('strong', {}, ...breakable(title)),
    element('span', { class: 'badge kind' }, kind),
    ...(deprecated ? [element('span', { class: 'badge deprecated' }, 'deprecated')] : []),
    element('span', { class: 'hit-context' }, context),
  ];
  const words = excerpt.map(({ text, marked }) => (marked ? element('mark', {}, text) : text));
  const head = element('span', { class: 'hit-head' }, ...facts.flatMap((fact) => [fact, ' ']));
  const text = element('span', { class: 'hit-text' }, ...words);
  return element('li', {}, element('a', { href }, head, text));
}
