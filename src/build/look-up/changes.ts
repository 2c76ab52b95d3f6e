import { gapOf } from '../../diff/gaps.ts';
import { diffReleases } from '../../diff/index.ts';
import type { ProviderChanges } from '../../diff/providers.ts';
import { InputError, NotFoundError } from '../../model/problem.ts';
import { previousOf } from '../../model/version.ts';
import { loadModel } from '../cache/models.ts';
import { findMeaning } from './explain.ts';
import { noSuchVersion, releaseOf, type Shelf } from './shelf.ts';

export interface ChangesChoices {
  provider?: string;
  /** Default: the release before `to`, which is a stable one if `to` is. */
  from?: string;
  /** Default: the latest. */
  to?: string;
  /** Only the changes that concern the symbol or type that this name is, or lies in. */
  name?: string;
}

/** What changed between any two releases of one provider. */
export async function changesIn(shelf: Shelf, choices: ChangesChoices): Promise<ProviderChanges> {
  const named = shelf.providers(choices.provider);
  const comparable = named.filter(({ releases }) => releases.length > 1);
  const [provider] = comparable;
  if (!provider) {
    throw new InputError({ message: 'These sources hold only one release to compare.' });
  }
  if (comparable.length > 1) {
    throw new InputError({
      message: 'Say which provider.',
      hint: `Choose one of: ${comparable.map(({ listing }) => listing.segment).join(', ')}.`,
    });
  }
  const after = releaseOf(provider, choices.to);
  if (!after) throw noSuchVersion([provider], choices.to);
  const previous = previousOf(
    after.version,
    provider.releases.slice(0, provider.releases.indexOf(after)),
  );
  const before = choices.from === undefined ? previous : releaseOf(provider, choices.from);
  if (!before) throw noSuchVersion([provider], choices.from ?? `before ${after.version}`);

  const { segment } = provider.listing;
  const { all, gap } = await shelf.library.remember(
    `changes ${segment} ${before.version} ${after.version}`,
    () => {
      const [older, newer] = [loadModel(before), loadModel(after)];
      return { all: diffReleases(older, newer), gap: gapOf([older, newer]) };
    },
  );
  const tokenIn = async (name: string, release: string) =>
    (await findMeaning(shelf, name, { provider: segment, release })).meaning.owner.token;
  const { name } = choices;
  // What was removed is only in the older release.
  const token =
    name &&
    (await tokenIn(name, after.version).catch((error: unknown) => {
      if (error instanceof NotFoundError) return tokenIn(name, before.version);
      throw error;
    }));
  const changes = all.filter(
    ({ symbol, subject, reaches = [] }) =>
      !token || [symbol, subject.formerToken, ...reaches.map((it) => it.symbol)].includes(token),
  );
  return { provider: segment, from: before.version, to: after.version, changes, gap };
}
