import type { Choice, Combination, Condition, Constraints } from './constraints.ts';
import { allowedValues, amountOf, type Amount } from './literals.ts';

export const jsonKinds = [
  'null',
  'boolean',
  'integer',
  'number',
  'string',
  'array',
  'object',
] as const;

/** Here an `integer` is no `number`. */
export type JsonKind = (typeof jsonKinds)[number];

export interface Limit {
  at: Amount;
  isExcluded: boolean;
}

/** A value that can be asked about. It may be a given one, or stand for any of many. */
export interface Specimen {
  kind(): JsonKind;
  /** Whether this is its canonical JSON. */
  is(json: string): boolean;
  /** Whether its amount, length or count would pass this as a minimum. */
  reaches(limit: Limit): boolean;
  isMultipleOf(step: Amount): boolean;
  matches(pattern: string): boolean;
  hasFormat(format: string): boolean;
  itemsMeet(condition: Condition): boolean;
  member(name: string): Specimen | undefined;
}

const boundKeys = {
  integer: ['minimum', 'maximum'],
  number: ['minimum', 'maximum'],
  string: ['minLength', 'maxLength'],
  array: ['minItems', 'maxItems'],
  object: ['minProperties', 'maxProperties'],
} as const;

type BoundKey = (typeof boundKeys)[keyof typeof boundKeys][number];

export const boundKeywords = [...new Set(Object.values(boundKeys).flat())];

export function limitOf(constraints: Constraints, key: BoundKey): Limit | undefined {
  if (key === 'minimum' || key === 'maximum') {
    const at = amountOf(constraints, key);
    const flag = key === 'minimum' ? constraints.exclusiveMinimum : constraints.exclusiveMaximum;
    return at === undefined ? undefined : { at, isExcluded: flag ?? false };
  }
  const at = constraints[key];
  // A count cannot be below zero, so that bound says nothing.
  const isIdle = at === undefined || (at === 0 && key.startsWith('min'));
  return isIdle ? undefined : { at, isExcluded: false };
}

/** As JSON Schema has it, each keyword concerns one kind of value. CEL rules are not evaluated. */
export function meets(value: Specimen, condition: Condition): boolean {
  const kind = value.kind();
  if (allowedValues(condition)?.some(({ json }) => value.is(json)) === false) return false;
  // The API server asks no more of a null.
  if (kind === 'null') return !condition.type || condition.nullable === true;
  const { type = kind, format, pattern, items, required = [], properties = [] } = condition;
  if (type !== kind && !(type === 'number' && kind === 'integer')) return false;
  if (format && !value.hasFormat(format)) return false;
  if (kind !== 'boolean') {
    const [least, most] = boundKeys[kind].map((key) => limitOf(condition, key));
    if (least && !value.reaches(least)) return false;
    if (most && value.reaches({ at: most.at, isExcluded: !most.isExcluded })) return false;
  }
  const step = kind === 'integer' || kind === 'number' ? amountOf(condition, 'multipleOf') : 0;
  if (step && !value.isMultipleOf(step)) return false;
  if (kind === 'string' && pattern && !value.matches(pattern)) return false;
  if (kind === 'array' && items && !value.itemsMeet(items)) return false;
  if (kind === 'object') {
    if (!required.every((name) => value.member(name))) return false;
    for (const { name, condition: inner } of properties) {
      const member = value.member(name);
      if (member && !meets(member, inner)) return false;
    }
  }
  return combinationsOf(condition).every((combination) => holds(value, combination));
}

function holds(value: Specimen, { count, options }: Combination): boolean {
  const isMet = (option: Condition) => meets(value, option);
  if (count === 'all') return options.every(isMet);
  const first = options.findIndex(isMet);
  if (first < 0) return count === 'none';
  return count === 'exactlyOne' ? !options.slice(first + 1).some(isMet) : count === 'atLeastOne';
}

/** With the choices, which are combinations of a simple kind. */
export function combinationsOf({ choices = [], combinations = [] }: Constraints): Combination[] {
  return [...choices.map(asCombination), ...combinations];
}

function asCombination({ count, options }: Choice): Combination {
  const conditionOf = ({ required, forbidden }: Choice['options'][number]): Condition => {
    const each = forbidden.map((name) => ({ required: [name] }));
    return { required, combinations: each.length > 0 ? [{ count: 'none', options: each }] : [] };
  };
  return { count, options: options.map(conditionOf) };
}

/** A condition and all that are part of it, those on its members and items included. */
export function conditionsIn(condition: Condition): Condition[] {
  const parts = [
    ...combinationsOf(condition).flatMap(({ options }) => options),
    ...(condition.properties ?? []).map((property) => property.condition),
    ...(condition.items ? [condition.items] : []),
  ];
  return [condition, ...parts.flatMap(conditionsIn)];
}

/** The properties, at any depth, that a condition asks about. */
export function namesIn(condition: Condition): string[] {
  return conditionsIn(condition).flatMap(({ required = [], properties = [] }) => [
    ...required,
    ...properties.map(({ name }) => name),
  ]);
}
