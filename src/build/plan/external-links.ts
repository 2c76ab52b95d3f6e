import { externalKey, type ReleaseInfo } from '../../document/release-context.ts';
import type { CatalogProvider } from '../../input/catalog.ts';
import { coreProvider } from '../../model/core-types.ts';
import { groupBy, lazy } from '../../model/maps.ts';
import type { ExternalRef } from '../../model/types.ts';
import { ReleaseRoutes } from '../../routes/release-routes.ts';
import { loadModel } from '../cache/models.ts';
import type { PlanContext } from './context.ts';

/** A reference leads to the release that it names if that is on the site, else to the latest. */
export function linkExternals(
  refs: ExternalRef[],
  { providers, base, cache }: Pick<PlanContext, 'providers' | 'base' | 'cache'>,
  hasCoreTypes: (provider: CatalogProvider) => boolean,
): ReleaseInfo['externalLinks'] {
  const kubernetes = lazy(() => providers.find(({ provider }) => hasCoreTypes(provider)));
  const aimed = refs.flatMap((ref) => {
    const placed =
      ref.provider === coreProvider
        ? kubernetes()
        : providers.find(({ provider }) => provider.name === ref.provider);
    if (!placed) return [];
    const { release, path } = placed.paths.releases.find(
      (candidate) => candidate.release.version === ref.version,
    ) ?? { release: placed.provider.latest, path: placed.paths.latest };
    return { ref, release, root: base + path };
  });
  // Many releases may refer to one large model, which no later build should have to open.
  return [...groupBy(aimed, ({ root }) => root)].flatMap(([root, group]) => {
    const [{ release }] = group;
    const own = group.map(({ ref }) => ref);
    return cache.remember(['external links', release.digest, root, own], () => {
      const routes = new ReleaseRoutes(loadModel(release), root);
      return own.flatMap((ref): [string, string][] => {
        const href = routes.hrefOfExternal(ref);
        return href ? [[externalKey(ref), href]] : [];
      });
    });
  });
}
