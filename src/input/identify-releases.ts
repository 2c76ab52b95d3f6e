import { ecosystemOf } from '../ecosystems/index.ts';
import type { Warn } from '../model/problem.ts';
import type { EcosystemName, Release } from '../model/release.ts';
import { isVersion, normalizeVersion } from '../model/version.ts';
import type { ReleaseFiles } from './sources/source.ts';

/** A model, and its place in the site. */
export interface IdentifiedRelease {
  provider: string;
  /** A version, another label such as `main`, or `unversioned`. The model has only the first. */
  version: string;
  /** How messages name where it came from. */
  label: string;
  ecosystem: EcosystemName;
  model: Release;
}

export const unversioned = 'unversioned';

/** Settles the name and version of each provider that was read from the files of one release. */
export function identifyReleases(
  models: Release[],
  input: ReleaseFiles,
  warn: Warn,
): IdentifiedRelease[] {
  const owner = ownerAmong(models, input);
  const labelOf = ({ name }: Release) =>
    models.length > 1 ? `${input.label} (${name})` : input.label;
  if (!owner) {
    if (input.provider !== undefined) {
      const names = models.map(({ name }) => name).join(', ');
      const message = `None of these providers is "${input.provider}", so each keeps its name: ${names}.`;
      warn({ file: input.label, message });
    }
    const version = input.version ?? input.likelyVersion;
    return models.map((model) =>
      settle(model, model.name, model.version ?? version, labelOf(model)),
    );
  }

  const name = input.provider ?? (hasOwnName(owner) ? undefined : input.likelyProvider);
  if (owner.isNameGuessed && name === undefined) {
    warn({
      file: input.label,
      message: `Nothing here names the provider, so "${owner.name}" is a guess.`,
      hint: 'Name the whole SDK, or list this source under `providers.NAME.versions` in provdoc.yaml.',
    });
  }
  const version = input.version ?? owner.version ?? input.likelyVersion;
  const host = settle(owner, name ?? owner.name, version, labelOf(owner));
  // Naming the host keeps apart the copies of a provider that come with several others.
  const guestLabel = `with-${host.provider}${host.version === unversioned ? '' : `-${host.version}`}`;
  return models.map((model) =>
    model === owner ? host : settle(model, model.name, model.version ?? guestLabel, labelOf(model)),
  );
}

/** Kubernetes kinds belong to no named package, so their reader can only guess a name. */
function hasOwnName(release: Release): boolean {
  return ecosystemOf(release).unit === 'package' && !release.isNameGuessed;
}

/** The provider that the folder or the configuration speaks of. */
function ownerAmong(models: Release[], input: ReleaseFiles): Release | undefined {
  if (models.length === 1) return models[0];
  const names = [input.provider, input.likelyProvider].flatMap((name) => name?.toLowerCase() ?? []);
  if (names.length === 0) return undefined;
  const tests = [
    ...names.map((wanted) => (name: string) => name === wanted),
    // As `aws` is in `terraform-provider-aws`.
    ...names.map(
      (wanted) => (name: string) => `-${wanted}-`.replace(/[_.]/g, '-').includes(`-${name}-`),
    ),
  ];
  const [match] = tests.flatMap((test) => models.filter(({ name }) => test(name.toLowerCase())));
  const nameless = models.filter((model) => !hasOwnName(model));
  return match ?? (nameless.length === 1 ? nameless[0] : undefined);
}

function settle(
  read: Release,
  provider: string,
  given: string | undefined,
  label: string,
): IdentifiedRelease {
  const version = given && given !== 'latest' ? normalizeVersion(given) : unversioned;
  const model = { ...read, name: hasOwnName(read) ? read.name : provider };
  // The key always comes last, so that where the version came from does not change the JSON.
  delete model.version;
  if (isVersion(version)) model.version = version;
  return { provider, version, label, ecosystem: model.ecosystem, model };
}
