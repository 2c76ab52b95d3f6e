import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ProviderListing } from '../../document/blocks.ts';
import type { SiteInfo } from '../../document/pages/site.ts';
import { type Flags, resolveSettings } from '../../input/config/settings.ts';
import { codePathsOf, isPinned } from '../../input/sources/index.ts';
import type { Problem } from '../../model/problem.ts';
import type { Reporter } from '../../model/reporter.ts';
import { recording } from '../cache/index.ts';
import { loadCatalog } from '../plan/catalog.ts';
import { planSite } from '../plan/index.ts';
import type { SitePlan, PlannedRelease } from '../plan/units.ts';
import { stampOf } from './stamp.ts';

export interface LibraryProvider {
  listing: ProviderListing;
  /** Oldest first, each at the address that a reader is sent to. */
  releases: PlannedRelease[];
  latest: PlannedRelease;
  /** The latest model with all that `hide` takes out of it. */
  wholeModelFile?: string;
}

/** What one reading of the sources found. */
export interface Reading {
  site: SiteInfo;
  providers: LibraryProvider[];
  warnings: Problem[];
  /** The same while provdoc and all that the site would show are. */
  key: string;
  /** The local inputs, and their stamp. That is absent where it could miss a change. */
  paths: string[];
  stamp?: string;
}

/** A checkout takes its version from the tag that it is at. */
const gitState = ['.git/HEAD', '.git/refs', '.git/packed-refs'];

/** Reads and plans as a build does, with the build's cache. */
export async function readLibrary(
  flags: Flags,
  cwd: string,
  reporter: Reporter,
): Promise<{ reading: Reading; plan: SitePlan }> {
  const recorder = recording(reporter);
  const { warn, warnings } = recorder;
  const settings = resolveSettings(flags, warn, cwd);
  const inputs = [...settings.inputPaths, ...settings.absentPaths];
  const checkouts = inputs.filter((path) => existsSync(join(path, '.git', 'HEAD')));
  const paths = [
    ...inputs,
    ...settings.sources.flatMap(codePathsOf),
    ...checkouts.flatMap((path) => gitState.map((it) => join(path, it))),
  ];
  const docs = [...settings.sources, ...settings.providers].flatMap((it) => it.docs ?? []);
  // Before the files are read, so that an edit meanwhile is noticed next time.
  const before = [...settings.sources, ...docs].every(isPinned) ? stampOf(paths) : undefined;

  const catalog = await loadCatalog(settings, recorder);
  const plan = await planSite(catalog, settings, recorder);
  catalog.cache.sweep(warn);
  const stamp = warnings.some(({ mayPass }) => mayPass) ? undefined : before;
  const key = catalog.cache.keyOf([plan.site, plan.units]);
  const providers = plan.providers
    .flatMap((listing) => providerOf(listing, plan))
    .map((provider) => {
      const own = catalog.providers.find(
        ({ latest }) => latest.modelFile === provider.latest.modelFile,
      );
      return { ...provider, wholeModelFile: own?.wholeModelFile };
    });
  return { reading: { site: plan.site, providers, warnings, key, paths, stamp }, plan };
}

function providerOf(listing: ProviderListing, { site, units }: SitePlan): LibraryProvider | [] {
  const releases = units
    .filter((unit) => unit.kind === 'release')
    .filter(({ input }) => input.providerRoot === `${site.base}${listing.segment}/`)
    .map(({ input, addresses: [own, latest = own] }) => ({
      ...input,
      root: site.base + latest.path,
    }));
  const latest = releases.find(({ version }) => version === listing.latestVersion);
  return latest ? { listing, releases, latest } : [];
}
