import { externalKey, type ReleaseInfo } from '../../document/release-context.ts';
import type { CatalogProvider } from '../../input/catalog.ts';
import { coreProvider } from '../../model/core-types.ts';
import { ensure, lazy } from '../../model/maps.ts';
import type { ExternalRef } from '../../model/types.ts';
import { ReleaseRoutes } from '../../routes/release-routes.ts';
import type { PlacedProvider } from '../../routes/site-routes.ts';
import { loadModel } from '../cache/models.ts';

/** A reference leads to the release that it names if that is on the site, else to the latest. */
export function linkExternals(
  refs: ExternalRef[],
  providers: PlacedProvider<CatalogProvider>[],
  base: string,
  hasCoreTypes: (provider: CatalogProvider) => boolean,
): ReleaseInfo['externalLinks'] {
  const routesByPath = new Map<string, ReleaseRoutes>();
  const kubernetes = lazy(() => providers.find(({ provider }) => hasCoreTypes(provider)));
  return refs.flatMap((ref) => {
    const placed =
      ref.provider === coreProvider
        ? kubernetes()
        : providers.find(({ provider }) => provider.name === ref.provider);
    if (!placed) return [];
    const { release, path } = placed.paths.releases.find(
      (candidate) => candidate.release.version === ref.version,
    ) ?? { release: placed.provider.latest, path: placed.paths.latest };
    const routes = ensure(
      routesByPath,
      path,
      () => new ReleaseRoutes(loadModel(release), base + path),
    );
    const href = routes.hrefOfExternal(ref);
    return href ? [[externalKey(ref), href]] : [];
  });
}
