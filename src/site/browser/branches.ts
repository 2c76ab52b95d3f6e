import { all } from './dom.ts';
import { markChoice } from './language.ts';
import { loadPage, otherParts } from './parts.ts';

/**
 * Fills a branch that the page had no room for with the rows from its type's page. If that fails,
 * the link to that page stays.
 */
export async function fillBranch(branch: HTMLElement): Promise<void> {
  const source = branch.querySelector<HTMLAnchorElement>(':scope > .branch-source');
  const parentId = branch.parentElement?.id;
  if (!source || !parentId) return;

  const typeId = decodeURIComponent(source.hash.slice(1));
  const type = (await loadPage(source.pathname))?.getElementById(typeId);
  const later = await Promise.all((type ? otherParts(type) : []).map(loadPage));
  const [first, ...rest] = [type, ...later.map((page) => page?.getElementById(typeId))].map(
    (part) => part?.querySelector(':scope > .rows'),
  );
  if (!first || !rest.every((list) => list instanceof Element) || !source.isConnected) return;

  const rows = document.importNode(first, true);
  for (const list of rest) rows.append(...document.importNode(list, true).children);
  for (const row of all(':scope > li', rows)) {
    const wanted = parentId + row.id.slice(typeId.replace(/:type$/, '').length);
    // Members of a union can share a property's name.
    row.id = wanted;
    for (let taker = 2; document.getElementById(row.id); taker++) row.id = `${wanted}:${taker}`;
    row.querySelector('.permalink')?.setAttribute('href', `#${encodeURI(row.id)}`);
  }
  source.replaceWith(rows);
  markChoice(rows);
}
