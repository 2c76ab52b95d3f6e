import { readFileSync } from 'node:fs';
import { ecosystemOf } from '../ecosystems/index.ts';
import type { Settings } from './config/settings.ts';
import { InputError, type Problem, type Warn } from '../model/problem.ts';
import { compareNames } from '../model/order.ts';
import type { EcosystemName } from '../model/release.ts';
import { compareReleases, latestOf } from '../model/version.ts';
import { didYouMean } from '../model/suggest.ts';
import { ensure, groupBy } from '../model/maps.ts';

export interface CatalogProvider {
  name: string;
  title: string;
  /** Oldest first. */
  releases: CatalogRelease[];
  latest: CatalogRelease;
  /** The latest model with all that `hide` takes out of it. */
  wholeModelFile?: string;
}

export interface CatalogRelease {
  provider: string;
  /** A version, another label such as `main`, or `unversioned`. */
  version: string;
  /** The absolute path of its table of contents in the store, for `loadModel`. */
  modelFile: string;
  /** Of that file's content. Two labels that are no version may share it. */
  digest: string;
}

export interface StoredRelease {
  release: CatalogRelease;
  /** How messages name where it came from. */
  label: string;
  ecosystem: EcosystemName;
  displayName?: string;
  /** One of a repository's tags. */
  dispensable?: boolean;
}

/** Sorted by name. The `problems` of reading are thrown together with those found here. */
export function groupByProvider(
  releases: StoredRelease[],
  problems: Problem[],
  settings: Settings,
  warn: Warn,
): CatalogProvider[] {
  const titles = new Map(settings.providers.map(({ name, title }) => [name, title]));
  const byProvider = new Map<string, Map<string, StoredRelease>>();
  for (const stored of separateEcosystems(withoutStrayTags(releases, warn), titles, warn)) {
    const { provider, version } = stored.release;
    const versions = ensure(byProvider, provider, () => new Map());
    const earlier = versions.get(version);
    if (!earlier) versions.set(version, stored);
    else if (!isSameApi(earlier.release, stored.release))
      problems.push(clashProblem(earlier, stored));
  }
  if (problems.length > 0) throw new InputError(problems);
  if (releases.length === 0) throw new InputError(nothingToBuild);
  const givenNames = releases.map(({ release }) => release.provider);
  warnOfUnusedProviders(settings, [...givenNames, ...byProvider.keys()], warn);

  const providers = [...byProvider].flatMap(
    ([name, versions]) => catalogProvider(versions, titles.get(name)) ?? [],
  );
  return providers.sort((left, right) => compareNames(left.name, right.name));
}

/** A tag and a copy of its files differ only in what git knows. */
function isSameApi(left: CatalogRelease, right: CatalogRelease): boolean {
  const apiOf = ({ modelFile }: CatalogRelease) => {
    const model = JSON.parse(readFileSync(modelFile, 'utf8')) as object;
    return JSON.stringify({ ...model, date: undefined, origin: undefined, notes: undefined });
  };
  return left.digest === right.digest || apiOf(left) === apiOf(right);
}

/** An old tag may hold only a schema of another kind, which must not split its provider in two. */
function withoutStrayTags(releases: StoredRelease[], warn: Warn): StoredRelease[] {
  const tags = releases.filter(({ dispensable }) => dispensable);
  const stray = [...groupBy(tags, ({ release }) => release.provider).values()].flatMap((own) => {
    const latest = latestOf(own.map(({ release, ecosystem }) => ({ ...release, ecosystem })));
    return own.filter(({ ecosystem }) => ecosystem !== latest?.ecosystem);
  });
  for (const { label } of stray)
    warn({
      file: label,
      message: 'This tag is of another ecosystem than the latest, and is left out.',
    });
  return releases.filter((stored) => !stray.includes(stored));
}

/** Pulumi's `random` and Terraform's `random` are no versions of each other. */
function separateEcosystems(
  releases: StoredRelease[],
  titles: Map<string, string | undefined>,
  warn: Warn,
): StoredRelease[] {
  const shared = new Set<string>();
  for (const [name, named] of groupBy(releases, ({ release }) => release.provider)) {
    const names = [...new Set(named.map(({ ecosystem }) => `"${name}-${ecosystem}"`))].sort();
    if (names.length === 1) continue;
    shared.add(name);
    warn({
      message: `Providers of different ecosystems are named "${name}", so they become ${names.join(' and ')}.`,
      hint: 'Give each a name of its own, by its folder or under "providers" in provdoc.yaml.',
    });
  }
  return releases.map((stored) => {
    const { release, ecosystem, displayName } = stored;
    if (!shared.has(release.provider)) return stored;
    const title = titles.get(release.provider) ?? displayName ?? release.provider;
    return {
      ...stored,
      release: { ...release, provider: `${release.provider}-${ecosystem}` },
      displayName: `${title} (${ecosystemOf(stored).label})`,
    };
  });
}

function catalogProvider(
  versions: Map<string, StoredRelease>,
  title: string | undefined,
): CatalogProvider | undefined {
  const releases = [...versions.values()]
    .map(({ release }) => release)
    .sort((left, right) => compareReleases(left.version, right.version));
  const latest = latestOf(releases);
  if (!latest) return undefined;
  const name = latest.provider;
  const { displayName = name } = versions.get(latest.version) ?? {};
  return { name, title: title ?? displayName, releases, latest };
}

const nothingToBuild: Problem = {
  message: 'There is no schema to build from.',
  hint: 'Name a schema file or folder, put one in schemas/, or list providers in provdoc.yaml.',
};

function clashProblem(earlier: StoredRelease, later: StoredRelease): Problem {
  const { provider, version } = later.release;
  return {
    file: later.label,
    message: `This and ${earlier.label} differ, but both are release "${version}" of "${provider}".`,
    hint: 'Put each in a folder named after its version, or give it a version in provdoc.yaml.',
  };
}

function warnOfUnusedProviders(settings: Settings, names: string[], warn: Warn): void {
  for (const { name } of settings.providers) {
    if (names.includes(name)) continue;
    warn({
      place: `providers.${name}`,
      message: 'This provider is configured, but has no release.',
      hint: didYouMean(name, names) ?? 'List its sources under "versions".',
    });
  }
}
