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
import { breakable, element, root, wordsOf } from './dom.ts';
import { languageChanged } from './language.ts';
import { loadJson, MissingFile, untilLoaded } from './load.ts';
import { entryNote, onRestore } from './state.ts';

/** A filter that matches more than this is not yet specific enough to be worth drawing. */
const maxMatches = 300;
/** A provider with no more entries than this shows them all. */
const maxUnfolded = 40;

export async function startSidebar(): Promise<void> {
  const sidebar = document.querySelector<HTMLElement>('.sidebar');
  const tree = sidebar?.querySelector<HTMLElement>('.sidebar-tree');
  const filter = sidebar?.querySelector('input');
  const { href: source, guides: guideSource = '' } = sidebar?.dataset ?? {};
  if (!sidebar || !source || !tree || !filter) return;

  const releaseRoot = source.slice(0, source.lastIndexOf('/') + 1);
  const filterText = entryNote<string>('sidebarFilter');
  filter.addEventListener('input', () => filterText.write(filter.value));
  if (filter.value) filterText.write(filter.value);
  const [navigation, guides] = await untilLoaded('The navigation', tree, () =>
    Promise.all([loadJson<Navigation>(source), loadGuides(guideSource)]),
  );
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
    const words = wordsOf(filter.value);
    const best = words.length > 0 ? bestMatch(navigation, words) : undefined;
    const modules = words.length > 0 ? matching(navigation, words, best) : navigation;
    const open = isSmall || words.length > 0;
    const drawn = [
      ...drawGuides(
        guides.filter(({ title }) => words.every((word) => looseName(title).includes(word))),
      ),
      ...modules.flatMap((module) => drawModule(module, { releaseRoot, current, open, best })),
    ];
    tree.replaceChildren(...(drawn.length > 0 ? drawn : [element('p', {}, 'Nothing matches.')]));
    const marked = tree.querySelector<HTMLElement>(best ? '.best-match' : '[aria-current]');
    tree.scrollTop = marked ? marked.offsetTop - tree.clientHeight / 2 : 0;
  };
  const restore = () => {
    const text = filterText.read() ?? '';
    if (tree.querySelector('a') && filter.value === text) return;
    filter.value = text;
    draw();
  };
  onRestore(restore);
  filter.addEventListener('input', draw);
  filter.addEventListener('keydown', ({ key }) => {
    const link = tree.querySelector<HTMLElement>('.best-match') ?? tree.querySelector('li a');
    if (key === 'Enter' && filter.value) link?.click();
  });
  document.addEventListener(languageChanged, draw);
}

/** A release that was published on its own has no list of guides. */
function loadGuides(url: string): Promise<GuideList> {
  return loadJson<GuideList>(url).catch((error: unknown) => {
    if (error instanceof MissingFile) return [];
    throw error;
  });
}

function namesOf({ name, spellings = {} }: NavigationEntry): string[] {
  return [name, ...Object.values(spellings)].map(looseName);
}

/** Where Enter leads: of the names that have the most of the words, the one with least besides. */
function bestMatch(navigation: Navigation, words: string[]): NavigationEntry | undefined {
  const ranked = matching(navigation, words, undefined, Infinity)
    .flatMap(({ groups }) => groups.flatMap(({ entries }) => entries))
    .flatMap((entry) =>
      namesOf(entry).map((name) => ({
        entry,
        lacking: words.filter((word) => !name.includes(word)).length,
        length: name.length,
      })),
    );
  return ranked.sort((a, b) => a.lacking - b.lacking || a.length - b.length)[0]?.entry;
}

function matching(
  navigation: Navigation,
  words: string[],
  best: NavigationEntry | undefined,
  room = maxMatches,
): Navigation {
  return navigation
    .map((module) => ({
      ...module,
      typesPath: undefined,
      groups: module.groups.flatMap((group) => {
        const place = looseName(module.name + (group.category ?? ''));
        const matches = group.entries.filter((entry) => {
          const text = place + namesOf(entry).join(' ');
          return entry === best || (words.every((word) => text.includes(word)) && room-- > 0);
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

interface View {
  releaseRoot: string;
  /** The path of this page's entry. */
  current: string;
  open: boolean;
  best?: NavigationEntry;
}

function drawModule(
  module: NavigationModule,
  { releaseRoot, current, open, best }: View,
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
  const list = (entries: NavigationEntry[], depth = 0): HTMLElement => {
    const items = [...groupBy(entries, (entry) => entry.folders?.[depth] ?? entry)].map(
      ([key, members]) => {
        if (typeof key === 'string') {
          const isOpen = best !== undefined || members.some(({ path }) => path === current);
          return fold(key, isOpen, () => [list(members, depth + 1)]);
        }
        const anchor = link(key.path, spelledName(key), key.deprecated && 'retired');
        if (key.shortName) anchor.title = key.name;
        anchor.classList.toggle('best-match', key === best);
        return anchor;
      },
    );
    return element('ul', {}, ...items.map((item) => element('li', {}, item)));
  };
  const lists = (groups: NavigationGroup[], isFolded: boolean) =>
    groups.flatMap(({ label, entries }) => [
      ...(isFolded && groups.length === 1 ? [] : [element('p', { class: 'sidebar-group' }, label)]),
      list(entries),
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
  return entry.spellings?.[root.dataset.language as LanguageId] ?? entry.shortName ?? entry.name;
}
