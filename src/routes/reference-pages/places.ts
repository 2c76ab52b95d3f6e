import { findSymbols } from '../../query/find-symbol.ts';
import { indexOf, namedTypesIn, propertiesOf } from '../../model/lookup.ts';
import { looseName } from '../../model/names.ts';
import type { Property } from '../../model/property.ts';
import type { ApiSymbol, SymbolKind } from '../../model/symbol.ts';
import type { ObjectType } from '../../model/types.ts';
import { withAnchor } from '../names.ts';
import { PageAnchors } from '../page-anchors.ts';
import { flattenTrees } from '../property-tree.ts';
import type { ReleaseRoutes } from '../release-routes.ts';

/** A symbol, or a property below it. */
export interface Place {
  symbol: ApiSymbol;
  /** From the symbol down to the property. Empty for the symbol itself. */
  steps: Property[];
  /** The type that declares the last step, unless the symbol does. */
  owner?: ObjectType;
}

/** A place as plain JSON, by which it is found again in another release. */
export interface PlaceName {
  kind: SymbolKind;
  token: string;
  path: string[];
}

export function nameOfPlace({ symbol, steps }: Place): PlaceName {
  return { kind: symbol.kind, token: symbol.token, path: steps.map(({ name }) => name) };
}

export function isInput({ symbol, steps: [first] }: Place): boolean {
  return first === undefined || symbol.inputs.includes(first);
}

/** Finds the places of one release, and their URLs. */
export class Places {
  readonly #routes: ReleaseRoutes;
  readonly #rows = new Map<ApiSymbol, Map<Property, string>>();

  constructor(routes: ReleaseRoutes) {
    this.#routes = routes;
  }

  /** Every property below the symbols, once: inputs before the rest, and the shallowest first. */
  below(symbols: ApiSymbol[]): Map<Property, Place> {
    const places = new Map<Property, Place>();
    const seen = new Set<ObjectType>();
    for (const rootsOf of [(symbol: ApiSymbol) => symbol.inputs, propertiesOf]) {
      const queue = symbols.flatMap((symbol) =>
        rootsOf(symbol).map((property): [Property, Place] => [
          property,
          { symbol, steps: [property] },
        ]),
      );
      for (const [property, place] of queue) {
        if (places.has(property)) continue;
        places.set(property, place);
        for (const owner of this.#objectsIn(property).filter((type) => !seen.has(type))) {
          seen.add(owner);
          for (const child of owner.properties)
            queue.push([child, { symbol: place.symbol, steps: [...place.steps, child], owner }]);
        }
      }
    }
    return places;
  }

  /** The property at a path of names, in any spelling. */
  at(symbol: ApiSymbol, path: string[]): Place | undefined {
    const place: Place = { symbol, steps: [] };
    let options: { property: Property; owner?: ObjectType }[] = propertiesOf(symbol).map(
      (property) => ({ property }),
    );
    for (const name of path) {
      const found =
        options.find(({ property }) => property.name === name) ??
        options.find(({ property }) => looseName(property.name) === looseName(name));
      if (!found) return undefined;
      place.steps.push(found.property);
      place.owner = found.owner;
      options = this.#objectsIn(found.property).flatMap((owner) =>
        owner.properties.map((property) => ({ property, owner })),
      );
    }
    return place;
  }

  named({ kind, token, path }: PlaceName): Place | undefined {
    const { functions, resources } = indexOf(this.#routes.release);
    const symbol = (kind === 'function' ? functions : resources).get(token);
    return symbol && this.at(symbol, path);
  }

  /** Reads `Secret`, `Secret.tls.cert` or `cpln:index/secret:Secret#tls.cert`. */
  written(text: string): Place | undefined {
    const cuts = [text.length, ...Array.from(text.matchAll(/[.#]/g), ({ index }) => index)];
    for (const cut of cuts) {
      const [symbol, ...others] = findSymbols(this.#routes.release, text.slice(0, cut));
      const path = cut === text.length ? [] : text.slice(cut + 1).split('.');
      const place = symbol && others.length === 0 && this.at(symbol, path);
      if (place) return place;
    }
    return undefined;
  }

  /** An anchor that is in the HTML: on the symbol's page if that has room, else on the type's. */
  href({ symbol, steps, owner }: Place): string {
    const property = steps.at(-1);
    if (!property || !owner) return this.#routes.href(symbol, property);
    const anchor = this.#rowsOf(symbol).get(property);
    return anchor === undefined
      ? this.#routes.href(owner, property)
      : withAnchor(this.#routes.href(symbol), anchor);
  }

  #rowsOf(symbol: ApiSymbol): Map<Property, string> {
    let rows = this.#rows.get(symbol);
    if (!rows) {
      const anchors = new PageAnchors(this.#routes.release, { kind: 'symbol', path: '', symbol });
      const { nodes: inputs } = anchors.list('inputs');
      const nodes = [...flattenTrees(inputs), ...flattenTrees(anchors.roots())];
      rows = new Map(nodes.reverse().map(({ property, anchor }) => [property, anchor]));
      this.#rows.set(symbol, rows);
    }
    return rows;
  }

  #objectsIn({ type }: Property): ObjectType[] {
    return namedTypesIn(this.#routes.release, type).filter((named) => named.kind === 'object');
  }
}
