import { percentDecoded } from '../../model/text.ts';
import { providerPaths, type RemovedPages, sitePaths } from '../../routes/site-routes.ts';
import { element, fetchOk, root } from './dom.ts';

const mostNames = 3;

/** Fills the 404 page with what the address most likely meant. */
export async function startNotFound(): Promise<void> {
  const page = document.querySelector<HTMLElement>('.not-found');
  if (!page) return;
  const base = root.dataset.base ?? '/';
  const { pathname } = location;
  const segments = (pathname.startsWith(base) ? pathname.slice(base.length) : pathname)
    .split('/')
    .filter((segment) => segment !== '' && segment !== 'index.html');
  const provider = page.dataset.providers?.split(' ').find((known) => known === segments[0]);
  const name = percentDecoded(segments.findLast((part) => !/^types(-\d+)?$/.test(part)) ?? '');
  const query = name.replace(/\.(?:html?|md)$/, '');

  const folders = segments
    .slice(provider ? 2 : 0, -1)
    .filter((part) => !/^(?:resources|functions|modules)$/.test(part))
    .map(percentDecoded);
  const names = [...new Set([query, ...folders.reverse()])].slice(0, mostNames);

  const search = page.querySelector<HTMLAnchorElement>(`a[href$="${sitePaths.search}"]`);
  if (search) search.search = String(new URLSearchParams({ q: query }));
  await Promise.allSettled([
    provider &&
      showLastRelease(page, `${base}${provider}/`, `${segments.slice(2).join('/')}/`, name),
    query && showNearest(page, names, provider),
  ]);
}

async function showLastRelease(
  page: HTMLElement,
  providerRoot: string,
  path: string,
  name: string,
) {
  const response = await fetchOk(providerRoot + providerPaths.removed);
  const last = ((await response.json()) as RemovedPages).find(({ paths }) => paths.includes(path));
  if (!last) return;
  const link = element('a', { href: last.href + path + location.hash }, `version ${last.version}`);
  page
    .querySelector('.lead')
    ?.replaceChildren('The last release that has ', element('code', {}, name), ' is ', link, '.');
}

/** Lists what is near the first of the names that finds anything. */
async function showNearest(page: HTMLElement, names: string[], provider?: string): Promise<void> {
  const { nearestSymbols } = await import('./search/names.ts');
  for (const name of names) {
    const items = (await nearestSymbols(name, provider)).map(({ href, title, context }) =>
      element('li', {}, element('a', { href }, title), ' ', element('small', {}, context)),
    );
    if (items.length === 0) continue;
    page.append(element('h2', {}, 'Similar names'), element('ul', {}, ...items));
    return;
  }
}
