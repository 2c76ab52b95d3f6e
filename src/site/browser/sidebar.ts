import type { LanguageId } from '../../model/language.ts';
import { groupBy } from '../../model/maps.ts';
import { looseName } from '../../model/names.ts';
import type {
  GuideList,
  Navigation,
  NavigationEntry,
  NavigationGroup,
  NavigationModule,
} from '../../writers/listings/navigation.ts';
import { breakable, element, fetchOk, onClick, root } from './dom.ts';
import { languageChanged } from './language.ts';

/** A filter that matches more than this is not yet specific enough to be worth drawing. */
const maxMatches = 300;
/** A provider with no more entries than this shows them all. */
const maxUnfolded = 40;

export async function startSidebar(): Promise<void> {
  const sidebar = document.querySelector<HTMLElement>('.sidebar');
  const tree = sidebar?.querySelector<HTMLElement>('.sidebar-tree');
  const filter = sidebar?.querySelector('input');
  const { href: source, guides: guideSource = '' } = sidebar?.dataset ?? {};
  if (!sidebar) return;
  startDrawer(sidebar);
  if (!source || !tree || !filter) return;

  const releaseRoot = source.slice(0, source.lastIndexOf('/') + 1);
  const load = async (url: string): Promise<unknown> => (await fetchOk(url)).json();
  const [navigation, guides] = (await Promise.all([
    load(source),
    load(guideSource).catch(() => []),
  ])) as [Navigation, GuideList];
  // A release's own guides and the site's share one heading.
  const ownGuides = navigation[0]?.groups.find(
    ({ label, category }) => label === 'Guides' && !category,
  );
  ownGuides?.entries.push(
    ...guides.splice(0).map(({ title, href }) => ({ name: title, path: href })),
  );
  const current = sidebar.dataset.current ?? '';
  const isSmall =
    navigation.flatMap(({ groups }) => groups.flatMap(({ entries }) => entries)).length <=
    maxUnfolded;
  const draw = () => {
    const words = filter.value
      .split(/[\s.:/]+/)
      .map(looseName)
      .filter(Boolean);
    const modules = words.length > 0 ? matching(navigation, words) : navigation;
    const open = isSmall || words.length > 0;
    const drawn = [
      ...drawGuides(
        guides.filter(({ title }) => words.every((word) => looseName(title).includes(word))),
      ),
      ...modules.flatMap((module) => drawModule(module, { releaseRoot, current, open })),
    ];
    tree.replaceChildren(...(drawn.length > 0 ? drawn : [element('p', {}, 'Nothing matches.')]));
    const marked = tree.querySelector<HTMLElement>('[aria-current]');
    tree.scrollTop = marked ? marked.offsetTop - tree.clientHeight / 2 : 0;
  };
  draw();
  filter.addEventListener('input', draw);
  filter.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter' && filter.value) tree.querySelector<HTMLElement>('li a')?.click();
  });
  document.addEventListener(languageChanged, draw);
}

function startDrawer(sidebar: HTMLElement): void {
  const toggle = document.querySelector<HTMLElement>('.menu-toggle');
  const setOpen = (open: boolean) => {
    root.toggleAttribute('data-drawer', open);
    toggle?.setAttribute('aria-expanded', String(open));
    (open ? sidebar.querySelector('a') : toggle)?.focus();
  };
  onClick('.menu-toggle', () => {
    setOpen(!root.hasAttribute('data-drawer'));
  });
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && root.hasAttribute('data-drawer')) setOpen(false);
  });
}

function matching(navigation: Navigation, words: string[]): Navigation {
  let room = maxMatches;
  return navigation
    .map((module) => ({
      ...module,
      typesPath: undefined,
      groups: module.groups.flatMap((group) => {
        const matches = group.entries.filter((entry) => {
          const text = looseName(
            module.name + (group.category ?? '') + entry.name + spelledName(entry),
          );
          return words.every((word) => text.includes(word)) && room-- > 0;
        });
        return matches.length > 0 ? [{ ...group, entries: matches }] : [];
      }),
    }))
    .filter(({ groups }) => groups.length > 0);
}

function drawGuides(guides: GuideList): HTMLElement[] {
  if (guides.length === 0) return [];
  const items = guides.map(({ title, href }) => element('li', {}, element('a', { href }, title)));
  return [
    element('p', { class: 'sidebar-group' }, 'Guides'),
    element('ul', { class: 'sidebar-guides' }, ...items),
  ];
}

function drawModule(
  module: NavigationModule,
  { releaseRoot, current, open }: { releaseRoot: string; current: string; open: boolean },
): HTMLElement[] {
  if (module.name !== '' && module.groups.length === 0 && !module.typesPath) return [];
  const link = (path: string, text: string, className?: string) =>
    element(
      'a',
      {
        href: path.startsWith('/') ? path : releaseRoot + path,
        class: className,
        'aria-current': path === current ? 'page' : undefined,
      },
      ...breakable(text),
    );
  const lists = (groups: NavigationGroup[], isFolded: boolean) =>
    groups.flatMap(({ label, entries }) => [
      ...(isFolded && groups.length === 1 ? [] : [element('p', { class: 'sidebar-group' }, label)]),
      element(
        'ul',
        {},
        ...entries.map((entry) =>
          element('li', {}, link(entry.path, spelledName(entry), entry.deprecated && 'retired')),
        ),
      ),
    ]);
  const holdsCurrent = (groups: NavigationGroup[]) =>
    groups.some(({ entries }) => entries.some(({ path }) => path === current));
  const groups = () =>
    [...groupBy(module.groups, ({ category }) => category ?? '')]
      .sort(([left], [right]) => left.localeCompare(right))
      .flatMap(([category, members]) =>
        category
          ? fold(category, open || holdsCurrent(members), () => lists(members, false))
          : lists(members, module.name !== ''),
      );
  const overview = [
    link(module.path, 'Overview'),
    ...(module.typesPath ? [link(module.typesPath, 'Shared types')] : []),
  ];
  if (module.name === '') return [...overview, ...groups()];
  const isCurrent =
    [module.path, module.typesPath].includes(current) || holdsCurrent(module.groups);
  return [fold(module.name, open || isCurrent, () => [...overview, ...groups()])];
}

/** The largest providers have thousands of entries, so a fold is drawn when it opens. */
function fold(title: string, isOpen: boolean, content: () => HTMLElement[]): HTMLElement {
  const details = element('details', {}, element('summary', {}, title));
  const fill = () => {
    if (details.childElementCount === 1) details.append(...content());
  };
  details.open = isOpen;
  if (isOpen) fill();
  details.addEventListener('toggle', fill);
  return details;
}

function spelledName(entry: NavigationEntry): string {
  return entry.spellings?.[root.dataset.language as LanguageId] ?? entry.name;
}
