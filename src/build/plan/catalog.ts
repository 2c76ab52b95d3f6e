import type { Settings } from '../../input/config/settings.ts';
import { InputError, type Problem, type Warn } from '../../model/problem.ts';
import { compareNames } from '../../model/order.ts';
import type { Ecosystem } from '../../model/release.ts';
import { traitsOf } from '../../model/traits.ts';
import { compareVersions, latestOf } from '../../model/version.ts';
import { didYouMean } from '../../input/sources/suggest.ts';
import { Cache } from '../cache/index.ts';
import { readSources } from '../../input/read-sources.ts';
import type { Reporter } from '../../model/reporter.ts';
import { type StoredRelease, storeReleases } from '../cache/store-release.ts';

/** Every release of the site. The models stay on disk, so memory is bounded by one of them. */
export interface Catalog {
  /** Sorted by name. */
  providers: CatalogProvider[];
  /** The symbolic links that were read through, which may lead into the output folder. */
  links: string[];
}

export interface CatalogProvider {
  name: string;
  title: string;
  /** Oldest first. */
  releases: CatalogRelease[];
  latest: CatalogRelease;
}

export interface CatalogRelease {
  provider: string;
  /** A version, another label such as `main`, or `unversioned`. */
  version: string;
  /** The absolute path of the `Release`, as JSON. */
  modelFile: string;
  /** Of that file's content. Two labels that are no version may share it. */
  digest: string;
}

/** Reads every source. All that are bad are reported together, in one `InputError`. */
export async function loadCatalog(settings: Settings, reporter: Reporter): Promise<Catalog> {
  const { workDir } = settings;
  const cache = new Cache(workDir);
  const { releases, problems, links } = await readSources(settings, reporter, (input) =>
    storeReleases(input, { workDir, cache, warn: reporter.warn }),
  );
  const titles = new Map(settings.providers.map(({ name, title }) => [name, title]));
  const byProvider = new Map<string, Map<string, StoredRelease>>();
  for (const stored of separateEcosystems(releases, titles, reporter.warn)) {
    const { provider, version, digest } = stored.release;
    const versions = byProvider.get(provider) ?? new Map<string, StoredRelease>();
    byProvider.set(provider, versions);
    const earlier = versions.get(version);
    if (!earlier) versions.set(version, stored);
    else if (earlier.release.digest !== digest) problems.push(clashProblem(earlier, stored));
  }
  if (problems.length > 0) throw new InputError(problems);
  if (releases.length === 0) throw new InputError(nothingToBuild);
  const givenNames = releases.map(({ release }) => release.provider);
  warnOfUnusedProviders(settings, [...givenNames, ...byProvider.keys()], reporter.warn);

  const providers = [...byProvider].flatMap(
    ([name, versions]) => catalogProvider(versions, titles.get(name)) ?? [],
  );
  return { providers: providers.sort((left, right) => compareNames(left.name, right.name)), links };
}

/** Pulumi's `random` and Terraform's `random` are no versions of each other. */
function separateEcosystems(
  releases: StoredRelease[],
  titles: Map<string, string | undefined>,
  warn: Warn,
): StoredRelease[] {
  const ecosystemsOf = new Map<string, Set<Ecosystem>>();
  for (const { release, ecosystem } of releases) {
    const ecosystems = ecosystemsOf.get(release.provider) ?? new Set();
    ecosystemsOf.set(release.provider, ecosystems.add(ecosystem));
  }
  const shared = new Map([...ecosystemsOf].filter(([, { size }]) => size > 1));
  for (const [name, ecosystems] of shared) {
    const names = [...ecosystems].sort().map((ecosystem) => `"${name}-${ecosystem}"`);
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
      displayName: `${title} (${traitsOf(stored).label})`,
    };
  });
}

function catalogProvider(
  versions: Map<string, StoredRelease>,
  title: string | undefined,
): CatalogProvider | undefined {
  const releases = [...versions.values()]
    .map(({ release }) => release)
    .sort((left, right) => compareVersions(left.version, right.version));
  const latest = latestOf(releases);
  if (!latest) return undefined;
  const name = latest.provider;
  return {
    name,
    title: title ?? versions.get(latest.version)?.displayName ?? name,
    releases,
    latest,
  };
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
