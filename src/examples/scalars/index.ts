import { ecosystemOf } from '../../ecosystems/index.ts';
import { conditionsIn } from '../../model/conditions.ts';
import type { Constraints } from '../../model/constraints.ts';
import { looseName } from '../../model/names.ts';
import type { Scalar } from '../../model/property.ts';
import type { ScalarType } from '../../model/types.ts';
import { defaultsToNothing } from '../inputs.ts';
import { partOfReference } from '../references.ts';
import type { Slot } from '../slot.ts';
import { literalsIn } from '../../values/cel/evaluate.ts';
import { fits, isOfType } from '../rules/faults.ts';
import { phraseOf, proseAt } from '../words.ts';
import { valuesStatedIn } from './prose.ts';
import { suggestNumbers, suggestTexts } from './suggestions.ts';
import { riskyFlag, textsOf } from './vocabulary.ts';

const uncombined = { choices: [], combinations: [], properties: [], items: undefined };
const lastResorts = { string: 'example', integer: 1, number: 1, boolean: true };

/** The scalars that fit a slot, best first. If none does, one that is at least of its type. */
export function scalarsAt(slot: Slot, type: ScalarType, constraints: Constraints): Scalar[] {
  const { constant } = slot.property;
  if (isOfType(constant, type)) return [constant];
  const { choices } = ecosystemOf(slot.draft.release, slot.draft.symbol).examples;
  const wanted = constraints.values?.length ?? slot.ordinal + choices;
  const found = new Set<Scalar>();
  for (const candidate of candidatesAt(slot, type, constraints)) {
    if (isOfType(candidate, type) && fits(slot.draft.release, candidate, type, constraints))
      found.add(candidate);
    if (found.size >= wanted) break;
  }
  if (found.size > 0) return [...found];
  return [constraints.values?.find((value) => isOfType(value, type)) ?? lastResorts[type]];
}

function* candidatesAt(slot: Slot, type: ScalarType, constraints: Constraints): Generator {
  const { property } = slot;
  if (slot.shown !== '') yield slot.shown;
  // As the `type` of a union agrees with the member that is set.
  for (const value of constraints.values ?? []) {
    const chosen = looseName(slot.draft.chosen?.name ?? '');
    if (typeof value === 'string' && value.length > 2 && chosen.startsWith(looseName(value)))
      yield value;
  }
  yield partOfReference(slot);
  if (defaultsToNothing(property)) yield '';
  // Those of a list are lists. Any other empty text shows a reader nothing.
  const documented = property.known?.stated;
  for (const given of [property.default, property.example, documented?.default, documented?.values])
    if (given !== undefined) yield* [given].flat().filter((value) => value !== '');

  const stated = valuesStatedIn(proseAt(slot));
  const parsed = (texts: string[]) => texts.map((text) => parse(text, type));
  const formatted = textsOf(constraints.format);
  if (type === 'boolean' && riskyFlag.test(phraseOf(property))) {
    yield* [...parsed(stated.default), false];
  }
  if (type === 'string' && formatted && !constraints.values) yield* formatted;
  else {
    // A list that names the property itself is one of fields.
    const isOwn = (text: string) => looseName(text) === looseName(property.name);
    const allowed = stated.allowed.some(isOwn) ? [] : stated.allowed;
    yield* parsed([...stated.default, ...allowed, ...stated.examples]);
  }

  if (constraints.values) {
    yield* constraints.values.toSorted((left, right) => Number(!left) - Number(!right));
  } else if (type === 'boolean') yield* [true, false];
  else if (type === 'string') yield* suggestTexts(slot, constraints);
  else yield* suggestNumbers(slot, constraints);
  yield* (constraints.rules ?? []).flatMap(({ rule }) => literalsIn(rule));
  for (const condition of conditionsIn(constraints).slice(1)) {
    yield* candidatesAt(slot, type, { ...constraints, ...condition, ...uncombined });
  }
}

function parse(text: string, type: ScalarType): Scalar | undefined {
  if (type === 'string') return text;
  if (type === 'boolean') return /^(?:true|false)$/i.test(text) ? /^t/i.test(text) : undefined;
  return /^-?\d+(?:\.\d+)?$/.test(text) ? Number(text) : undefined;
}
