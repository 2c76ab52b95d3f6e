import { readUserCode } from '../../input/uses/index.ts';
import type { UserFile } from '../../input/uses/user-file.ts';
import { lazy } from '../../model/maps.ts';
import { readAll } from '../../model/skeleton.ts';
import { firstStepsOf, followSteps } from '../../query/property-path.ts';
import { ReleaseRoutes } from '../../routes/release-routes.ts';
import { validateCode, type Target, type Validation } from '../../values/validate-code.ts';
import { loadModel } from '../cache/models.ts';
import type { Shelf } from './shelf.ts';

/** Validates files against the latest release of each provider. */
export async function validateFiles(
  shelf: Shelf,
  paths: (string | UserFile)[],
  options: Parameters<typeof readUserCode>[2],
): Promise<Validation> {
  const { origin = '' } = shelf.library.site;
  const targets = await Promise.all(
    shelf.providers().map(async (provider): Promise<Target> => {
      const { root, version } = provider.latest;
      const { release, pages } = await shelf.open(provider, provider.latest);
      readAll(release);
      const routes = lazy(() => new ReleaseRoutes(release, root, pages));
      const urlOf: Target['urlOf'] = (judged, path) => {
        const symbol = release.symbols.find(
          (it) => it.token === judged?.token && it.kind === judged.kind,
        );
        if (!symbol) return origin + root;
        const names = path.filter((step) => typeof step === 'string');
        const steps = followSteps(release, firstStepsOf(release, symbol), names);
        const properties = steps.map(({ property }) => property);
        return origin + routes().pathHref(symbol, properties);
      };
      const { segment } = provider.listing;
      const title = version === 'unversioned' ? segment : `${segment} ${version}`;
      // A file that uses what is hidden is still valid.
      const modelFile = provider.wholeModelFile;
      const whole = modelFile
        ? await shelf.library.remember(`whole ${modelFile}`, () => loadModel({ modelFile }))
        : release;
      return { title, release: whole, urlOf };
    }),
  );
  const releases = targets.map(({ release }) => release);
  return validateCode(await readUserCode(paths, releases, options), targets);
}
