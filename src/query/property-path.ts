import type { PropertySite } from '../languages/spelling.ts';
import { implicitOutputs, resultsOf } from '../model/implicit-outputs.ts';
import { objectTypesIn } from '../model/lookup.ts';
import { looseName } from '../model/names.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';

export interface PathStep {
  property: Property;
  site: PropertySite;
}

export function stepsOf(properties: Property[], site: PropertySite): PathStep[] {
  return properties.map((property) => ({ property, site }));
}

/** The properties of each object type that a step's property can hold. */
function stepsBelow(release: Release, { property, site }: PathStep): PathStep[] {
  return objectTypesIn(release, property.type).flatMap((owner) =>
    stepsOf(owner.properties, { ...site, owner }),
  );
}

/**
 * Follows names from one of the `first` steps into nested properties. Where the path ends early,
 * `options` are the names that could have come next.
 */
export function followSteps(
  release: Release,
  first: PathStep[],
  names: string[],
  spelling: 'wire' | 'any',
): { steps: PathStep[]; options: string[] } {
  const steps: PathStep[] = [];
  let candidates = first;
  for (const name of names) {
    let step = candidates.find(({ property }) => property.name === name);
    if (spelling === 'any') {
      step ??= candidates.find(({ property }) => looseName(property.name) === looseName(name));
    }
    if (!step) break;
    steps.push(step);
    candidates = stepsBelow(release, step);
  }
  return { steps, options: [...new Set(candidates.map(({ property }) => property.name))] };
}

/** Follows names, in any language's spelling, from a symbol's inputs and outputs. */
export function followPath(release: Release, owner: ApiSymbol, names: string[]) {
  const outputs = [...implicitOutputs(release, owner), ...resultsOf(owner)];
  const first = [
    ...stepsOf(owner.inputs, { owner, side: 'input' }),
    ...stepsOf(outputs, { owner, side: 'output' }),
  ];
  return followSteps(release, first, names, 'any');
}
