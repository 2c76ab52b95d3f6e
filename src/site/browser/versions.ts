import { missingParameter } from '../../routes/names.ts';
import type { VersionList } from '../../writers/listings/navigation.ts';
import { element, fetchOk, onClick } from './dom.ts';
import { showNotice } from './notice.ts';

export function startVersionSwitch(): void {
  const menu = document.querySelector<HTMLDetailsElement>('.version-switch');
  const overview = document.querySelector<HTMLAnchorElement>('.sidebar-title');
  if (!menu || !overview) return;
  const version = menu.querySelector('summary')?.textContent.trim() ?? '';
  const pagePath = location.pathname.slice(overview.pathname.length);

  const missing = new URLSearchParams(location.search).get(missingParameter);
  if (missing) showNotice([element('code', {}, missing), ` does not exist in version ${version}.`]);

  menu.addEventListener('toggle', () => void fill(menu, version, pagePath), { once: true });
  onClick('.version-switch a[data-overview]', (link, event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void follow(link as HTMLAnchorElement);
  });
  document.addEventListener('click', ({ target }) => {
    if (!menu.contains(target as Node)) menu.open = false;
  });
  menu.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !menu.open) return;
    event.stopPropagation();
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
}

async function fill(menu: HTMLElement, current: string, pagePath: string): Promise<void> {
  const versions = (await (await fetchOk(menu.dataset.href ?? '')).json()) as VersionList;
  const items = versions.map(({ version, href, isLatest }) => {
    const attributes = {
      href: href + pagePath,
      'data-overview': href,
      'data-keeps-anchor': '',
      'aria-current': version === current ? 'true' : undefined,
    };
    const tag = isLatest ? [' ', element('span', { class: 'badge kind' }, 'latest')] : [];
    return element('li', {}, element('a', attributes, version, ...tag));
  });
  menu.querySelector('ul')?.append(...items);
}

async function follow(link: HTMLAnchorElement): Promise<void> {
  const exists = await fetch(link.pathname, { method: 'HEAD' }).then(
    (response) => response.status !== 404,
    () => true,
  );
  const name = document.querySelector('h1')?.innerText ?? '';
  const query = new URLSearchParams({ [missingParameter]: name });
  location.href = exists
    ? link.pathname + location.hash
    : `${link.dataset.overview ?? ''}?${String(query)}`;
}
