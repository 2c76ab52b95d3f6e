import { ecosystemOf } from '../ecosystems/index.ts';
import type { PropertySite } from '../languages/spelling.ts';
import { resultsOf } from '../model/results.ts';
import { objectTypesIn } from '../model/lookup.ts';
import { looseName } from '../model/names.ts';
import type { Property } from '../model/property.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol, Method } from '../model/symbol.ts';

export interface PathStep {
  property: Property;
  site: PropertySite;
}

export function stepsOf(properties: Property[], site: PropertySite): PathStep[] {
  return properties.map((property) => ({ property, site }));
}

/** The properties of each object type that a step's property can hold. */
export function stepsBelow(release: Release, { property, site }: PathStep): PathStep[] {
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
    const step = stepNamed(candidates, name, spelling);
    if (!step) break;
    steps.push(step);
    candidates = stepsBelow(release, step);
  }
  return { steps, options: [...new Set(candidates.map(({ property }) => property.name))] };
}

function stepNamed(candidates: PathStep[], name: string, spelling: 'wire' | 'any') {
  const exact = candidates.find(({ property }) => property.name === name);
  if (exact || spelling === 'wire') return exact;
  const wanted = looseName(name);
  return candidates.find(({ property: { name: own, csharpName = own } }) =>
    [own, csharpName].some((each) => looseName(each) === wanted),
  );
}

/** The inputs and outputs, where paths start. */
export function firstStepsOf(release: Release, owner: ApiSymbol | Method): PathStep[] {
  const implied = 'kind' in owner ? ecosystemOf(release).implicitOutputs(owner) : [];
  return [
    ...stepsOf(owner.inputs, { owner, side: 'input' }),
    ...stepsOf([...implied, ...resultsOf(owner)], { owner, side: 'output' }),
  ];
}

/** Follows names, in any language's spelling, from a symbol's inputs and outputs. */
export function followPath(release: Release, owner: ApiSymbol, names: string[]) {
  return followSteps(release, firstStepsOf(release, owner), names, 'any');
}

/**
 * Follows a path as people type it, split at its dots. A name may hold dots itself, as `tls.crt`
 * does, and an index may stand among the names, as in `ports.0.name`.
 */
export function followDotted(release: Release, first: PathStep[], parts: string[]) {
  const steps: PathStep[] = [];
  let [next, rest] = [first, parts];
  for (let [name] = rest; name !== undefined; [name] = rest) {
    const path = `${rest.join('.')}.`;
    const dotted = next.find(({ property }) => {
      return property.name.includes('.') && path.startsWith(`${property.name}.`);
    });
    const step = dotted ?? stepNamed(next, name, 'any');
    if (!step && !(steps.length > 0 && /^(?:\d+|\*)$/.test(name))) break;
    rest = rest.slice(dotted?.property.name.split('.').length ?? 1);
    if (!step) continue;
    steps.push(step);
    next = stepsBelow(release, step);
  }
  return { steps, rest, next };
}
