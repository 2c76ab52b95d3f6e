import { looseName } from '../model/names.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { traitsOf } from '../model/traits.ts';
import { withAnchor } from './names.ts';
import type { PageAnchors } from './page-anchors.ts';
import { flattenTrees } from './property-tree.ts';
import type { ReleasePage } from './release-pages.ts';
import type { ReleaseRoutes } from './release-routes.ts';

/**
 * Descriptions keep the links of the site that they were written for, such as `../r/acl_policy.html`
 * and `#nestedblock--rule--match`. This finds the same subject here.
 */
export class AuthoredLinks {
  readonly #routes: ReleaseRoutes;
  readonly #symbols = new Map<string, ApiSymbol>();

  constructor(routes: ReleaseRoutes) {
    this.#routes = routes;
    for (const symbol of routes.release.symbols) {
      const isLookup = symbol.kind === 'function' || symbol.kind === 'dataSource';
      if (!isLookup && symbol.kind !== 'resource') continue;
      // The files of Terraform's documentation drop the provider's prefix.
      const prefix = traitsOf(routes.release).hasPluginDocs ? /^[^_]+_/ : /^get(?=[A-Z])/;
      this.#symbols.set(
        symbolKey(isLookup, symbol.module + symbol.name.replace(prefix, '')),
        symbol,
      );
    }
  }

  resolve(url: string, page: { whole: ReleasePage; anchors: PageAnchors }): string | undefined {
    const [path = '', fragment = ''] = url.split('#');
    if (path !== '') return this.#symbolHref(path);

    const wanted = looseName(fragment.replace(/^nested\w+--|-(?:configuration-)?block$/g, ''));
    const nodes = flattenTrees(page.anchors.roots());
    const node =
      nodes.find(({ anchor }) => looseName(anchor) === wanted) ??
      nodes.find(({ property }) => looseName(property.name) === wanted);
    if (!node) return undefined;
    // Top rows come first, and the anchors below one start with its own.
    const dotted = `${node.anchor}.`;
    const root = nodes.find(({ anchor }) => dotted.startsWith(`${anchor}.`)) ?? node;
    const part = this.#routes.partWith(page.whole, root.property);
    return withAnchor(this.#routes.pageHref(part), node.anchor);
  }

  #symbolHref(path: string): string | undefined {
    const [file = '', folder = ''] = path.split('/').reverse();
    if (folder === 'guides') return undefined;
    const isLookup = folder === 'd' || folder === 'data-sources';
    const symbol = this.#symbols.get(symbolKey(isLookup, file.split('.')[0] ?? ''));
    return symbol && this.#routes.href(symbol);
  }
}

function symbolKey(isLookup: boolean, name: string): string {
  return `${isLookup ? 'lookup' : 'resource'} ${looseName(name)}`;
}
