import { memoize } from '../../model/maps.ts';
import { countOf } from '../../model/text.ts';
import { withAnchor } from '../../routes/names.ts';
import { all, element, onClick } from './dom.ts';
import { markChoice } from './language.ts';
import { untilLoaded } from './load.ts';
import { loadPage, otherParts } from './parts.ts';
import { parentAnchors, unfold } from './rows.ts';

/** Types can fan out without end, and a page of more rows than this grows slow. */
const maxRows = 8000;

export function startBranches(): void {
  const fillIfOpen = (fold: EventTarget | null) => {
    if (fold instanceof HTMLDetailsElement && fold.open && sourceOf(fold)) void fillOrSayWhy(fold);
  };
  document.addEventListener('toggle', ({ target }) => fillIfOpen(target), { capture: true });
  all('.branch').forEach(fillIfOpen);
  onClick('.expand-all', toggleAll);
}

/** The link to its type's page, in a branch that this page had no room for. */
export function sourceOf(branch: Element): HTMLAnchorElement | null {
  return branch.querySelector(':scope > .branch-source');
}

/** The rows that such a link stands for, as they are on the type's pages. */
export async function rowsAt(source: HTMLAnchorElement) {
  const { pathname, hash } = new URL(source.getAttribute('href') ?? '', location.href);
  const typeId = decodeURIComponent(hash.slice(1));
  const type = (await loadPage(pathname)).getElementById(typeId);
  if (!type) throw new Error(`${pathname} has no ${typeId}`);
  const later = await Promise.all(otherParts(type).map(loadPage));
  const parts = [type, ...later.flatMap((page) => page.getElementById(typeId) ?? [])];
  const rows = parts.flatMap((part) => all(':scope > .rows > li', part));
  return { rows, idPrefix: typeId.replace(/:type$/, '') };
}

async function fill(branch: HTMLElement): Promise<void> {
  const source = sourceOf(branch);
  const parentId = branch.parentElement?.id;
  if (!source || !parentId) return;
  const { rows, idPrefix } = await rowsAt(source);
  if (!source.isConnected) return;

  const list = element('ul', { class: 'rows' });
  for (const row of rows) list.append(document.importNode(row, true));
  for (const row of all('.rows > li', list)) {
    const wanted = parentId + row.id.slice(idPrefix.length);
    // Members of a union can share a property's name.
    row.id = wanted;
    for (let taker = 2; document.getElementById(row.id); taker++) row.id = `${wanted}:${taker}`;
    row.querySelector('.permalink')?.setAttribute('href', withAnchor('', row.id));
  }
  branch.dataset.source = source.href;
  branch.querySelector(':scope > .load-failure')?.remove();
  source.replaceWith(list);
  markChoice(list);
}

const fillOrSayWhy = memoize((branch: HTMLElement) =>
  untilLoaded('These properties', branch, () => fill(branch)),
);

/** On the way to a row. When one fails, the reader is taken there, and the way goes on after a retry. */
export async function fillBranchesOf(row: HTMLElement): Promise<void> {
  for (const branch of all(':scope > .branch', row)) {
    await fill(branch).catch(() => {
      unfold(branch);
      branch.scrollIntoView({ block: 'center' });
      return fillOrSayWhy(branch);
    });
  }
}

/** The row at a dotted path, fetching branches on the way; else the deepest of its parents. */
export async function findRow(anchor: string): Promise<HTMLElement | null> {
  let deepest: HTMLElement | null = null;
  for (const parentAnchor of parentAnchors(anchor)) {
    if (document.getElementById(anchor)) break;
    const parent = document.getElementById(parentAnchor);
    if (!parent) continue;
    deepest = parent;
    await fillBranchesOf(parent);
  }
  return document.getElementById(anchor) ?? deepest;
}

/** Fetches branches level by level, up to `maxRows`, but none of a type that it is already within. */
export async function fillAll(within: HTMLElement): Promise<void> {
  const rowCount = () => document.querySelectorAll('.rows > li').length;
  for (let room = maxRows - rowCount(); room > 0; room = maxRows - rowCount()) {
    const level = unfilledIn(within).filter((branch) => !isRepeat(branch));
    if (level.length === 0) return;
    // A few at a time, so that the last round does not go far beyond the room.
    await Promise.all(
      level
        .sort((a, b) => depthOf(a) - depthOf(b))
        .slice(0, 50)
        .map(fill),
    );
  }
}

const depthOf = memoize((branch: HTMLElement) => branch.parentElement?.id.split('.').length ?? 0);

function unfilledIn(within: HTMLElement): HTMLElement[] {
  return all('.branch-source', within).flatMap((source) => source.parentElement ?? []);
}

const isRepeat = memoize((branch: HTMLElement): boolean => {
  const href = sourceOf(branch)?.href;
  const outer = (inner: HTMLElement) => inner.parentElement?.closest<HTMLElement>('.branch');
  for (let at = outer(branch); at; at = outer(at)) {
    // A branch that came with the page is known by the links in its row's type.
    const types = all<HTMLAnchorElement>(':scope > .row-head a', at.parentElement ?? at);
    if (at.dataset.source === href || types.some((type) => type.href === href)) return true;
  }
  return false;
});

/** What `fillAll` left out: branches that repeat a type above them, and those it had no room for. */
export function leftOutOf(within: HTMLElement): { repeats: number; beyondRoom: number } {
  const unfilled = unfilledIn(within);
  const repeats = unfilled.filter(isRepeat).length;
  return { repeats, beyondRoom: unfilled.length - repeats };
}

async function toggleAll(button: HTMLElement): Promise<void> {
  const tree = button.parentElement ?? button;
  const status = element('div', { class: 'tree-status', role: 'status' });
  const show = (open: boolean) => {
    for (const branch of all<HTMLDetailsElement>('.branch', tree)) {
      if (!open || !sourceOf(branch)) branch.open = open;
    }
  };
  tree.querySelector('.tree-status')?.remove();
  markExpanded(button, !isExpanded(button));
  show(isExpanded(button));
  if (!isExpanded(button)) return;

  button.after(status);
  await untilLoaded('Some properties', status, () => fillAll(tree));
  if (!status.isConnected) return;
  show(true);
  const { repeats, beyondRoom } = leftOutOf(tree);
  const shut = (count: number, reason: string) =>
    count > 0 ? `Still shut: ${countOf(count, 'branch', 'branches')} ${reason}. ` : '';
  status.append(
    shut(repeats, 'where a type contains itself'),
    shut(beyondRoom, 'that would make this page too long'),
  );
}

export function isExpanded(button: HTMLElement): boolean {
  return button.hasAttribute('data-expanded');
}

export function markExpanded(button: HTMLElement, isOn: boolean): void {
  button.toggleAttribute('data-expanded', isOn);
  button.textContent = isOn ? 'Collapse all' : 'Expand all';
}
