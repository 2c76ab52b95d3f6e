import { percentDecoded } from '../../model/text.ts';
import type { VersionList } from '../../writers/listings/navigation.ts';
import { all, element, onClick } from './dom.ts';
import { loadJson, untilLoaded } from './load.ts';
import { goTo, type ShownRelease, startArrival, viaOverview, wantedHere } from './other-release.ts';
import { anchorInSight } from './reading-position.ts';

export function startVersionSwitch(): void {
  const menu = document.querySelector<HTMLDetailsElement>('.version-switch');
  const overview = document.querySelector<HTMLAnchorElement>('.sidebar-title');
  if (!menu || !overview) return;
  const version = menu.querySelector('summary')?.textContent.trim() ?? '';
  const shown = { root: overview.pathname, version };
  startArrival(shown);

  const fillIfOpen = () => void (menu.open && fill(menu, shown));
  menu.addEventListener('toggle', fillIfOpen);
  fillIfOpen();
  // The browser follows these links itself when it opens a new tab, or copies one.
  for (const type of ['click', 'auxclick', 'contextmenu'])
    menu.addEventListener(type, () => aimLinks(menu, shown));
  onClick('a[data-release]', (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    // The reader scrolled to the notice of an old release only to use its link.
    const anchor = menu.contains(link) ? anchorInSight() : percentDecoded(location.hash.slice(1));
    menu.open = false;
    void goTo(link.dataset.release ?? '', wantedHere(shown, anchor));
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

/** Each opening tries again until the list is there. */
async function fill(menu: HTMLElement, shown: ShownRelease): Promise<void> {
  const list = menu.querySelector('ul');
  const first = list?.firstElementChild;
  if (!list || !first) return;
  first.querySelector('.load-failure')?.remove();
  const versions = await untilLoaded('The list of releases', first, () =>
    loadJson<VersionList>(menu.dataset.href ?? ''),
  );
  if (list.querySelector('[data-release]')) return;
  for (const { version, href, isLatest } of versions) {
    const attributes = {
      'data-release': href,
      'aria-current': version === shown.version ? 'true' : undefined,
    };
    const tag = isLatest ? [' ', element('span', { class: 'badge kind' }, 'latest')] : [];
    list.append(element('li', {}, element('a', attributes, version, ...tag)));
  }
  aimLinks(menu, shown);
}

function aimLinks(menu: HTMLElement, shown: ShownRelease): void {
  const wanted = wantedHere(shown, anchorInSight());
  for (const link of all<HTMLAnchorElement>('a[data-release]', menu))
    link.href = viaOverview(link.dataset.release ?? '', wanted);
}
