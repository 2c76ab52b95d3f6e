import { looseName } from '../../model/names.ts';
import { anyDepthMark } from '../../routes/names.ts';
import { all } from './dom.ts';
import { load, loadScriptFor } from './load.ts';

export function loadChangesScript() {
  return loadScriptFor('.changes', () => import('./changes.ts'));
}

/** Every script gets other pages from here, so none of them sees that a page borrows. */
export function loadPage(path: string): Promise<Document> {
  return load(path, async (response) => {
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    if (!(await makeWhole(page))) throw new Error(`${path} lacks its content`);
    return page;
  });
}

/** Fetches a page's content if it is borrowed, and tells whether the page now has it. */
export async function makeWhole(page: Document): Promise<boolean> {
  if (!page.querySelector('.borrowed')) return true;
  const script = await loadScriptFor(
    page === document ? '.borrowed' : 'main',
    () => import('./borrowed.ts'),
  );
  await script?.fillBorrowed(page, loadPage);
  return script !== undefined;
}

/** The paths of the pages on which the lists within an element go on. */
export function otherParts(within: HTMLElement): string[] {
  const links = all('.other-parts a', within);
  return [...new Set(links.map((link) => link.getAttribute('href') ?? ''))];
}

/** The address of the other part of this page that has the row of an anchor, or a parent of that row. */
export async function partWith(anchor: string): Promise<string | undefined> {
  const paths = otherParts(document.body);
  if (paths.length === 0) return (await loadChangesScript())?.partWithChange(anchor);
  const parts = [document, ...(await Promise.all(paths.map(loadPage)))].map((page) =>
    all('.rows > li[id]', page.body).map(({ id }) => id),
  );
  // Other sites spell a row in their own way: `nestedblock--rule`, or `state_rule_python`.
  const name = anchor
    .replace(anyDepthMark, '')
    .replace(/^nested\w+--|\[[\d*]*\]/g, '')
    .replaceAll('--', '.')
    .replace(/^(?:state_)?(.+)_(?:nodejs|python|go|csharp|java|yaml)$/, '$1');
  const loosely = (path: string) => path.split('.').map(looseName).join('.');
  const looseAnchor = loosely(name);
  const tests: ((id: string) => boolean)[] = [
    (id) => id === anchor,
    (id) => anchor.startsWith(`${id}.`),
    (id) => `${looseAnchor}.`.startsWith(`${loosely(id)}.`),
  ];
  const holder = tests
    .map((test) => parts.findIndex((ids) => ids.some(test)))
    .find((at) => at >= 0);
  const path = holder ? paths[holder - 1] : undefined;
  return path && path + location.search;
}
