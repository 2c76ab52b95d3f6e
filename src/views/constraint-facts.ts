import type { Choice, Constraints } from '../model/constraints.ts';
import { codes, type Fact, fact, literal } from './facts.ts';

export function constraintFacts(constraints: Constraints | undefined): Fact[] {
  if (!constraints) return [];
  const { values = [], format, pattern, multipleOf, choices = [], rules = [] } = constraints;
  return [
    ...fact('Allowed values', ...codes(values.map(literal))),
    ...fact(
      'Range',
      describeRange(constraints),
      multipleOf !== undefined && `in steps of ${multipleOf}`,
    ),
    ...fact('Length', describeBounds(constraints.minLength, constraints.maxLength)),
    ...fact('Items', describeBounds(constraints.minItems, constraints.maxItems)),
    ...fact('Keys', describeBounds(constraints.minProperties, constraints.maxProperties)),
    ...fact('Format', format !== undefined && { code: format }),
    ...fact('Pattern', pattern !== undefined && { code: pattern }),
    ...fact('Unique by', ...codes(constraints.listKeys)),
    ...fact('Accepts', describeExtras(constraints)),
    ...choices.flatMap(choiceFact),
    ...rules
      .flatMap(({ rule, message }) => fact('Rule', message, { code: rule.trim() }))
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

function choiceFact({ count, options }: Choice): Fact[] {
  const joined = (lists: Fact['parts'][], word: string) =>
    lists.flatMap((parts, at) => (at === 0 ? parts : [word, ...parts]));
  const each = (names: string[]) => names.map((name) => codes([name]));
  const described = options.map(({ required, forbidden }) => [
    ...(required.length > 0 ? joined(each(required), 'with') : ['anything']),
    ...(forbidden.length > 0 ? ['without', ...joined(each(forbidden), 'and without')] : []),
  ]);
  return fact(choiceLabels[count], ...joined(described, 'or'));
}
