import { combinationsOf, conditionsIn, meets, namesIn } from '../../model/conditions.ts';
import type { Combination } from '../../model/constraints.ts';
import type { JsonValue, Scalar } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { Value } from '../example.ts';
import { textsFrom } from '../scalars/patterns.ts';
import { childrenOf, constraintsOf, dataOf, jsonOf, sizeOf, type ObjectValue } from '../tree.ts';
import { escapedName, selfOf } from '../../model/judging/cel-values.ts';
import { holds, literalsIn } from '../../model/judging/cel.ts';
import { choicesStatedIn } from './prose-choices.ts';
import { specimenOf, textsOf } from './specimen.ts';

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
  const constraints = constraintsOf(value);
  const data = () => (value.kind === 'object' ? stored(value) : jsonOf(value));
  const faults = [
    ...combinationFaults(combinationsOf(constraints), data),
    ...(value.kind === 'object' ? presenceFaults(value) : []),
  ];
  const { rules } = constraints;
  if (!rules || sizeOf(value) > largestChecked) return faults;
  const self = selfOf(
    release,
    jsonOf(value),
    value.kind === 'object' ? value.objectType.properties : value.type,
  );
  for (const { rule } of rules.filter(({ rule }) => !holds(rule, self))) {
    const words = new Set(rule.match(/\w+/g));
    const involves = (name: string) => words.has(name) || words.has(escapedName(name));
    faults.push({ involves, literals: literalsIn(rule) });
  }
  return faults;
}

function presenceFaults(object: ObjectValue): Fault[] {
  const { properties } = object.objectType;
  const { minProperties = 0, maxProperties = Infinity } = constraintsOf(object);
  const stated = combinationsOf({ choices: choicesStatedIn(properties) });
  if (stated.length + minProperties === 0 && maxProperties === Infinity) return [];

  const count = Object.keys(stored(object)).length;
  const missing = Math.min(minProperties, properties.length) - count;
  const miscount = Math.max(0, missing, count - maxProperties);
  return [
    ...combinationFaults(stated, () => dataOf(object.fields)),
    ...Array.from({ length: miscount }, () => ({ involves: () => true, literals: [] })),
  ];
}

/** The API server fills in defaults before it validates. */
function stored({ objectType, fields }: ObjectValue): Record<string, JsonValue> {
  const defaults = objectType.properties.flatMap(({ name, default: preset }) =>
    preset === undefined ? [] : [[name, preset] as const],
  );
  return { ...Object.fromEntries(defaults), ...dataOf(fields) };
}

function combinationFaults(combinations: Combination[], data: () => JsonValue): Fault[] {
  if (combinations.length === 0) return [];
  const specimen = specimenOf(data());
  return combinations
    .flatMap((it) => (it.count === 'all' ? it.options : { combinations: [it] }))
    .filter((condition) => !meets(specimen, condition))
    .map((condition) => {
      const names = new Set(namesIn(condition));
      const literals = conditionsIn(condition)
        .flatMap(({ values = [], format, pattern, minimum = [], maximum = [] }) => [
          ...values,
          ...(textsOf(format) ?? []),
          ...(pattern ? [...textsFrom(pattern)].slice(0, 3) : []),
          ...[minimum, maximum].flat().flatMap((at) => [at, at + 1, at - 1]),
        ])
        .filter((literal) => typeof literal !== 'object');
      return { involves: (name: string) => names.has(name), literals };
    });
}
