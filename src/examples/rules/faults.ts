// Turns the validator's findings on an example into hints for repairing it.
import { conditionsIn, namesIn } from '../../model/conditions.ts';
import type { Constraints } from '../../model/constraints.ts';
import { gather } from '../../model/maps.ts';
import type { Scalar } from '../../model/property.ts';
import type { Release } from '../../model/release.ts';
import type { ScalarType } from '../../model/types.ts';
import { literalsIn } from '../../values/cel/evaluate.ts';
import { escapedName } from '../../values/cel/self.ts';
import { judgeKeywords, judgeRules } from '../../values/constraints.ts';
import { isError, type Finding } from '../../values/finding.ts';
import type { Shape } from '../../values/shape.ts';
import { contextOf, stored } from '../../values/stored.ts';
import { fieldsOf, fromJson } from '../../values/tree.ts';
import { validate } from '../../values/validate.ts';
import type { Value } from '../example.ts';
import { textsFrom } from '../scalars/patterns.ts';
import { textsOf } from '../scalars/vocabulary.ts';
import { childrenOf, constraintsOf, sizeOf, treeOf } from '../tree.ts';
import { choicesStatedIn } from './prose-choices.ts';

/** A condition that a value breaks. */
export interface Fault {
  /** Whether a property of this name, at any depth, could have to do with it. */
  involves(name: string): boolean;
  literals: Scalar[];
}

/** Rules loop over lists within loops, so their cost grows steeply with the size of a value. */
const largestChecked = 200;

export function isOfType(value: unknown, type: ScalarType): value is Scalar {
  return type === 'integer' ? Number.isSafeInteger(value) : typeof value === type;
}

export function fits(
  release: Release,
  value: Scalar,
  name: ScalarType,
  constraints: Constraints,
): boolean {
  if (Object.keys(constraints).length === 0) return isOfType(value, name);
  const type = { kind: 'primitive', name, constraints } as const;
  return !validate(contextOf(release), fromJson(value), type).some(isError);
}

export function faultsWithin(release: Release, value: Value): Fault[] {
  const below = gather(childrenOf(value), (child) => faultsWithin(release, child));
  return [...faultsOf(release, value), ...below];
}

/** What a value itself breaks that an edit could mend, whatever the values in it do. */
export function faultsOf(release: Release, value: Value): Fault[] {
  const { choices, combinations, minProperties, maxProperties, rules } = constraintsOf(value);
  const properties = value.kind === 'object' ? value.objectType.properties : undefined;
  const counts = properties && {
    minProperties: minProperties && Math.min(minProperties, properties.length),
    maxProperties,
  };
  const stated = properties ? choicesStatedIn(properties) : [];
  const asked = choices ?? combinations ?? minProperties ?? maxProperties ?? rules;
  if (asked === undefined && stated.length === 0) return [];

  const written = treeOf(value);
  const ofProse = judgeKeywords(written, { choices: stated });
  if (asked === undefined) return ofProse.filter(isError).flatMap(faultsIn);
  const context = contextOf(release);
  const shape: Shape = properties ? { kind: 'fields', properties } : value.type;
  const data = stored(context, written, shape);
  return [
    ...judgeKeywords(data, { choices, combinations, ...counts }),
    ...ofProse,
    ...(rules && sizeOf(value) <= largestChecked ? judgeRules(context, data, shape, rules) : []),
  ]
    .filter(isError)
    .flatMap(faultsIn);
}

function faultsIn(finding: Finding): Fault[] {
  if (finding.kind === 'rule') {
    const { rule } = finding.rule;
    const words = new Set(rule.match(/\w+/g));
    const involves = (name: string) => words.has(name) || words.has(escapedName(name));
    return [{ involves, literals: literalsIn(rule) }];
  }
  if (finding.kind !== 'constraint') return [];
  const { keyword, condition, value } = finding;
  if (keyword === 'minProperties' || keyword === 'maxProperties') {
    // One for each field too few or too many, so that every step towards the bound is a gain.
    const length = Math.abs((condition[keyword] ?? 0) - fieldsOf(value).length);
    return Array.from({ length }, () => ({ involves: () => true, literals: [] }));
  }
  const names = new Set(namesIn(condition));
  const literals = conditionsIn(condition)
    .flatMap(({ values = [], format, pattern, minimum = [], maximum = [] }) => [
      ...values,
      ...(textsOf(format) ?? []),
      ...(pattern ? [...textsFrom(pattern)].slice(0, 3) : []),
      ...[minimum, maximum].flat().flatMap((at) => [at, at + 1, at - 1]),
    ])
    .filter((literal) => typeof literal !== 'object');
  return [{ involves: (name) => names.has(name), literals }];
}
