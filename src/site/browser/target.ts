import { percentDecoded } from '../../model/text.ts';
import { anyDepthMark, withAnchor } from '../../routes/names.ts';
import type { Match } from './anchor-spellings.ts';
import { findRow } from './branches.ts';
import { all, element } from './dom.ts';
import { loadScriptFor, untilLoaded } from './load.ts';
import { showNotice } from './notice.ts';
import { partWith } from './parts.ts';
import { setAddress } from './state.ts';

/**
 * Finds and highlights what the address's anchor means, or says that the page lacks it. Gives
 * nothing when it has sent the browser on to a better address.
 */
export async function markTarget(): Promise<HTMLElement | undefined> {
  const { hash } = location;
  const anchor = percentDecoded(hash.slice(1));
  const isAnchor = anchor !== '' && !anchor.startsWith(':~:');
  const top = document.querySelector('.page-head') ?? document.body;
  const part =
    isAnchor &&
    !document.getElementById(anchor) &&
    (await untilLoaded('The rest of this page', top, () => partWith(anchor)));
  if (part && hash === location.hash) {
    location.replace(part + hash);
    return undefined;
  }
  const match = isAnchor ? await findMatch(anchor) : undefined;
  if (hash !== location.hash || document.querySelector('.landing')) return undefined;
  const target = match?.row;
  if (match?.isMeant && match.row.id !== anchor) {
    document
      .querySelector<HTMLElement>(`.language-switch [value="${match.language ?? ''}"]`)
      ?.click();
    // The address then has the anchor that works everywhere, and its change brings us back here.
    location.replace(withAnchor(location.pathname + location.search, match.row.id));
    return undefined;
  }
  for (const row of all('.highlighted')) row.classList.remove('highlighted');
  target?.classList.add('highlighted');
  if (isAnchor && !match?.isMeant) {
    // A claimed URL's fragment may have named a passage of prose, so its page is answer enough.
    if (anchor.startsWith(anyDepthMark)) setAddress(location.pathname + location.search);
    else
      showNotice(['This page has no ', element('code', {}, anchor), ' in this version.'], target);
  }
  return target;
}

async function findMatch(anchor: string): Promise<Match | undefined> {
  const row = await findRow(anchor);
  if (row?.id === anchor) return { row, isMeant: true };
  const spellings = await loadScriptFor('main', () => import('./anchor-spellings.ts'));
  return (await spellings?.findRespelled(anchor)) ?? (row ? { row, isMeant: false } : undefined);
}
