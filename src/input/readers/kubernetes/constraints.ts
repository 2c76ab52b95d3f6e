import type {
  Combination,
  Condition,
  Constraints,
  ValidationRule,
} from '../../../model/constraints.ts';
import { canonical } from '../../../model/literals.ts';
import { defined, nonEmpty, unlessEmpty } from '../defined.ts';
import type { Mapping } from '../documents/mapping.ts';
import { isRecord } from '../documents/values.ts';
import { branchesOf, combinators, readChoice } from './choices.ts';
import { readLimits } from './limits.ts';
import { exactJson, literalOf, readFlag } from './literals.ts';

/** A schema and the members of its `allOf`, which all bind alike. */
export function conjunctsOf(schema: Mapping): Mapping[] {
  return [schema, ...schema.mappings('allOf').flatMap(conjunctsOf)];
}

/** What the `allOf` of a schema says of one of its parts, such as `items`, binds that part too. */
export function partOf(schema: Mapping, pick: (schema: Mapping) => Mapping): Mapping {
  const own = pick(schema);
  const others = conjunctsOf(schema).slice(1).map(pick);
  const more = others.filter((other) => other.keys().length > 0);
  if (more.length === 0) return own;
  const allOf = [...own.mappings('allOf'), ...more].map(({ raw }) => raw);
  return own.withContent({ ...own.raw, allOf });
}

const plainKeys = new Set(['type', 'description', 'properties']);

/** All but what the schema says of the properties and items that it declares. */
export function readConstraints(schema: Mapping): Constraints | undefined {
  // Most fields say no more than this, and one look spares them the rest.
  if (schema.keys().every((key) => plainKeys.has(key))) return undefined;
  const parts = conjunctsOf(schema);
  const flag = (key: string) => parts.some((part) => readFlag(part, key)) || undefined;
  const declared = new Set(schema.mapping('properties').keys());
  const undeclared = readMembers(schema, schema, (name) => !declared.has(name));
  const keepsAll = flag('x-kubernetes-preserve-unknown-fields');
  const keepsKeys = schema.raw.additionalProperties === true || undefined;
  return unlessEmpty<Constraints>({
    ...readShared(schema, schema, undeclared),
    nullable: flag('nullable'),
    elementDefault: readElementDefault(schema),
    listKeys: nonEmpty(schema.texts('x-kubernetes-list-map-keys')),
    atomic: schema.text('x-kubernetes-map-type') === 'atomic' || undefined,
    freeForm: keepsAll ?? keepsKeys,
    shallow: keepsKeys,
    embeddedResource: flag('x-kubernetes-embedded-resource'),
    rules: nonEmpty(schema.mappings('x-kubernetes-validations').flatMap(readRule)),
  });
}

/** `typed` is the schema that gives the type of the value, which a branch leaves out. */
function readShared(schema: Mapping, typed: Mapping, also?: Condition): Constraints {
  const parts = conjunctsOf(schema);
  const { limits, rest } = readLimits(parts, typed);
  const further = also ? [...rest, also] : rest;
  const combinations: Combination[] =
    further.length > 0 ? [{ count: 'all', options: further }] : [];
  const choices = [];
  for (const part of parts) {
    for (const combinator of combinators) {
      const branches = branchesOf(part, combinator.keyword);
      if (branches.length === 0) continue;
      // Alternatives that only name a type are the field's type.
      const areTypes = branches.every((branch) => branch.keys().join() === 'type');
      if (areTypes && schema === typed && combinator.keyword !== 'not') continue;
      const choice = readChoice(part, combinator);
      const options = choice ? [] : branches.map((branch) => readCondition(branch, typed));
      if (choice) choices.push(choice);
      else combinations.push({ count: combinator.count, options });
    }
  }
  return { ...limits, choices: nonEmpty(choices), combinations: nonEmpty(combinations) };
}

function readCondition(schema: Mapping, typed: Mapping): Condition {
  const items = partOf(schema, (part) => part.mapping('items'));
  return defined<Condition>({
    type: schema.text('type'),
    ...readShared(schema, typed),
    ...readMembers(schema, typed, () => true),
    items: unlessEmpty(items.keys().length > 0 ? readCondition(items, typed.mapping('items')) : {}),
  });
}

function readMembers(schema: Mapping, typed: Mapping, isWanted: (name: string) => boolean) {
  const namesOf = (read: (part: Mapping) => string[]) =>
    [...new Set(conjunctsOf(schema).flatMap(read))].filter(isWanted);
  const properties = namesOf((part) => part.mapping('properties').keys()).flatMap((name) => {
    const pick = (part: Mapping) => part.mapping('properties').mapping(name);
    const condition = unlessEmpty(readCondition(partOf(schema, pick), pick(typed)));
    return condition ? { name, condition } : [];
  });
  return unlessEmpty<Condition>({
    required: nonEmpty(namesOf((part) => part.texts('required'))),
    properties: nonEmpty(properties),
  });
}

function readElementDefault({ raw }: Mapping): string | undefined {
  const element = [raw.items, raw.additionalProperties].find(isRecord);
  if (element?.default === undefined || element.default === null) return undefined;
  const literal = literalOf(element.default, element);
  return exactJson(element.default, literal) ?? canonical(literal);
}

function readRule(spec: Mapping): ValidationRule[] {
  const text = (key: string) => spec.text(key)?.trim();
  const rule = text('rule');
  if (!rule) {
    spec.warn('This validation has no rule, and is left out.', 'Set `rule` to a CEL expression.');
    return [];
  }
  return [
    defined({
      rule,
      message: text('message'),
      messageExpression: text('messageExpression'),
      optionalOldSelf: readFlag(spec, 'optionalOldSelf') || undefined,
    }),
  ];
}
