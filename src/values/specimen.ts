import { meets, type JsonKind, type Specimen } from '../model/conditions.ts';
import type { Condition } from '../model/constraints.ts';
import { canonical, isMultiple, parseAmount, type Amount } from '../model/literals.ts';
import { hasFormat } from './formats.ts';
import { matches } from './patterns.ts';
import { childrenOf, fieldOf, hasHoles, itemsOf, textOf, toJson, type Value } from './tree.ts';

/** Undefined where the answer rests on a hole or on a doubtful text. CEL rules are not evaluated. */
export function satisfies(value: Value, condition: Condition): boolean | undefined {
  const answers = { areSure: true };
  const isMet = meets(specimenOf(value, undefined, answers), condition);
  return answers.areSure ? isMet : undefined;
}

/** `json` has the digits of an integer that `value` rounds. `answers` learns of each guess. */
export function specimenOf(value: Value, json?: string, answers = { areSure: true }): Specimen {
  const guess = <Answer>(isGuess: boolean | undefined, answer: Answer) => {
    if (isGuess) answers.areSure = false;
    return answer;
  };
  const isOpen = 'isOpen' in value && value.isOpen;
  const scalar = value.kind === 'scalar' ? value.value : null;
  const size = (): Amount => {
    if (typeof scalar === 'number') return json ? parseAmount(json) : scalar;
    return typeof scalar === 'string' ? Array.from(scalar).length : childrenOf(value).length;
  };
  const inner = (child: Value) => specimenOf(child, undefined, answers);
  return {
    kind: () => guess(value.kind === 'hole', kindOf(value)),
    is: (other) => guess(hasHoles(value), other === (json ?? canonical(toJson(value)))),
    reaches: ({ at, isExcluded }) => guess(isOpen, isExcluded ? size() > at : size() >= at),
    isMultipleOf: (step) => isMultiple(size(), step),
    matches: (pattern) => matches(pattern, textOf(value) ?? ''),
    hasFormat(format) {
      const answer = scalar === null || hasFormat(scalar, format);
      return guess(answer === undefined, answer ?? true);
    },
    itemsMeet: (condition) =>
      guess(
        isOpen,
        itemsOf(value).every((item) => meets(inner(item), condition)),
      ),
    member(name) {
      const field = fieldOf(value, name);
      return guess(isOpen && !field, field && inner(field));
    },
  };
}

export function kindOf(value: Value): JsonKind {
  if (value.kind === 'list') return 'array';
  if (value.kind === 'object') return 'object';
  if (value.kind === 'hole' || value.value === null) return 'null';
  if (typeof value.value === 'number') return Number.isInteger(value.value) ? 'integer' : 'number';
  return typeof value.value === 'string' ? 'string' : 'boolean';
}
