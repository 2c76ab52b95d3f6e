import type { Constraints, ValidationRule } from '../../../model/constraints.ts';
import type { JsonValue } from '../../../model/property.ts';
import type { Mapping } from '../documents/mapping.ts';
import { readChoices } from './choices.ts';
import { defined, literalOf, nonEmpty, readFlag } from './literals.ts';

/** A schema and the members of its `allOf`, which all bind alike. */
export function conjunctsOf(schema: Mapping): Mapping[] {
  return [schema, ...schema.mappings('allOf').flatMap(conjunctsOf)];
}

export function readConstraints(schema: Mapping): Constraints | undefined {
  const parts = conjunctsOf(schema);
  const first = <Value>(read: (part: Mapping) => Value | undefined) =>
    parts.map(read).find((value) => value !== undefined);
  const number = (key: string) => first((part) => part.number(key));
  const flag = (key: string) => first((part) => readFlag(part, key) || undefined);
  const constraints = defined<Constraints>({
    values: first((part) => readValues(part, schema)),
    minimum: number('minimum'),
    exclusiveMinimum: flag('exclusiveMinimum'),
    maximum: number('maximum'),
    exclusiveMaximum: flag('exclusiveMaximum'),
    multipleOf: number('multipleOf'),
    minLength: number('minLength'),
    maxLength: number('maxLength'),
    pattern: first((part) => part.text('pattern')),
    format: first((part) => part.text('format')),
    minItems: number('minItems'),
    maxItems: number('maxItems'),
    minProperties: number('minProperties'),
    maxProperties: number('maxProperties'),
    nullable: flag('nullable'),
    listKeys: nonEmpty(schema.texts('x-kubernetes-list-map-keys')),
    freeForm: flag('x-kubernetes-preserve-unknown-fields') ?? allowsAnyKey(schema),
    embeddedResource: flag('x-kubernetes-embedded-resource'),
    choices: nonEmpty(parts.flatMap(readChoices)),
    rules: nonEmpty(schema.mappings('x-kubernetes-validations').flatMap(readRule)),
  });
  return Object.keys(constraints).length > 0 ? constraints : undefined;
}

export function forbidsChange(constraints: Constraints | undefined): boolean {
  return (constraints?.rules ?? []).some(({ rule }) =>
    ['self==oldSelf', 'oldSelf==self'].includes(rule.replace(/\s/g, '')),
  );
}

function allowsAnyKey(schema: Mapping): true | undefined {
  return schema.raw.additionalProperties === true || undefined;
}

function readValues(part: Mapping, schema: Mapping): JsonValue[] | undefined {
  const values = part.raw.enum;
  if (!Array.isArray(values)) return nonEmpty(part.texts('enum'));
  // Generators repeat the values of a type on each field that has it.
  return nonEmpty([...new Set(values.map((value) => literalOf(value, schema.raw)))]);
}

function readRule(spec: Mapping): ValidationRule[] {
  const rule = spec.text('rule')?.trim();
  if (rule) return [defined({ rule, message: spec.text('message')?.trim() })];
  spec.warn('This validation has no rule, and is left out.', 'Set `rule` to a CEL expression.');
  return [];
}
