import { type CatalogProvider, groupByProvider } from '../../input/catalog.ts';
import type { Settings } from '../../input/config/settings.ts';
import { readSources } from '../../input/read-sources.ts';
import type { ReleaseFiles } from '../../input/sources/source.ts';
import type { LanguageId } from '../../model/language.ts';
import type { Reporter } from '../../model/reporter.ts';
import { FileMemory } from '../cache/file-memory.ts';
import { Cache } from '../cache/index.ts';
import { storeReleases } from '../cache/store-release.ts';
import { narrowProviders } from '../narrow/index.ts';
import type { Offers } from './read-ahead.ts';

/** Every release of the site. The models stay on disk, so memory is bounded by one of them. */
export interface Catalog {
  /** Sorted by name. */
  providers: CatalogProvider[];
  cache: Cache;
}

interface Options {
  languages?: LanguageId[];
  cache?: Cache;
  memory?: FileMemory;
  offers?: Offers;
}

/** Reads every source. All that are bad are reported together, in one `InputError`. */
export async function loadCatalog(
  settings: Settings,
  reporter: Reporter,
  {
    languages,
    cache = new Cache(settings.workDir),
    memory = new FileMemory(),
    offers,
  }: Options = {},
): Promise<Catalog> {
  const read = (input: ReleaseFiles, later: ReleaseFiles[]) => {
    offers?.withdraw(input);
    const onNew = () => offers?.expect(later);
    return storeReleases(input, { cache, memory, warn: reporter.warn, onNew });
  };
  const { releases, problems } = await readSources(settings, reporter, read, (inputs, make) =>
    cache.remember(inputs, make),
  );
  const providers = groupByProvider(releases, problems, settings, reporter.warn);
  return { providers: narrowProviders(providers, settings, cache, languages), cache };
}
