import { percentDecoded } from '../../model/text.ts';
import { withAnchor } from '../../routes/names.ts';
import { anyDepthMark } from '../../routes/reference-pages/anchors.ts';
import { findRespelled, type Match } from './anchor-spellings.ts';
import { fillBranch } from './branches.ts';
import { all, element, onClick } from './dom.ts';
import { showNotice } from './notice.ts';
import { partWith } from './parts.ts';

export function startTrees(): void {
  document.addEventListener(
    'toggle',
    ({ target }) => {
      if (target instanceof HTMLDetailsElement && target.open) void fillBranch(target);
    },
    { capture: true },
  );
  onClick('.expand-all', toggleAll);
  onClick('a[data-keeps-anchor]', (link) => ((link as HTMLAnchorElement).hash = location.hash));
  addEventListener('hashchange', () => void revealTarget());
  void revealTarget();
}

/** Branches that must be fetched stay shut: following them all might never end. */
function toggleAll(button: HTMLElement): void {
  const open = button.toggleAttribute('data-expanded');
  button.textContent = open ? 'Collapse all' : 'Expand all';
  const branches = all<HTMLDetailsElement>('.branch', button.parentElement ?? button);
  const filled = branches.filter((branch) => !branch.querySelector(':scope > .branch-source'));
  for (const branch of open && filled.length > 0 ? filled : branches) branch.open = open;
}

async function revealTarget(): Promise<void> {
  const { hash } = location;
  const anchor = percentDecoded(hash.slice(1));
  const isAnchor = anchor !== '' && !anchor.startsWith(':~:');
  const part = isAnchor && !document.getElementById(anchor) ? await partWith(anchor) : undefined;
  if (part && hash === location.hash) {
    location.replace(part + location.search + hash);
    return;
  }
  const match = isAnchor ? await findMatch(anchor) : undefined;
  if (hash !== location.hash || document.querySelector('.landing')) return;
  const target = match?.row;
  if (match?.isMeant && match.row.id !== anchor) {
    document
      .querySelector<HTMLElement>(`.language-switch [value="${match.language ?? ''}"]`)
      ?.click();
    // The address then has the anchor that works everywhere, and its change brings us back here.
    location.replace(withAnchor(location.pathname + location.search, match.row.id));
    return;
  }
  for (const row of all('.highlighted')) row.classList.remove('highlighted');
  if (isAnchor && !match?.isMeant) {
    // A claimed URL's fragment may have named a passage of prose, so its page is answer enough.
    if (anchor.startsWith(anyDepthMark))
      history.replaceState(history.state, '', location.pathname + location.search);
    else
      showNotice(['This page has no ', element('code', {}, anchor), ' in this version.'], target);
  }
  if (!target) return;

  for (let at = target.closest('details'); at; at = at.parentElement?.closest('details') ?? null) {
    at.open = true;
  }
  target.classList.add('highlighted');
  target.scrollIntoView();
}

async function findMatch(anchor: string): Promise<Match | undefined> {
  const row = await findRow(anchor);
  if (row?.id === anchor) return { row, isMeant: true };
  return (await findRespelled(anchor)) ?? (row ? { row, isMeant: false } : undefined);
}

/** The row at a dotted path, fetching branches on the way; else the deepest of its parents. */
async function findRow(anchor: string): Promise<HTMLElement | null> {
  let deepest: HTMLElement | null = null;
  for (const dot of anchor.matchAll(/\./g)) {
    if (document.getElementById(anchor)) break;
    const parent = document.getElementById(anchor.slice(0, dot.index));
    if (!parent) continue;
    deepest = parent;
    for (const branch of all(':scope > .branch', parent)) await fillBranch(branch);
  }
  return document.getElementById(anchor) ?? deepest;
}
