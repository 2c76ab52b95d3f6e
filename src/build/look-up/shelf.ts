import { ReleaseContext } from '../../document/release-context.ts';
import type { LanguageId } from '../../model/language.ts';
import { ensure, lazy } from '../../model/maps.ts';
import { findNamed } from '../../model/names.ts';
import { InputError } from '../../model/problem.ts';
import type { Release } from '../../model/release.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import { seemsIntact } from '../cache/models.ts';
import { isIntact } from '../cache/work-files.ts';
import { loadHistory } from '../plan/comparisons.ts';
import type { PlannedRelease } from '../plan/units.ts';
import { readOnDemand, skeletonOf } from './skeleton.ts';
import type { Library } from './library.ts';
import type { LibraryProvider } from './read.ts';

export interface OpenRelease {
  provider: string;
  /** A skeleton, until `readAll` completes it. */
  release: Release;
  pages: ReleasePage[];
  contextIn(language: LanguageId): ReleaseContext;
}

/** A library's releases, each opened once. */
export class Shelf {
  library: Library;
  readonly #open = new Map<PlannedRelease, Promise<OpenRelease>>();

  constructor(library: Library) {
    this.library = library;
  }

  /**
   * Members are checked only as they are read in, so damage to the store can show until an answer is
   * written out. `answer` then runs once more, on a mended store.
   */
  async ask<Result>(answer: () => Promise<Result>): Promise<Result> {
    try {
      return await answer();
    } catch (error) {
      this.library = await this.library.mended(error);
      this.#open.clear();
      return answer();
    }
  }

  /** The one with this name, or without a name all. */
  providers(name?: string): LibraryProvider[] {
    const all = this.library.providers;
    if (name === undefined) return all;
    const found = findNamed(all, name, ({ listing }) => [listing.segment, listing.title]);
    if (found) return [found];
    throw new InputError({
      message: `These sources have no provider "${name}".`,
      hint: `Choose one of: ${all.map(({ listing }) => listing.segment).join(', ')}.`,
    });
  }

  /** The release with this version, or else the latest, of each provider that has one. */
  releases(provider?: string, version?: string): Promise<OpenRelease[]> {
    const providers = this.providers(provider);
    const opened = providers.flatMap((each) => {
      const planned = releaseOf(each, version);
      return planned ? this.open(each, planned) : [];
    });
    if (opened.length === 0) throw noSuchVersion(providers, version);
    return Promise.all(opened);
  }

  open({ listing }: LibraryProvider, planned: PlannedRelease): Promise<OpenRelease> {
    return ensure(this.#open, planned, async () => {
      const { modelFile, historyFile } = planned;
      const skeleton = await this.library.remember(
        `skeleton ${listing.segment} ${planned.version} ${modelFile}`,
        () => skeletonOf(planned),
        () => seemsIntact(planned) && (!historyFile || isIntact(historyFile)),
      );
      readOnDemand(skeleton, planned, this.library.keep);
      const { release, pages } = skeleton;
      const history = lazy(() => loadHistory(planned));
      const contexts = new Map<LanguageId, ReleaseContext>();
      const create = (only: LanguageId) =>
        new ReleaseContext(release, planned, { history: history(), only, pages });
      const contextIn = (language: LanguageId) => ensure(contexts, language, create);
      return { provider: listing.segment, release, pages, contextIn };
    });
  }
}

export function releaseOf({ releases, latest }: LibraryProvider, version = 'latest') {
  const named = releases.find((each) =>
    [version, version.replace(/^v/, '')].includes(each.version),
  );
  return named ?? (version === 'latest' ? latest : undefined);
}

export function noSuchVersion(providers: LibraryProvider[], version = 'latest'): InputError {
  const known = providers.map(
    ({ listing, releases }) => `${listing.segment} ${releases.map((it) => it.version).join(', ')}`,
  );
  return new InputError({
    message: `These sources have no release "${version}".`,
    hint: `They have: ${known.join('; ')}.`,
  });
}
