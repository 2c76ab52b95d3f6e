import { distinct } from '../model/maps.ts';
import { looseName } from '../model/names.ts';
import { isTypoOf } from '../model/suggest.ts';
import type { Filters, Match } from '../query/entry.ts';
import type { ProviderFacts } from '../query/name-rows.ts';
import { wordsOf } from '../query/query.ts';
import type { SearchIndex } from '../query/search-index.ts';
import { toSegment } from './names.ts';
import { type ClaimedFolder, pathBelow } from './reference-pages/claims.ts';
import { providerPaths, type RemovedPages, sitePaths } from './site-routes.ts';

/** What the 404 page can find out. Paths are below the site's base. */
export interface KnownSite {
  index: SearchIndex;
  claimed: ClaimedFolder[];
  exists(path: string): Promise<boolean>;
  removedPages(provider: string): Promise<RemovedPages>;
  /** False when the address had another base, so that its path may be right as it is. */
  isTried: boolean;
}

export interface Advice {
  /** What the address seems to ask for. */
  name: string;
  /** A page that exists. It is certain when only case, separators, a version's `v` or a comparison's part differ. */
  mended?: { path: string; isCertain: boolean };
  /** The page in the last release that had it. */
  removed?: { href: string; version: string };
  similar: Match[];
  places: { path: string; label: string }[];
}

const mostSimilar = 5;
const mostProviders = 12;
/** An address may go on below the page that it means. */
const mostNames = 3;

const folderOf = (path: string) => path.slice(0, -1);
const sections = [providerPaths.changelog, providerPaths.comparisons, providerPaths.guides].map(
  folderOf,
);
const kindFolders = ['resources', 'functions', 'modules', 'guides'];
const typesFolder = /^types(?:-\d+)?$/i;

/** What an address that leads nowhere most likely meant. */
export async function adviseOn(path: string, site: KnownSite): Promise<Advice> {
  const { providers } = site.index;
  const typed = withoutPart(
    path
      .replace(/(?:(?:^|\/)index)?\.(?:html?|md)$/i, '')
      .split('/')
      .filter(Boolean),
  );
  const id = choiceMeant(
    typed[0],
    providers.map((each) => each.id),
  );
  const provider = providers.find((each) => each.id === id);
  const { root, rest } = provider ? rootIn(provider, typed.slice(1)) : rootInSite(typed);
  const below = rest.map((segment) => `${segment}/`).join('');
  const names = rest
    .filter((it) => !typesFolder.test(it) && !choiceMeant(it, kindFolders))
    .reverse();

  const claimants = root === '' ? claimantsOf(typed.join('/'), site.claimed) : [];
  const owners = providers.filter((each) => each.id === id || claimants.includes(each.id));
  const scopes = owners.length > 0 ? owners.map((each) => each.id) : [undefined];

  const [found, gone] = await Promise.all([
    similarPages(
      site.index,
      names.slice(0, mostNames),
      scopes.map((each) => ({ provider: each, release: root })),
    ),
    id ? site.removedPages(id) : [],
  ]);
  const types = rest.filter((it) => typesFolder.test(it)).map((it) => `${it.toLowerCase()}/`);
  const namesakes = found
    .map(({ subject }) => subject.href.split('/').slice(2).join('/') + types.join(''))
    .filter((own) => plain(own) === plain(below) || isTypoOf(plain(below), plain(own)))
    .sort((a, b) => Number(plain(b) === plain(below)) - Number(plain(a) === plain(below)));
  const guides = found
    .map(({ subject }) => subject.href)
    .filter((own) => plain(own) === plain(root + below));
  // A claimed Reference Page URL has a page for each loose name.
  const folded = [below.toLowerCase(), plain(below)];
  const candidates = [...guides, ...[below, ...folded, ...namesakes].map((it) => root + it)].filter(
    (each) => !(site.isTried && each === path) && !each.includes('#'),
  );
  const mended = await firstThat([...new Set(candidates)], (each) => site.exists(each));
  const isCertain = mended !== undefined && plain(mended) === plain(`${typed.join('/')}/`);

  const [removed] = gone.flatMap(({ version, href, paths }) =>
    paths.filter((it) => plain(it) === plain(below)).map((it) => ({ version, href: href + it })),
  );
  return {
    name: names[0] ?? '',
    mended: mended === undefined ? undefined : { path: mended, isCertain },
    removed: mended ? undefined : removed,
    similar: found.slice(0, mostSimilar),
    places:
      owners.length > 0
        ? owners.flatMap(placesOf)
        : providers.slice(0, mostProviders).map(overviewOf),
  };
}

/** A comparison's parts differ between builds. Its first page leads on to the change that is meant. */
function withoutPart(segments: string[]): string[] {
  return segments[1] === folderOf(providerPaths.comparisons) ? segments.slice(0, 3) : segments;
}

/** The providers with the longest claimed prefix that the page lies below. Several may share it. */
function claimantsOf(page: string, claimed: ClaimedFolder[]): string[] {
  const above = claimed.filter(({ path }) => pathBelow(plain(path), plain(page)) !== undefined);
  const longest = Math.max(...above.map(({ path }) => path.length));
  return above.filter(({ path }) => path.length === longest).map(({ provider }) => provider);
}

/** What is the same in all spellings of one address. */
function plain(path: string): string {
  return path.toLowerCase().replace(/[-_ ]|(?<=^|\/|\.\.\.)v(?=\d+\.)/g, '');
}

/** Stricter than a hint, as an address is followed: another spelling, or one typo. */
function choiceMeant(typed: string | undefined, choices: string[]): string | undefined {
  if (typed === undefined) return undefined;
  return (
    choices.find((choice) => choice === typed) ??
    choices.find((choice) => plain(choice) === plain(typed)) ??
    choices.find((choice) => isTypoOf(plain(typed), plain(choice)))
  );
}

function rootInSite([first, ...rest]: string[]): { root: string; rest: string[] } {
  const folder = choiceMeant(first, [sitePaths.search, sitePaths.guides].map(folderOf));
  return folder ? { root: `${folder}/`, rest } : { root: '', rest: [first ?? [], rest].flat() };
}

/** The release or section that the first segment means, and the segments below it. */
function rootIn(provider: ProviderFacts, segments: string[]): { root: string; rest: string[] } {
  const [first = '', ...rest] = segments;
  const latest = folderOf(providerPaths.latest);
  const at = (folder: string) => `${provider.id}/${folder}/`;
  if (/^v?\d/i.test(first)) {
    const older = provider.older.map(({ path }) => folderOf(path).slice(provider.id.length + 1));
    const versions = [toSegment(provider.latestVersion), ...older.reverse()];
    return { root: at(nearestVersion(first, versions) ?? latest), rest };
  }
  const folder = choiceMeant(first, [latest, ...sections]);
  if (folder === folderOf(providerPaths.comparisons))
    return { root: at(folder), rest: rest.map(withoutVs) };
  if (folder) return { root: at(folder), rest };
  // The version is left out, or is a word such as `stable`.
  const isWord = choiceMeant(rest[0], kindFolders) && !choiceMeant(first, kindFolders);
  return { root: at(latest), rest: isWord ? rest : segments };
}

function withoutVs(comparison: string): string {
  return comparison.replace(/(?<=^|\.\.\.)v(?=\d)/gi, '');
}

/** The same one, else the newest of its minor release, else a typo, else the newest of its major. */
function nearestVersion(typed: string, newestFirst: string[]): string | undefined {
  const numbersOf = (version: string) => version.replace(/^v/i, '').split('.');
  const sharing = (count: number) =>
    newestFirst.find(
      (each) => numbersOf(each).slice(0, count).join() === numbersOf(typed).slice(0, count).join(),
    );
  return sharing(Infinity) ?? sharing(2) ?? choiceMeant(typed, newestFirst) ?? sharing(1);
}

/** The pages near the first of the names that finds any, with fewer of its words if need be. */
async function similarPages(index: SearchIndex, names: string[], scopes: Filters[]) {
  const attempts = names.flatMap((name) => {
    const words = wordsOf(name).slice(-6);
    const shorter = words.flatMap((_, at) => [words.slice(0, -at - 1), words.slice(at + 1)]);
    return [name, ...shorter.map((each) => each.join(' '))];
  });
  const pages: Match[] = [];
  for (const attempt of new Set(attempts.filter(looseName))) {
    const entries = (await Promise.all(scopes.map((it) => index.findNames(attempt, it)))).flat();
    pages.push(...entries.filter(({ subject, member }) => !member && subject.kind !== 'type'));
    // The lead already names a removed page, so the reader still lacks one that is there.
    if (pages.some(({ subject }) => !subject.removedIn)) break;
  }
  return distinct(pages, ({ subject }) => subject.href);
}

async function firstThat(paths: string[], test: (path: string) => Promise<boolean>) {
  const answers = await Promise.all(paths.map(test));
  return paths.find((_, at) => answers[at]);
}

function overviewOf({ id, title }: ProviderFacts) {
  return { path: `${id}/${providerPaths.latest}`, label: title };
}

function placesOf(provider: ProviderFacts): Advice['places'] {
  const { id, title, latestVersion } = provider;
  return [
    { ...overviewOf(provider), label: `${title} ${latestVersion}` },
    { path: `${id}/${providerPaths.changelog}`, label: `${title} changelog` },
  ];
}
