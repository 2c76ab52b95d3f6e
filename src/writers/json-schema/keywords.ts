// The model's constraints as keywords of JSON Schema, draft 7.
import type { Choice, Combination, Condition, Constraints } from '../../model/constraints.ts';

export type Schema = Record<string, unknown>;

/** What the API server checks under a format's name. Other names it ignores, or reads in its own way. */
const formats = new Map<string, Schema>([
  ...['date', 'date-time', 'email', 'hostname', 'ipv4', 'ipv6'].map((format): [string, Schema] => [
    format,
    { format },
  ]),
  ['datetime', { format: 'date-time' }],
  ['int32', { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ['byte', { pattern: '^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$' }],
  ['uuid', { pattern: '^[0-9a-fA-F]{8}(?:-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}$' }],
  ['uri', { pattern: '^(?:/|[A-Za-z][A-Za-z0-9+.-]*:)' }],
  ['cidr', { pattern: '^[0-9a-fA-F:.]+/[0-9]{1,3}$' }],
  ['duration', { pattern: '^0$|[0-9]\\s*[A-Za-zµ]' }],
]);

export function keywordsOf(constraints: Constraints = {}): Schema {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, pattern } = constraints;
  const { multipleOf, minLength, maxLength, minItems, maxItems } = constraints;
  const { minProperties, maxProperties, values, choices = [], combinations = [] } = constraints;
  const own: Schema = {
    enum: values,
    [exclusiveMinimum ? 'exclusiveMinimum' : 'minimum']: minimum,
    [exclusiveMaximum ? 'exclusiveMaximum' : 'maximum']: maximum,
    ...{ multipleOf, minLength, maxLength, minItems, maxItems, minProperties, maxProperties },
    pattern: pattern === undefined ? undefined : forEditors(pattern),
  };
  const format = formats.get(constraints.format ?? '');
  const further = [...choices.map(choiceOf), ...combinations.map(combinationOf)];
  if (format && Object.keys(format).some((key) => own[key] !== undefined)) further.push(format);
  else Object.assign(own, format);
  return { ...own, allOf: further.length > 0 ? further : undefined };
}

function choiceOf({ count, options }: Choice): Schema {
  const setting = ({ required, forbidden }: Choice['options'][number]): Schema => ({
    required,
    not: forbidden[0] && { anyOf: forbidden.map((name) => ({ required: [name] })) },
  });
  return counting(count, options.map(setting));
}

function combinationOf({ count, options }: Combination): Schema {
  return counting(count, options.map(conditionOf));
}

function counting(count: Combination['count'], options: Schema[]): Schema {
  if (count === 'none') return { not: { anyOf: options } };
  return { [{ all: 'allOf', atLeastOne: 'anyOf', exactlyOne: 'oneOf' }[count]]: options };
}

function conditionOf({ type, required, properties, items, ...constraints }: Condition): Schema {
  return {
    type,
    ...keywordsOf(constraints),
    required,
    properties:
      properties &&
      Object.fromEntries(properties.map(({ name, condition }) => [name, conditionOf(condition)])),
    items: items && conditionOf(items),
  };
}

const posixClasses = new Map([
  ['alnum', '0-9A-Za-z'],
  ['alpha', 'A-Za-z'],
  ['ascii', '\\x00-\\x7F'],
  ['blank', '\\t '],
  ['digit', '0-9'],
  ['graph', '!-~'],
  ['lower', 'a-z'],
  ['print', ' -~'],
  ['punct', '!-/:-@\\[-`{-~'],
  ['space', '\\t\\n\\v\\f\\r '],
  ['upper', 'A-Z'],
  ['word', '\\w'],
  ['xdigit', '0-9A-Fa-f'],
]);

const textEdges = new Map([
  ['\\A', '^'],
  ['\\z', '$'],
]);

/** Patterns are Go's, and editors run them as JavaScript. This form means the same to both. */
function forEditors(pattern: string): string {
  return pattern.replace(
    /\\.|\[:(\w+):\]/g,
    (found, name?: string) => textEdges.get(found) ?? posixClasses.get(name ?? '') ?? found,
  );
}
