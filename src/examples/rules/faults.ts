import type { Choice } from '../../model/constraints.ts';
import type { Scalar } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { Value } from '../example.ts';
import { childrenOf, constraintsOf, sizeOf, type ObjectValue } from '../tree.ts';
import { escapedName, selfOf } from './cel-values.ts';
import { holds, literalsIn } from './cel.ts';
import { choicesStatedIn } from './prose-choices.ts';

/** A condition that a value breaks. */
export interface Fault {
  /** Whether a property of this name, at any depth, could have to do with it. */
  involves(name: string): boolean;
  literals: Scalar[];
}

/** Rules loop over lists within loops, so their cost grows steeply with the size of a value. */
const largestChecked = 200;

export function faultsWithin(release: Release, value: Value): Fault[] {
  const below = childrenOf(value).flatMap((child) => faultsWithin(release, child));
  return [...faultsOf(release, value), ...below];
}

/** What a value itself breaks, whatever the values in it do. */
export function faultsOf(release: Release, value: Value): Fault[] {
  const faults = value.kind === 'object' ? presenceFaults(value) : [];
  const { rules } = constraintsOf(value);
  if (!rules || sizeOf(value) > largestChecked) return faults;
  const self = selfOf(release, value);
  for (const { rule } of rules.filter(({ rule }) => !holds(rule, self))) {
    const words = new Set(rule.match(/\w+/g));
    const involves = (name: string) => words.has(name) || words.has(escapedName(name));
    faults.push({ involves, literals: literalsIn(rule) });
  }
  return faults;
}

function presenceFaults(object: ObjectValue): Fault[] {
  const { properties } = object.objectType;
  const { choices = [], minProperties = 0, maxProperties = Infinity } = constraintsOf(object);
  const stated = choicesStatedIn(properties);
  if (choices.length + stated.length + minProperties === 0 && maxProperties === Infinity) return [];

  const written = new Set(object.fields.map(({ property }) => property.name));
  // The API server fills in defaults before it counts.
  const defaulted = properties.filter((property) => property.default !== undefined);
  const present = new Set([...written, ...defaulted.map(({ name }) => name)]);
  const broken = [
    ...choices.filter((choice) => !isMet(choice, present)),
    ...stated.filter((choice) => !isMet(choice, written)),
  ];
  const missing = Math.min(minProperties, properties.length) - present.size;
  const miscount = Math.max(0, missing, present.size - maxProperties);
  return [
    ...broken.map(({ options }) => {
      const names = new Set(
        options.flatMap(({ required, forbidden }) => [...required, ...forbidden]),
      );
      return { involves: (name: string) => names.has(name), literals: [] };
    }),
    ...Array.from({ length: miscount }, () => ({ involves: () => true, literals: [] })),
  ];
}

function isMet({ count, options }: Choice, present: Set<string>): boolean {
  const { length } = options.filter(
    ({ required, forbidden }) =>
      required.every((name) => present.has(name)) && !forbidden.some((name) => present.has(name)),
  );
  return count === 'none' ? length === 0 : count === 'exactlyOne' ? length === 1 : length > 0;
}
