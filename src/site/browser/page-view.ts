import { groupBy } from '../../model/maps.ts';
import { fillBranchesOf, findRow, isExpanded, markExpanded } from './branches.ts';
import { all, onClick } from './dom.ts';
import { showTabOf } from './language.ts';
import { clearFilter, showFilter } from './row-filter.ts';
import { unfold } from './rows.ts';
import { entryNote, onRestore } from './state.ts';
import { markTarget } from './target.ts';

/** Where the reader is on a page. Each history entry keeps its own. */
interface PageView {
  /** The open folds: for the id of each element that has some, their positions within it. */
  open: [owner: string, positions: number[]][];
  /** For each tree, whether its button says that all is open. */
  expanded: boolean[];
  /**
   * An element in sight, and its distance from the window's top. The browser's own record is a
   * distance from the page's top, which is wrong once rows are fetched or the language is another.
   */
  landmark?: [id: string, top: number];
}

const view = entryNote<PageView>('place');

/** In milliseconds. Browsers limit how often history may be written. */
const pause = 150;

/** Notes the reader's place as it changes. Brings it back, or on a first visit goes to the anchor. */
export function startPageView(): void {
  let timer: number | undefined;
  /** The arrival that is under way, during which the page is not yet as the reader left it. */
  let arrival: Promise<void> | undefined;
  const note = () => {
    clearTimeout(timer);
    if (!arrival) view.write(currentView());
  };
  const noteSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(note, pause);
  };
  addEventListener('scroll', noteSoon, { passive: true });
  addEventListener('toggle', noteSoon, { capture: true });
  addEventListener('beforeunload', note);
  onClick('a[data-keeps-anchor]', (link) => ((link as HTMLAnchorElement).hash = location.hash));
  onClick('a[href]', (link, event) => {
    note();
    // A link to the current address adds no entry, and must still lead to its anchor.
    const isAgain = (link as HTMLAnchorElement).href === location.href;
    if (isAgain && !event.defaultPrevented) view.write(undefined);
  });

  onRestore(() => {
    clearTimeout(timer);
    const own: Promise<void> = arrive(() => arrival === own).finally(() => {
      if (arrival !== own) return;
      arrival = undefined;
      noteSoon();
    });
    arrival = own;
  });
}

async function arrive(isCurrent: () => boolean): Promise<void> {
  const earlier = view.read();
  await showFilter();
  const target = await markTarget();
  if (!isCurrent()) return;
  if (target) showTabOf(target);
  if (earlier) {
    await reopen(earlier, isCurrent);
    await scrollBack(earlier, isCurrent);
  } else if (target) {
    if (target.closest('[hidden]')) await clearFilter();
    unfold(target);
    target.scrollIntoView();
  }
}

/** The folds of the page, by the id of the nearest element that has one. */
function foldsByOwner(): Map<string, HTMLDetailsElement[]> {
  return groupBy(all<HTMLDetailsElement>('main details'), (fold) => fold.closest('[id]')?.id ?? '');
}

function currentView(): PageView {
  const open = [...foldsByOwner()]
    .map(([owner, folds]): PageView['open'][number] => [
      owner,
      folds.flatMap((fold, at) => (fold.open ? [at] : [])),
    ])
    .filter(([, positions]) => positions.length > 0);
  const topOf = (mark: HTMLElement) => mark.getBoundingClientRect().top;
  const marks = all('main [id]').filter((mark) =>
    mark.checkVisibility({ contentVisibilityAuto: true }),
  );
  const mark = scrollY > 0 ? (marks.find((it) => topOf(it) >= 0) ?? marks.at(-1)) : undefined;
  return {
    open,
    expanded: all('.expand-all').map(isExpanded),
    landmark: mark && [mark.id, topOf(mark)],
  };
}

async function reopen({ open, expanded }: PageView, isCurrent: () => boolean) {
  // What the reader had fetched must be there before the page can be scrolled back.
  for (const [owner] of open) {
    const row = await findRow(owner);
    if (row) await fillBranchesOf(row);
  }
  if (!isCurrent()) return;
  const positions = new Map(open);
  for (const [owner, folds] of foldsByOwner()) {
    for (const [at, fold] of folds.entries()) fold.open = !!positions.get(owner)?.includes(at);
  }
  for (const [at, button] of all('.expand-all').entries()) markExpanded(button, !!expanded[at]);
}

async function scrollBack({ landmark }: PageView, isCurrent: () => boolean): Promise<void> {
  const mark = landmark && document.getElementById(landmark[0]);
  // Rows that come into sight take their real height a frame later, and the browser scrolls too.
  for (let frames = 0; mark && frames < 3 && isCurrent(); frames++) {
    scrollBy(0, mark.getBoundingClientRect().top - landmark[1]);
    await new Promise(requestAnimationFrame);
  }
}
