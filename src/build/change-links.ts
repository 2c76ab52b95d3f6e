import type { ComparedProvider } from '../diff/providers.ts';
import { ChangeContext } from '../document/changes/context.ts';
import { hrefOf } from '../document/changes/locate.ts';
import { ReleaseContext } from '../document/release-context.ts';
import { unversioned } from '../input/identify-releases.ts';
import { both } from '../model/pair.ts';
import { assignProviderPaths } from '../routes/site-routes.ts';

/** Gives each change the address of its row in the newer release, or else of the nearest page. */
export function withLinks(comparison: ComparedProvider, siteRoot: string): ComparedProvider {
  const { provider: name, from = unversioned, to = unversioned, releases, changes } = comparison;
  const sides = both([from, to], (version, when) => {
    const [placed] = assignProviderPaths([{ name, releases: [{ version }] }]);
    const path = version === unversioned ? placed?.paths.latest : placed?.paths.releases[0]?.path;
    const info = { title: name, version, root: siteRoot + (path ?? ''), providerRoot: '' };
    return { context: new ReleaseContext(releases[when], info) };
  });
  const context = new ChangeContext(...sides);
  return {
    ...comparison,
    changes: changes.map((change) => {
      const found = context.locate(change, 'after');
      const { subject, symbol, successor = symbol } = change;
      return {
        ...change,
        url: found ? hrefOf(found) : context.describeSubject(subject, successor).href,
      };
    }),
  };
}
