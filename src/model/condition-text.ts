import type { Combination, Condition } from './constraints.ts';
import { combinationsOf } from './conditions.ts';
import { allowedValues, amountOf } from './literals.ts';

export const countWords: Record<Combination['count'], string> = {
  all: 'all',
  exactlyOne: 'exactly one',
  atLeastOne: 'at least one',
  none: 'none',
};

const counted = [
  ['minLength', 'maxLength', 'length'],
  ['minItems', 'maxItems', 'number of items'],
  ['minProperties', 'maxProperties', 'number of keys'],
] as const;

/** A condition on one line, such as `format ipv4 and length at most 15`. */
export function conditionText(condition: Condition): string {
  const { type, format, pattern, required = [], properties = [], items } = condition;
  const values = allowedValues(condition)?.map(({ json }) => json);
  const step = amountOf(condition, 'multipleOf');
  const parts = [
    type,
    values && (values.join(' or ') || 'no value'),
    rangeText(condition),
    step !== undefined && `in steps of ${step}`,
    ...counted.map(([least, most, label]) => {
      const range = countText(condition[least], condition[most]);
      return range && `${label} ${range}`;
    }),
    format && `format ${format}`,
    pattern && `pattern ${pattern}`,
    ...required.map((name) => `${name} is set`),
    ...properties.map(({ name, condition: inner }) => `${name} (${conditionText(inner)})`),
    items && `each item (${conditionText(items)})`,
    ...combinationsOf(condition).map(
      ({ count, options }) => `${countWords[count]} of (${options.map(conditionText).join('; ')})`,
    ),
  ];
  return parts.filter(Boolean).join(' and ') || 'anything';
}

export function countText(least: number | undefined, most: number | undefined): string {
  return rangeText({ minimum: least || undefined, maximum: most });
}

export function rangeText(condition: Condition): string {
  const { exclusiveMinimum, exclusiveMaximum } = condition;
  const [minimum, maximum] = [amountOf(condition, 'minimum'), amountOf(condition, 'maximum')];
  if (minimum !== undefined && maximum !== undefined && !exclusiveMinimum && !exclusiveMaximum) {
    return minimum === maximum ? `exactly ${minimum}` : `${minimum} to ${maximum}`;
  }
  const limits = [
    minimum !== undefined && `${exclusiveMinimum ? 'above' : 'at least'} ${minimum}`,
    maximum !== undefined && `${exclusiveMaximum ? 'below' : 'at most'} ${maximum}`,
  ];
  return limits.filter(Boolean).join(' and ');
}
