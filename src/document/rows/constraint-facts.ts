import { conditionText, countText, rangeText } from '../../model/condition-text.ts';
import type { Choice, Combination, Constraints } from '../../model/constraints.ts';
import { amountOf } from '../../model/literals.ts';
import { code, codes, type Fact, fact, type Inline, ofKind } from '../text.ts';

export function constraintFacts(constraints: Constraints | undefined): Fact[] {
  if (!constraints) return [];
  const { values, format, pattern, choices = [], combinations = [], rules = [] } = constraints;
  const { elementDefault, checks = [] } = constraints;
  const multipleOf = amountOf(constraints, 'multipleOf');
  const allowed = constraints.exact?.values ?? values?.map((value) => JSON.stringify(value));
  return [
    ...ofKind('values', fact('Allowed values', ...codes(allowed), allowed?.length === 0 && 'none')),
    ...fact(
      'Range',
      rangeText(constraints),
      multipleOf !== undefined && `in steps of ${multipleOf}`,
    ),
    ...fact('Length', countText(constraints.minLength, constraints.maxLength)),
    ...fact('Items', countText(constraints.minItems, constraints.maxItems)),
    ...fact('Keys', countText(constraints.minProperties, constraints.maxProperties)),
    ...fact('Format', format !== undefined && code(format)),
    ...fact('Pattern', pattern !== undefined && code(pattern)),
    ...fact('A null entry becomes', elementDefault !== undefined && code(elementDefault)),
    ...fact('Unique by', ...codes(constraints.listKeys)),
    ...fact('Accepts', describeExtras(constraints)),
    ...ofKind('choice', choices.flatMap(choiceFact)),
    ...combinations.flatMap(combinationFact),
    ...ofKind(
      'rule',
      rules.flatMap(({ rule, message }) => fact('Rule', message, code(rule.trim()))),
    ),
    ...ofKind(
      'rule',
      checks.flatMap(({ condition, message }) => fact('Rule', message, code(condition))),
    ),
  ];
}

const combinationLabels: Record<Combination['count'], string> = {
  all: 'Must also meet',
  exactlyOne: 'Must meet exactly one of',
  atLeastOne: 'Must meet at least one of',
  none: 'Must not meet',
};

function combinationFact({ count, options }: Combination): Fact[] {
  const parts = joined(each(options.map(conditionText)), count === 'all' ? 'and' : 'or');
  return fact(combinationLabels[count], ...parts);
}

function describeExtras({ nullable, freeForm, embeddedResource }: Constraints): string {
  return [
    embeddedResource && 'a whole Kubernetes object',
    freeForm && 'any keys (free-form)',
    nullable && 'null',
  ]
    .filter(Boolean)
    .join(', ');
}

const choiceLabels: Record<Choice['count'], string> = {
  exactlyOne: 'Exactly one of',
  atLeastOne: 'At least one of',
  none: 'Never',
};

type Option = Choice['options'][number];

function choiceFact({ count, options }: Choice): Fact[] {
  if (count !== 'exactlyOne' || !excludeEachOther(options)) {
    return fact(choiceLabels[count], ...joined(options.map(describeOption), 'or'));
  }
  const names = options.flatMap(({ required }) => required);
  const clashes = options.flatMap(({ required, forbidden }) =>
    forbidden.filter((name) => !names.includes(name)).map((name) => [...required, name]),
  );
  return [
    ...fact(choiceLabels.exactlyOne, ...joined(each(names), 'or')),
    ...clashes.flatMap((pair) => fact(choiceLabels.none, ...joined(each(pair), 'with'))),
  ];
}

/** Whether each option is one property that rules out the others, as "exactly one" says already. */
function excludeEachOther(options: Option[]): boolean {
  const names = options.flatMap(({ required }) => required);
  return options.every(
    ({ required, forbidden }) =>
      required.length === 1 &&
      names.every((name) => name === required[0] || forbidden.includes(name)),
  );
}

function describeOption({ required, forbidden }: Option): Inline[] {
  const present = joined(each(required), 'with');
  if (forbidden.length === 0) return present;
  const absent = [forbidden.length > 1 ? 'neither' : 'no', ...joined(each(forbidden), 'nor')];
  return required.length > 0 ? [...present, 'but', ...absent] : absent;
}

function each(names: string[]): Inline[][] {
  return names.map((name) => codes([name]));
}

function joined(lists: Inline[][], word: string): Inline[] {
  return lists.flatMap((parts, at) => (at === 0 ? parts : [word, ...parts]));
}
