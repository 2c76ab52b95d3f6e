import { all, element } from '../dom.ts';
import { type Hit, searchFullText } from './full-text.ts';

const pageSize = 10;

/** A field with its results below it, as an ordered list of links. */
export function createSearchBox(initial: string, onQuery?: (query: string) => void): HTMLElement {
  const input = element('input', {
    type: 'search',
    placeholder: 'Search resources, functions and properties',
    'aria-label': 'Search',
    autocomplete: 'off',
    spellcheck: 'false',
    value: initial,
  });
  const status = element('p', { class: 'search-status', role: 'status' });
  const list = element('ol', { class: 'search-results' });
  const more = element('button', { class: 'search-more', hidden: '' }, 'Show more');
  const results = element('div', { class: 'search-scroll' }, status, list, more);
  const box = element('div', { class: 'search-box', role: 'search' }, input, results);

  let limit = pageSize;
  const show = async () => {
    const query = input.value.trim();
    const found = await searchFullText(query, limit).catch(() => undefined);
    if (query !== input.value.trim()) return;
    list.replaceChildren(...(found?.hits ?? []).map(drawHit));
    status.textContent = query && describe(found?.total);
    more.hidden = (found?.total ?? 0) <= limit;
  };
  let shown = show();

  input.addEventListener('input', () => {
    limit = pageSize;
    onQuery?.(input.value);
    shown = show();
  });
  more.addEventListener('click', () => {
    limit += pageSize;
    shown = show().then(() => all('a', list)[limit - pageSize]?.focus());
  });
  box.addEventListener('keydown', (event) => {
    const stops = [input, ...all('a', list)];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
    } else if (event.key === 'Enter' && event.target === input) {
      void shown.then(() => list.querySelector('a')?.click());
    }
  });
  return box;
}

function describe(total: number | undefined): string {
  if (total === undefined) return 'The search index could not be loaded.';
  return total === 1 ? '1 result' : `${total || 'No'} results`;
}

function drawHit({ href, title, kind, context, excerpt }: Hit): HTMLElement {
  const head = element(
    'span',
    { class: 'hit-head' },
    element('strong', {}, title),
    ' ',
    element('span', { class: 'badge kind' }, kind),
    ' ',
    element('span', { class: 'hit-context' }, context),
  );
  const text = element('span', { class: 'hit-text' }, ...excerpt);
  return element('li', {}, element('a', { href }, head, ' ', text));
}
