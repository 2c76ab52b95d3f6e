import type { Property } from '../../../model/property.ts';
import { readAnnotation } from './annotations.ts';
import { docTextOf } from './docstrings.ts';
import {
  assignmentsIn,
  callsIn,
  callsWithin,
  findNamed,
  functionsIn,
  itemsOf,
  keywordOf,
  lastNameOf,
  nameOf,
  scalarOf,
  stringOf,
  stringsIn,
} from './syntax/queries.ts';
import type { ClassDefinition, Expression, Statement } from './syntax/tree.ts';

/** Properties by their Python names. */
export type Fields = Map<string, Property>;

type Fallback = Pick<Property, 'default' | 'environment'>;

/** The properties of a class, from its getters and from what its constructor does. */
export function readFields(definition: ClassDefinition): Fields {
  const isInput = isDecorated(definition, 'input_type');
  const functions = functionsIn(definition.body);
  const fields: Fields = new Map();
  for (const { name, decorators, returns, body } of functions) {
    const getter = findNamed(decorators, 'getter');
    if (!getter) continue;
    const { type, optionals, constant } = readAnnotation(returns, isInput);
    fields.set(name, {
      name: stringOf(keywordOf(getter, 'name')) ?? name,
      type,
      required: optionals === 0,
      description: docTextOf(body[0]),
      deprecation: deprecationIn(decorators) ?? deprecationsIn(body).get(name),
      constant,
    });
  }
  // For some weeks of 2023, constructors left their work to `_configure`.
  const constructors = functions.filter(({ name }) => name === '__init__' || name === '_configure');
  if (isInput || isDecorated(definition, 'output_type')) {
    for (const { body } of constructors) applyConstructor(fields, body);
  }
  return fields;
}

export function isDecorated({ decorators }: ClassDefinition, name: string): boolean {
  return findNamed(decorators, name) !== undefined;
}

/** Adds the defaults, constants and deprecations that a constructor holds. */
export function applyConstructor(fields: Fields, body: Statement[]): void {
  for (const { target, value } of assignmentsIn(body)) {
    const field = target.kind === 'name' ? fields.get(target.name) : undefined;
    const fallback = field && readFallback(value);
    if (fallback && (fallback.default !== undefined || fallback.environment)) {
      Object.assign(field, fallback);
    }
  }
  for (const call of callsIn(body)) {
    if (nameOf(call) !== 'pulumi.set' && nameOf(call) !== '_setter') continue;
    const field = fields.get(stringOf(call.items.at(-2)) ?? '');
    if (field) field.constant ??= scalarOf(call.items.at(-1));
  }
  for (const [name, message] of deprecationsIn(body)) {
    const field = fields.get(name);
    if (field) field.deprecation ??= message;
  }
}

/** Reads `_utilities.get_env('A', 'B') or 'literal'`, either part of which can be absent. */
export function readFallback(value: Expression): Fallback {
  const lookup = callsWithin(value).find((call) => lastNameOf(call).startsWith('get_env'));
  return { default: lastAlternative(value), environment: lookup && stringsIn(lookup) };
}

function lastAlternative(value: Expression | undefined): Property['default'] {
  return value?.kind === 'or' ? lastAlternative(value.items.at(-1)) : scalarOf(value);
}

export function deprecationIn(decorators: Expression[]): string | undefined {
  return stringOf(itemsOf(findNamed(decorators, 'deprecated'))[0]);
}

/** The messages that a block logs as `<name> is deprecated: <message>`, by name. */
export function deprecationsIn(body: Statement[]): Map<string, string> {
  const marker = ' is deprecated: ';
  const messages = new Map<string, string>();
  for (const call of callsIn(body)) {
    const line = nameOf(call) === 'pulumi.log.warn' ? (stringOf(call.items[0]) ?? '') : '';
    const at = line.indexOf(marker);
    if (at > 0) messages.set(line.slice(0, at), line.slice(at + marker.length));
  }
  return messages;
}
