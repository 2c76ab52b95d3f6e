// The model's constraints as keywords of JSON Schema, draft 7.
import { combinationsOf } from '../../model/conditions.ts';
import type { Combination, Condition, Constraints } from '../../model/constraints.ts';
import type { Property } from '../../model/property.ts';
import { scalarTypes, type TypeRef } from '../../model/types.ts';
import { formatKeywords } from '../../values/formats.ts';
import { satisfies } from '../../values/specimen.ts';
import { fromJson } from '../../values/tree.ts';
import { portablePattern } from './patterns.ts';

export type Schema = Record<string, unknown>;

/** `fields` are those of an object. The server drops their nulls and fills in defaults before it checks. */
export function keywordsOf(constraints?: Constraints, fields: Property[] = []): Schema {
  // Most have none, and a dozen unset keys are slow to copy. These two keep their places for later.
  if (!constraints) return { enum: undefined, allOf: undefined };
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, pattern } = constraints;
  const { multipleOf, minLength, maxLength, minItems, maxItems } = constraints;
  const { minProperties, maxProperties, values } = constraints;
  const own: Schema = {
    enum: values,
    [exclusiveMinimum ? 'exclusiveMinimum' : 'minimum']: minimum,
    [exclusiveMaximum ? 'exclusiveMaximum' : 'maximum']: maximum,
    ...{ multipleOf, minLength, maxLength, minItems, maxItems, minProperties, maxProperties },
    pattern: pattern === undefined ? undefined : portablePattern(pattern),
  };
  const format = formatKeywords(constraints.format);
  const further = combinationsOf(constraints)
    .filter(isPortable)
    .map((it) => counting(it, fields));
  const countsOnlyWritten = fields.every((it) => it.default === undefined && dropsNull(it));
  if (minProperties && fields.length > 0 && countsOnlyWritten)
    further.push({ not: { additionalProperties: { type: 'null' } } });
  if (format && Object.keys(format).some((key) => own[key] !== undefined)) further.push(format);
  else Object.assign(own, format);
  return { ...own, allOf: further.length > 0 ? further : undefined };
}

const dropsNull = (field?: Property) => field !== undefined && !field.type.constraints?.nullable;

function counting({ count, options }: Combination, fields: Property[]): Schema {
  const schemas = options.map((option) => conditionOf(option, fields));
  if (count === 'none') return { not: { anyOf: schemas } };
  return { [{ all: 'allOf', atLeastOne: 'anyOf', exactlyOne: 'oneOf' }[count]]: schemas };
}

function conditionOf(condition: Condition, fields: Property[] = []): Schema {
  const { type, required = [], properties = [], items, ...constraints } = condition;
  const conditions = new Map(properties.map((it) => [it.name, it.condition]));
  const members = [...new Set([...required, ...conditions.keys()])].map((name) => {
    const [field, inner = {}] = [fields.find((it) => it.name === name), conditions.get(name)];
    const mustBeSet =
      field?.default === undefined
        ? required.includes(name)
        : satisfies(fromJson(field.default), inner) === false;
    const schema = conditionOf(inner);
    const unlessNull = { if: { type: 'null' }, then: !mustBeSet, else: schema };
    return { name, mustBeSet, schema: dropsNull(field) ? unlessNull : schema };
  });
  const names = members.filter(({ mustBeSet }) => mustBeSet).map(({ name }) => name);
  return {
    type,
    ...keywordsOf(constraints, fields),
    required: names.length > 0 ? names : undefined,
    properties:
      members.length > 0
        ? Object.fromEntries(members.map(({ name, schema }) => [name, schema]))
        : undefined,
    items: items && conditionOf(items),
  };
}

/** Without one of its patterns, a `not` or `oneOf` would refuse what the server accepts. */
function isPortable({ options }: Combination): boolean {
  const holds = (condition: Condition): boolean =>
    (condition.pattern === undefined || portablePattern(condition.pattern) !== undefined) &&
    combinationsOf(condition).every(isPortable) &&
    (condition.properties ?? []).every((it) => holds(it.condition)) &&
    (!condition.items || holds(condition.items));
  return options.every(holds);
}

export const draft = 'http://json-schema.org/draft-07/schema#';

export function jsonTypeOf(type: TypeRef): string | undefined {
  return scalarTypes.find((name) => type.kind === 'primitive' && type.name === name);
}

/** Editors show `markdownDescription` where there is one, and other tools know only the first. */
export function described({ description }: { description?: string }, url: string): Schema {
  const followedBy = (link: string) => (description ? `${description}\n\n${link}` : link);
  return { description: followedBy(url), markdownDescription: followedBy(`[Reference](<${url}>)`) };
}
