import { indexOf, objectTypesIn, propertiesOf } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { ApiSymbol, SymbolKind } from '../../model/symbol.ts';
import type { ObjectType } from '../../model/types.ts';
import { followSteps, stepsOf } from '../../query/property-path.ts';
import { resolveName } from '../../query/resolve.ts';
import type { ReleaseRoutes } from '../release-routes.ts';

/** A symbol, or a property below it. */
export interface Target {
  symbol: ApiSymbol;
  /** From the symbol down to the property. Empty for the symbol itself. */
  steps: Property[];
}

/** A target as plain JSON, by which it is found again in another release. */
export interface TargetName {
  kind: SymbolKind;
  token: string;
  path: string[];
}

export function nameOfTarget({ symbol, steps }: Target): TargetName {
  return { kind: symbol.kind, token: symbol.token, path: steps.map(({ name }) => name) };
}

export function isInput({ symbol, steps: [first] }: Target): boolean {
  return first === undefined || symbol.inputs.includes(first);
}

/** Finds the targets of one release, and their URLs. */
export class TargetFinder {
  readonly #routes: ReleaseRoutes;

  constructor(routes: ReleaseRoutes) {
    this.#routes = routes;
  }

  /** Every property below the symbols, once: inputs before the rest, and the shallowest first. */
  below(symbols: ApiSymbol[]): Map<Property, Target> {
    const targets = new Map<Property, Target>();
    const seen = new Set<ObjectType>();
    for (const rootsOf of [(symbol: ApiSymbol) => symbol.inputs, propertiesOf]) {
      const queue = symbols.flatMap((symbol) =>
        rootsOf(symbol).map((property): [Property, Target] => [
          property,
          { symbol, steps: [property] },
        ]),
      );
      for (const [property, target] of queue) {
        if (targets.has(property)) continue;
        targets.set(property, target);
        for (const owner of objectTypesIn(this.#routes.release, property.type)) {
          if (seen.has(owner)) continue;
          seen.add(owner);
          for (const child of owner.properties)
            queue.push([child, { symbol: target.symbol, steps: [...target.steps, child] }]);
        }
      }
    }
    return targets;
  }

  /** The property at a path of names, in any spelling. */
  at(symbol: ApiSymbol, path: string[]): Target | undefined {
    const first = stepsOf(propertiesOf(symbol), { owner: symbol, side: 'input' });
    const steps = followSteps(this.#routes.release, first, path, 'any');
    if (steps.length < path.length) return undefined;
    return { symbol, steps: steps.map(({ property }) => property) };
  }

  named({ kind, token, path }: TargetName): Target | undefined {
    const { functions, resources } = indexOf(this.#routes.release);
    const symbol = (kind === 'function' ? functions : resources).get(token);
    return symbol && this.at(symbol, path);
  }

  /** Reads `Secret`, `Secret.tls.cert` or `cpln:index/secret:Secret#tls.cert`. */
  written(text: string): Target | undefined {
    const { release } = this.#routes;
    const found = resolveName([{ provider: release.name, release }], text);
    if ('fault' in found) return undefined;
    const { owner, method, steps } = found.meaning;
    if (!('inputs' in owner) || method) return undefined;
    return { symbol: owner, steps: steps.map(({ property }) => property) };
  }

  href({ symbol, steps }: Target): string {
    return this.#routes.pathHref(symbol, steps);
  }
}
