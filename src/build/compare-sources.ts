import { InputError } from '../model/problem.ts';
import { diffReleases } from '../diff/index.ts';
import type { Comparison } from '../diff/report/summary.ts';
import type { Release } from '../model/release.ts';
import type { IdentifiedRelease } from '../input/identify-releases.ts';
import { readSource } from '../input/read-sources.ts';
import type { Reporter } from '../model/reporter.ts';

type ReleasesByProvider = Map<string, IdentifiedRelease>;

const listedReleases = 12;

/** Compares two SOURCEs, each of which holds one release of each of its providers. */
export async function compareSources(
  oldSource: string,
  newSource: string,
  reporter: Reporter,
  cwd = process.cwd(),
): Promise<Comparison[]> {
  const before = await readSide('OLD', oldSource, reporter, cwd);
  return compareSides(before, await readSide('NEW', newSource, reporter, cwd));
}

async function readSide(
  name: string,
  source: string,
  reporter: Reporter,
  cwd: string,
): Promise<ReleasesByProvider> {
  const releases = await readSource(source, reporter, { cwd });
  const side = new Map(releases.map((release) => [release.provider, release]));
  if (side.size === releases.length) return side;
  throw new InputError({
    message: `${name} must be one release, but holds ${releases.length}: ${list(releases)}.`,
    hint: `Name one of them, such as ${releases.at(-1)?.label ?? ''}.`,
  });
}

function compareSides(before: ReleasesByProvider, after: ReleasesByProvider): Comparison[] {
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
function compare(before?: IdentifiedRelease, after?: IdentifiedRelease): Comparison[] {
  const known = after ?? before;
  if (!known) return [];
  const empty: Release = { ...known.model, configuration: [], symbols: [], types: [] };
  const changes = diffReleases(before?.model ?? empty, after?.model ?? empty);
  return [{ provider: known.provider, from: before?.version, to: after?.version, changes }];
}

function list(releases: IdentifiedRelease[]): string {
  const names = releases.map(({ provider, version }) => `${provider} ${version}`);
  const shown = names.slice(0, listedReleases).join(', ');
  return names.length > listedReleases ? `${shown}, …` : shown;
}
