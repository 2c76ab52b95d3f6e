import { all, fetchOk } from './dom.ts';
import { markChoice } from './language.ts';

const typePages = new Map<string, Promise<Document>>();

/**
 * Fills a branch that the page had no room for with the rows from its type's page. If that fails,
 * the link to that page stays.
 */
export async function fillBranch(branch: HTMLElement): Promise<void> {
  const source = branch.querySelector<HTMLAnchorElement>(':scope > .branch-source');
  const parentId = branch.parentElement?.id;
  if (!source || !parentId) return;

  const typeId = decodeURIComponent(source.hash.slice(1));
  const page = await loadPage(source.pathname).catch(() => undefined);
  const original = page?.getElementById(typeId)?.querySelector(':scope > .rows');
  if (!original || !source.isConnected) return;

  const rows = document.importNode(original, true);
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

function loadPage(path: string): Promise<Document> {
  const page =
    typePages.get(path) ??
    fetchOk(path).then(async (response) =>
      new DOMParser().parseFromString(await response.text(), 'text/html'),
    );
  typePages.set(path, page);
  page.catch(() => typePages.delete(path));
  return page;
}
