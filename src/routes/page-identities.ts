import { familyKey } from '../ecosystems/api-version.ts';
import { isResource } from '../model/lookup.ts';
import { isServed } from '../model/symbol.ts';
import { percentDecoded } from '../model/text.ts';
import type { PageIdentity } from './counterparts.ts';
import { parentModule } from './release-pages.ts';
import type { ReleasePage } from './page-kinds.ts';
import type { ReleaseRoutes } from './release-routes.ts';

/** The API versions of a symbol come in priority order. Types cost much, and only anchors need them. */
export function identifyPages(routes: ReleaseRoutes, { withTypes = true } = {}): PageIdentity[] {
  const rankOf = (page: ReleasePage) =>
    page.kind === 'symbol'
      ? (routes.families.get(page.symbol)?.members.findIndex((it) => it.symbol === page.symbol) ??
        0)
      : 0;
  return routes.pages
    .toSorted((left, right) => rankOf(left) - rankOf(right))
    .map((page) => ({ path: page.path, ...identify(routes, page, withTypes) }));
}

function identify(
  routes: ReleaseRoutes,
  page: ReleasePage,
  withTypes: boolean,
): Partial<PageIdentity> {
  switch (page.kind) {
    case 'article':
      return {};
    case 'module': {
      const service = page.apiVersion && routes.href(parentModule(page.module));
      return service ? { parent: service.slice(routes.root.length) } : {};
    }
    case 'symbol': {
      const { symbol } = page;
      const [own = '', ...aliases] = isResource(symbol)
        ? [symbol.token, ...symbol.aliases].map((token) => `resource ${token}`)
        : [`function ${symbol.token}`];
      const names = [own, familyKey(routes.release, symbol), ...aliases];
      return isServed(symbol) ? { names } : { names, isUnserved: true };
    }
    case 'types': {
      const types = (withTypes ? page.types : []).map((type): [string, string] => {
        const anchor = routes.href(type).slice(routes.pageHref(page).length + 1);
        return [percentDecoded(anchor), type.token];
      });
      return { parent: page.parent.path, types };
    }
    default:
      return { parent: page.parent.path };
  }
}
