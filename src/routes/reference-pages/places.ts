import { indexOf, objectTypesIn, propertiesOf } from '../../model/lookup.ts';
import { findSymbols } from '../../query/find-symbol.ts';
import type { Property } from '../../model/property.ts';
import type { ApiSymbol, SymbolKind } from '../../model/symbol.ts';
import type { ObjectType } from '../../model/types.ts';
import { followSteps, stepsOf } from '../../query/property-path.ts';
import type { ReleaseRoutes } from '../release-routes.ts';

/** A symbol, or a property below it. */
export interface Place {
  symbol: ApiSymbol;
  /** From the symbol down to the property. Empty for the symbol itself. */
  steps: Property[];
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
        for (const owner of objectTypesIn(this.#routes.release, property.type)) {
          if (seen.has(owner)) continue;
          seen.add(owner);
          for (const child of owner.properties)
            queue.push([child, { symbol: place.symbol, steps: [...place.steps, child] }]);
        }
      }
    }
    return places;
  }

  /** The property at a path of names, in any spelling. */
  at(symbol: ApiSymbol, path: string[]): Place | undefined {
    const first = stepsOf(propertiesOf(symbol), { owner: symbol, side: 'input' });
    const { steps } = followSteps(this.#routes.release, first, path, 'any');
    if (steps.length < path.length) return undefined;
    return { symbol, steps: steps.map(({ property }) => property) };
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

  href({ symbol, steps }: Place): string {
    return this.#routes.pathHref(symbol, steps);
  }
}
