import type { Choice, Constraints } from '../../model/constraints.ts';
import { code, codes, type Fact, fact, type Inline } from '../text.ts';

export function constraintFacts(constraints: Constraints | undefined): Fact[] {
  if (!constraints) return [];
  const { values = [], format, pattern, multipleOf, choices = [], rules = [] } = constraints;
  return [
    ...fact('Allowed values', ...values.map((value) => code(JSON.stringify(value)))),
    ...fact(
      'Range',
      describeRange(constraints),
      multipleOf !== undefined && `in steps of ${multipleOf}`,
    ),
    ...fact('Length', describeBounds(constraints.minLength, constraints.maxLength)),
    ...fact('Items', describeBounds(constraints.minItems, constraints.maxItems)),
    ...fact('Keys', describeBounds(constraints.minProperties, constraints.maxProperties)),
    ...fact('Format', format !== undefined && code(format)),
    ...fact('Pattern', pattern !== undefined && code(pattern)),
    ...fact('Unique by', ...codes(constraints.listKeys)),
    ...fact('Accepts', describeExtras(constraints)),
    ...choices.flatMap(choiceFact),
    ...rules
      .flatMap(({ rule, message }) => fact('Rule', message, code(rule.trim())))
      .map((rule) => ({ ...rule, isRule: true })),
  ];
}

function describeBounds(least: number | undefined, most: number | undefined): string | undefined {
  return describeRange({ minimum: least || undefined, maximum: most });
}

function describeRange({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Constraints) {
  if (minimum !== undefined && maximum !== undefined && !exclusiveMinimum && !exclusiveMaximum) {
    return minimum === maximum ? `exactly ${minimum}` : `${minimum} to ${maximum}`;
  }
  const limits = [
    minimum !== undefined && `${exclusiveMinimum ? 'above' : 'at least'} ${minimum}`,
    maximum !== undefined && `${exclusiveMaximum ? 'below' : 'at most'} ${maximum}`,
  ];
  return limits.filter(Boolean).join(' and ');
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
