import type { Pair } from '../model/pair.ts';
import { InputError } from '../model/problem.ts';
import type { Release } from '../model/release.ts';
import type { Change, Gap } from './change.ts';
import { gapOf } from './gaps.ts';
import { diffReleases } from './index.ts';

/** What changed in one provider. A version is missing where that side lacks the provider. */
export interface ProviderChanges {
  provider: string;
  from?: string;
  to?: string;
  changes: Change[];
  gap?: Gap;
  /** With `--used-in`: the user's files that use the provider, and the objects in them. */
  covered?: { files: string[]; objects: number } & Pick<Release, 'ecosystem'> &
    Partial<Pick<Release, 'symbols'>>;
}

export interface ComparedProvider extends ProviderChanges {
  releases: Pair<Release>;
}

interface Labelled {
  provider: string;
  version: string;
  /** How messages name where it came from. */
  label: string;
  model: Release;
}

type ReleasesByProvider = Map<string, Labelled>;

const listedReleases = 12;

/** Refuses a side that holds several releases of one provider. */
export function releasesByProvider(name: 'OLD' | 'NEW', releases: Labelled[]): ReleasesByProvider {
  const side = new Map(releases.map((release) => [release.provider, release]));
  if (side.size === releases.length) return side;
  throw new InputError({
    message: `${name} must be one release, but holds ${releases.length}: ${list(releases)}.`,
    hint: `Name one of them, such as ${releases.at(-1)?.label ?? ''}.`,
  });
}

export function compareSides(
  before: ReleasesByProvider,
  after: ReleasesByProvider,
): ComparedProvider[] {
  const [olds, news] = [[...before.values()], [...after.values()]];
  // A provider may be renamed, and that of some formats is only named after its folder.
  if (olds.length === 1 && news.length === 1) return compare(olds[0], news[0]);
  const names = new Set([...before.keys(), ...after.keys()]);
  if (names.size === before.size + after.size) {
    throw new InputError({
      message: `OLD and NEW have no provider in common. OLD holds ${list(olds)}, and NEW ${list(news)}.`,
      hint: 'Name two releases of the same provider.',
    });
  }
  return [...names].flatMap((name) => compare(before.get(name), after.get(name)));
}

/** A provider that only one side has is added or removed, with all that it holds. */
export function compare(before?: Labelled, after?: Labelled): ComparedProvider[] {
  const known = after ?? before;
  if (!known) return [];
  const empty: Release = { ...known.model, configuration: [], symbols: [], types: [] };
  const releases: Pair<Release> = [before?.model ?? empty, after?.model ?? empty];
  const versions = { from: before?.version, to: after?.version };
  const changes = diffReleases(...releases);
  return [{ provider: known.provider, ...versions, releases, changes, gap: gapOf(releases) }];
}

function list(releases: Labelled[]): string {
  const names = releases.map(({ provider, version }) => `${provider} ${version}`);
  const shown = names.slice(0, listedReleases).join(', ');
  return names.length > listedReleases ? `${shown}, …` : shown;
}
