import { countOf, percentDecoded } from '../../../model/text.ts';
import { rowsAt, sourceOf } from '../branches.ts';
import { all, element } from '../dom.ts';
import { loadPage, otherParts } from '../parts.ts';
import { parentAnchors, rowSelector } from '../rows.ts';

const mostRows = 8;

/** In pixels, from the link and from the window's edge. */
const gap = 8;

/** Nothing when the link leads to no type or property. */
export async function cardFor(link: HTMLAnchorElement): Promise<HTMLElement | undefined> {
  const page = link.pathname === location.pathname ? document : await loadPage(link.pathname);
  const anchor = percentDecoded(link.hash.slice(1));
  let row = await rowIn(page, anchor);
  for (const path of otherParts(page.body)) row ??= await rowIn(await loadPage(path), anchor);
  if (!row) return undefined;

  const members = all(':scope > .rows > li > .row-head, :scope > * > .rows > li > .row-head', row);
  const more = members.length - mostRows;
  const own = ':scope > .row-head, :scope > .deprecation, :scope > .facts:not(.type-facts)';
  const [head, ...facts] = all(own, row);
  const opening = row.querySelector<HTMLElement>(
    ':scope > p:not([class]), :scope > .prose:not(.deprecation) > p',
  );
  const list = members.slice(0, mostRows).map(copyOf);
  if (more > 0) list.push(element('small', {}, `and ${countOf(more, 'other')}`));
  return element(
    'div',
    { class: 'preview', id: 'preview:card', role: 'tooltip' },
    ...[head, opening, ...facts].flatMap((part) => (part ? copyOf(part) : [])),
    ...(list.length > 0 ? [element('div', { class: 'preview-members' }, ...list)] : []),
  );
}

/** Follows branches to their types' pages, and leaves the reader's page as it is. */
async function rowIn(page: Document, anchor: string): Promise<HTMLElement | undefined> {
  const row = page.getElementById(anchor);
  if (row) return row.matches(rowSelector) ? row : undefined;
  const parent = parentAnchors(anchor)
    .flatMap((id) => page.getElementById(id) ?? [])
    .at(-1);
  if (!parent) return undefined;
  for (const source of all(':scope > .branch', parent).flatMap((it) => sourceOf(it) ?? [])) {
    const { rows, idPrefix } = await rowsAt(source);
    const inner = idPrefix + anchor.slice(parent.id.length);
    const holder = rows.find(({ id }) => `${inner}.`.startsWith(`${id}.`));
    if (holder) return rowIn(holder.ownerDocument, inner);
  }
  return undefined;
}

/** A tooltip is only read, so it has no links and no headings. */
function copyOf(part: HTMLElement): HTMLElement {
  const copy = document.importNode(part, true);
  for (const extra of all('.permalink, .milestone, .to-example', copy)) extra.remove();
  for (const link of all('a', copy)) link.replaceWith(element('span', {}, ...link.childNodes));
  for (const heading of all('h2, h3', copy)) {
    heading.replaceWith(element('span', { class: 'name' }, ...heading.childNodes));
  }
  return copy;
}

/** Below the link, or above it where there is more room. Gives the way to take it away. */
export function showCard(card: HTMLElement, link: HTMLElement): () => void {
  document.querySelector('main')?.append(card);
  link.setAttribute('aria-describedby', card.id);
  const { top, bottom, left } = link.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const isAbove = bottom + gap + height > innerHeight && top > innerHeight - bottom;
  const furthest = document.documentElement.clientWidth - width - gap;
  card.style.left = `${scrollX + Math.max(gap, Math.min(left, furthest))}px`;
  card.style.top = `${scrollY + (isAbove ? top - gap - height : bottom + gap)}px`;
  return () => {
    card.remove();
    link.removeAttribute('aria-describedby');
  };
}
