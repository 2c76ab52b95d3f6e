import type { Secret, Value } from '../../examples/example.ts';
import type { JsonValue } from '../../model/property.ts';
import { wordSet } from '../shared/identifiers.ts';
import { block, fitsInline } from '../shared/layout.ts';
import { assignments, quoted, type Assignment } from './syntax.ts';

/** The arguments of a `module` block, which no variable may be named after. */
const reservedVariables = wordSet(
  'count depends_on for_each lifecycle locals providers source version',
);

export function variableName({ name }: Secret): string {
  const snake = name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
  return reservedVariables.has(snake) ? `secret_${snake}` : snake;
}

export function expression(value: Value): string {
  switch (value.kind) {
    case 'scalar':
    case 'json':
      return literal(value.value);
    case 'enum':
      return literal(value.enumMember.value);
    case 'secret':
      return `var.${variableName(value.secret)}`;
    case 'list':
      return tuple(value.items.map(expression));
    case 'map':
      return object(value.entries.map(([key, item]) => [key, expression(item)]));
    case 'object': {
      const given = new Map(value.fields.map((field) => [field.property, expression(field.value)]));
      // A value of an object type must name every member, even where the example was cut short.
      const members = value.objectType.properties.filter(
        (each) => each.required || given.has(each),
      );
      return object(members.map((member) => [member.name, given.get(member) ?? 'null']));
    }
    default:
      return 'null';
  }
}

export function literal(value: JsonValue): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return tuple(value.map(literal));
  return object(Object.entries(value).map(([key, item]) => [key, literal(item)]));
}

function tuple(items: string[]): string {
  if (fitsInline(items)) return `[${items.join(', ')}]`;
  const lines = items.map((item) => `${item},`);
  return block('[', lines, ']', '  ');
}

function object(entries: Assignment[]): string {
  return block('{', assignments(entries.map(([name, value]) => [key(name), value])), '}', '  ');
}

/** A bare `for` would begin a `for` expression. */
function key(name: string): string {
  return /^[a-z_][\w-]*$/i.test(name) && name !== 'for' ? name : quoted(name);
}
