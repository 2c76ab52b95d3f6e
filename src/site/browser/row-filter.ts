import { countOf } from '../../model/text.ts';
import { fillAll, leftOutOf } from './branches.ts';
import { all, element, wordsOf } from './dom.ts';
import { offerRetry } from './load.ts';
import { loadPage, otherParts } from './parts.ts';
import { matchingRows, parentsOf, type RowFilter } from './row-matches.ts';
import { rowSelector, rowsIn, unfold } from './rows.ts';
import { parameter, setParameters } from './state.ts';

// The filter of a long page's properties. It lives in the address, as `?filter=port&required=1`.

export const withoutFilter = { filter: '', required: '' };

/** In milliseconds. Thousands of rows are too many to lay out at each key. */
const typingPause = 120;

function controls() {
  const bar = document.querySelector<HTMLElement>('.row-filter');
  const [text, required] = bar ? all<HTMLInputElement>('input', bar) : [];
  const status = bar?.querySelector<HTMLElement>('[aria-live]');
  const page = document.querySelector<HTMLElement>('.document');
  return bar && text && required && status && page ? { bar, text, required, status, page } : null;
}

export function startRowFilter(): void {
  const found = controls();
  if (!found) return;
  const { bar, text, required, page } = found;
  // The styles keep the bar off what follows the rows, such as Import and History.
  const rest = all(':scope > *', page).findLast(
    (block) => block.matches(rowSelector) || block.querySelector(rowSelector),
  )?.nextElementSibling;
  rest?.classList.add('after-rows');
  const measure = () => {
    const below = page.getBoundingClientRect().bottom - (rest?.getBoundingClientRect().top ?? NaN);
    page.style.setProperty('--filter-height', `${bar.offsetHeight}px`);
    for (const each of [bar, bar.nextElementSibling as HTMLElement])
      each.style.setProperty('--after-rows', `${below || 0}px`);
  };
  measure();
  const observer = new ResizeObserver(measure);
  observer.observe(bar);
  observer.observe(page);
  let timer: number | undefined;
  bar.addEventListener('input', () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      setParameters({ filter: text.value, required: required.checked ? '1' : '' });
      const { top } = bar.getBoundingClientRect();
      void showFilter();
      scrollToRows(bar, top);
    }, typingPause);
  });
}

/** What is above the bar comes and goes, so this keeps it at `top`, with the first rows below it. */
function scrollToRows(bar: HTMLElement, top: number): void {
  bar.style.position = 'static';
  scrollBy(0, bar.getBoundingClientRect().top - top);
  bar.style.position = '';
}

export function clearFilter(): Promise<void> {
  setParameters(withoutFilter);
  return showFilter();
}

/** Makes the page show what its address asks for. */
export async function showFilter(): Promise<void> {
  const found = controls();
  if (!found) return;
  const { text, required, status, page } = found;
  const { search } = location;
  text.value = parameter('filter');
  required.checked = parameter('required') !== '';
  const filter = { words: wordsOf(text.value), requiredOnly: required.checked };
  if (filter.words.length === 0 && !filter.requiredOnly) {
    showEverything(page);
    status.replaceChildren();
    return;
  }

  // What is here shows at once, and what must be fetched joins it.
  showOnly(page, matchingRows(page, filter));
  status.replaceChildren('Looking further…');
  const loading = Promise.all([matchesInOtherParts(page, filter), fillAll(page)]);
  const elsewhere = await loading.then(([found]) => found).catch(() => undefined);
  if (search !== location.search) return;
  const matches = matchingRows(page, filter);
  showOnly(page, matches);
  const count = countOf(matches.length, 'match', 'matches');
  status.replaceChildren(matches.length > 0 ? count : 'No match', elsewhere?.length ? ' here' : '');
  if (!elsewhere) {
    void offerRetry('Some properties', status).then(showFilter);
    return;
  }
  status.append(...elsewhere.flatMap((link) => [', ', link]), '.');
  const { beyondRoom } = leftOutOf(page);
  if (beyondRoom > 0) {
    status.append(` Not searched: ${countOf(beyondRoom, 'deeper branch', 'deeper branches')}.`);
  }
}

async function matchesInOtherParts(page: HTMLElement, filter: RowFilter): Promise<HTMLElement[]> {
  const links = otherParts(page).map(async (path) => {
    const { length } = matchingRows(await loadPage(path), filter);
    const name =
      path
        .split('/')
        .at(-2)
        ?.match(/^part-\d+$/)?.[0]
        .replace('-', ' ') ?? 'part 1';
    const text = `${length.toLocaleString('en')} in ${name}`;
    return length > 0 ? [element('a', { href: path + location.search }, text)] : [];
  });
  return (await Promise.all(links)).flat();
}

function showOnly(page: HTMLElement, matches: HTMLElement[]): void {
  showEverything(page);
  const matching = new Set(matches);
  const onTheWay = new Set(matches.flatMap(parentsOf));
  const isKept = (row: HTMLElement) => matching.has(row) || onTheWay.has(row);
  for (const row of rowsIn(page)) {
    const [parent] = parentsOf(row);
    // What is within a match can still be browsed, unless some of it matches too.
    row.hidden = !isKept(row) && (!parent || onTheWay.has(parent));
    row.classList.toggle('on-the-way', onTheWay.has(row) && !matching.has(row));
  }
  for (const branch of all<HTMLDetailsElement>('.branch', page)) {
    branch.dataset.before = branch.open ? 'open' : 'shut';
    branch.open = false;
  }
  matches.forEach(unfold);

  // Of the rest of the page, only the headings above matches stay.
  let headings: HTMLElement[] = [];
  for (const block of all(':scope > :not(.row-filter)', page)) {
    if (block.matches('h2')) headings = [block];
    else if (block.matches('h3')) headings = [...headings.filter((it) => it.matches('h2')), block];
    block.hidden = !(block.matches(rowSelector) ? [block] : rowsIn(block)).some(isKept);
    if (!block.hidden) for (const heading of headings) heading.hidden = false;
  }
  page.classList.add('filtered');
}

function showEverything(page: HTMLElement): void {
  if (!page.classList.contains('filtered')) return;
  page.classList.remove('filtered');
  for (const part of all(`:scope > *, ${rowSelector}`, page)) {
    part.hidden = false;
    part.classList.remove('on-the-way');
  }
  for (const branch of all<HTMLDetailsElement>('.branch', page)) {
    branch.open = branch.dataset.before === 'open';
    delete branch.dataset.before;
  }
}
