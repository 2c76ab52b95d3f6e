import { indexOf, objectTypesIn, propertiesOf } from '../../model/lookup.ts';
import type { Property } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ApiSymbol, SymbolKind } from '../../model/symbol.ts';
import type { ObjectType } from '../../model/types.ts';
import { followTyped, stepsOf } from '../../query/property-path.ts';
import { meaningsOf, symbolOf } from '../../query/resolve.ts';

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

/** Every property below the symbols, once: inputs before the rest, and the shallowest first. */
export function targetsBelow(release: Release, symbols: ApiSymbol[]): Map<Property, Target> {
  const targets = new Map<Property, Target>();
  const seen = new Set<ObjectType>();
  for (const rootsOf of [(symbol: ApiSymbol) => symbol.inputs, propertiesOf]) {
    const queue = symbols.flatMap((symbol) =>
      rootsOf(symbol).map((property) => ({ property, symbol, steps: [property] })),
    );
    for (const { property, symbol, steps } of queue) {
      if (targets.has(property)) continue;
      targets.set(property, { symbol, steps });
      for (const owner of objectTypesIn(release, property.type)) {
        if (seen.has(owner)) continue;
        seen.add(owner);
        for (const child of owner.properties)
          queue.push({ property: child, symbol, steps: [...steps, child] });
      }
    }
  }
  return targets;
}

/** The property at a path of names, in any spelling. */
export function targetAt(release: Release, symbol: ApiSymbol, path: string[]): Target | undefined {
  const first = stepsOf(propertiesOf(symbol), { owner: symbol, side: 'input' });
  const { steps, rest } = followTyped(release, first, path);
  return rest.length > 0 ? undefined : { symbol, steps: steps.map(({ property }) => property) };
}

/** By the name that `nameOfTarget` gave it in any release, or by one that a person wrote. */
export function targetNamed(release: Release, name: TargetName | string): Target | undefined {
  if (typeof name !== 'string') {
    const { functions, resources } = indexOf(release);
    const symbol = (name.kind === 'function' ? functions : resources).get(name.token);
    return symbol && targetAt(release, symbol, name.path);
  }
  const [found, other] = meaningsOf([{ provider: release.name, release }], name);
  const symbol = found && !other ? symbolOf(found.meaning) : undefined;
  return found && symbol && { symbol, steps: found.meaning.steps.map(({ property }) => property) };
}
