import { ecosystemOf } from '../ecosystems/index.ts';
import type { PropertySite } from '../languages/spelling.ts';
import { resultsOf } from '../model/results.ts';
import { objectTypesIn, propertiesOfType } from '../model/lookup.ts';
import { looseName } from '../model/names.ts';
import type { Property } from '../model/property.ts';
import type { Member, Release } from '../model/release.ts';
import type { Method } from '../model/symbol.ts';
import { isIndex, keyIn } from './name-parts.ts';

export interface PathStep {
  property: Property;
  site: PropertySite;
}

export function stepsOf(properties: Property[], site: PropertySite): PathStep[] {
  return properties.map((property) => ({ property, site }));
}

export function isSettable({ property, site }: PathStep): boolean {
  return site.side !== 'output' && !property.readOnly;
}

/** The properties of each object type that a step's property can hold. */
export function stepsBelow(release: Release, { property, site }: PathStep): PathStep[] {
  return objectTypesIn(release, property.type).flatMap((owner) =>
    stepsOf(owner.properties, { ...site, owner }),
  );
}

/** Follows wire names from one of the `first` steps into nested properties, as far as they lead. */
export function followSteps(release: Release, first: PathStep[], names: string[]): PathStep[] {
  const steps: PathStep[] = [];
  let candidates = first;
  for (const name of names) {
    const step = candidates.find(({ property }) => property.name === name);
    if (!step) break;
    steps.push(step);
    candidates = stepsBelow(release, step);
  }
  return steps;
}

function stepNamed(candidates: PathStep[], name: string) {
  const wanted = looseName(name);
  const isSpelling = ({ property: { name: own, csharpName = own } }: PathStep) =>
    looseName(own) === wanted || looseName(csharpName) === wanted;
  return candidates.find(({ property }) => property.name === name) ?? candidates.find(isSpelling);
}

/** Where paths start: a type's properties, or else the inputs and outputs. */
export function firstStepsOf(release: Release, owner: Member | Method): PathStep[] {
  if (!('inputs' in owner)) return stepsOf(propertiesOfType(owner), { owner, side: 'input' });
  const implied = 'kind' in owner ? ecosystemOf(release, owner).implicitOutputs(owner) : [];
  return [
    ...stepsOf(owner.inputs, { owner, side: 'input' }),
    ...stepsOf([...implied, ...resultsOf(owner)], { owner, side: 'output' }),
  ];
}

/** Follows the parts of a name as people type it: in any spelling, and with indexes and keys. */
export function followTyped(release: Release, first: PathStep[], parts: string[]) {
  const steps: PathStep[] = [];
  let [next, rest] = [first, parts];
  for (let [part] = rest; part !== undefined; [part] = rest) {
    // A name may hold dots itself, as `tls.crt` does.
    const path = `${rest.join('.')}.`;
    const dotted = next.find(({ property }) => {
      return property.name.includes('.') && path.startsWith(`${property.name}.`);
    });
    const key = keyIn(part);
    const step = dotted ?? stepNamed(next, key ?? part);
    const holder = steps.at(-1)?.property.type;
    const isKey = key !== undefined && (holder?.kind === 'map' || next.length === 0);
    if (!step && !(holder && (isKey || isIndex(part)))) break;
    rest = rest.slice(dotted?.property.name.split('.').length ?? 1);
    if (!step) continue;
    steps.push(step);
    next = stepsBelow(release, step);
  }
  return { steps, rest, next };
}
