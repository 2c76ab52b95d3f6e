import type { PropertySite } from '../languages/spelling.ts';
import { implicitOutputs, resultsOf } from '../model/implicit-outputs.ts';
import { namedTypesIn } from '../model/lookup.ts';
import { looseName } from '../model/names.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import type { ObjectType } from '../model/types.ts';

export interface PathStep {
  property: Property;
  site: PropertySite & { owner: ApiSymbol | ObjectType };
}

/**
 * Follows names, in any language's spelling, from a symbol into its nested properties. Where the
 * path ends early, `options` are the names that could have come next.
 */
export function followPath(
  release: Release,
  symbol: ApiSymbol,
  names: string[],
): { steps: PathStep[]; options: string[] } {
  const stepsOf = (properties: Property[], site: PathStep['site']) =>
    properties.map((property) => ({ property, site }));
  const outputs = [...implicitOutputs(release, symbol), ...resultsOf(symbol)];
  let candidates = [
    ...stepsOf(symbol.inputs, { owner: symbol, side: 'input' }),
    ...stepsOf(outputs, { owner: symbol, side: 'output' }),
  ];
  const steps: PathStep[] = [];
  for (const name of names) {
    const step =
      candidates.find(({ property }) => property.name === name) ??
      candidates.find(({ property }) => looseName(property.name) === looseName(name));
    if (!step) break;
    steps.push(step);
    candidates = namedTypesIn(release, step.property.type).flatMap((owner) =>
      owner.kind === 'object' ? stepsOf(owner.properties, { owner, side: step.site.side }) : [],
    );
  }
  return { steps, options: [...new Set(candidates.map(({ property }) => property.name))] };
}
