import type { Property } from '../../../model/property.ts';
import { anyType, type ObjectType, type TypeRef } from '../../../model/types.ts';
import { formulaOf } from '../../../values/hcl/formula.ts';
import { readHcl } from '../../../values/hcl/index.ts';
import { HclFault } from '../../../values/hcl/scanner.ts';
import {
  fieldOf,
  fieldsOf,
  hasHoles,
  itemsOf,
  textOf,
  toJson,
  type Value,
} from '../../../values/tree.ts';
import { attributeComment, commentAbove, listedAttributes } from './comments.ts';
import type { Code, Declaration } from './declarations.ts';
import { constraintsOf, proseOf } from './validations.ts';

const primitives = new Map<string, TypeRef>([
  ['string', { kind: 'primitive', name: 'string' }],
  ['number', { kind: 'primitive', name: 'number' }],
  ['bool', { kind: 'primitive', name: 'boolean' }],
  ['any', anyType],
]);

/** A module's variables and outputs, with the object types that the variables declare. */
export function readInterface(token: string, code: Code) {
  const types: ObjectType[] = [];
  const inputs = code.declared('variable').map((it) => readVariable(it, token, code, types));
  const outputs = code
    .declared('output')
    .map((output): Property => ({ ...factsOf(output), type: anyType, required: true }));
  return { inputs, outputs, types };
}

function readVariable(
  variable: Declaration,
  token: string,
  code: Code,
  types: ObjectType[],
): Property {
  const facts = factsOf(variable);
  const listed = listedAttributes(facts.description);

  function typeOf(value: Value | undefined, path: string): TypeRef {
    if (!value) return anyType;
    const { name, given } = callOf(value);
    const [inner] = given;
    if (name === 'list') return { kind: 'array', element: typeOf(inner, path) };
    if (name === 'set') return { kind: 'array', element: typeOf(inner, path), set: true };
    if (name === 'map') return { kind: 'map', element: typeOf(inner, path) };
    if (name === 'tuple') {
      const members = itemsOf(inner).map((item, at) => typeOf(item, `${path}.${at}`));
      return { kind: 'array', element: { kind: 'union', members, byPosition: true } };
    }
    if (name !== 'object') return primitives.get(name) ?? { kind: 'unresolved', name };
    const properties = fieldsOf(inner).map(([key, field]) => attributeOf(key, field, path));
    const own = `${token}#${path}`;
    types.push({ kind: 'object', token: own, name: path, module: '', anonymous: true, properties });
    return { kind: 'named', token: own };
  }

  function attributeOf(name: string, value: Value, parent: string): Property {
    const call = callOf(value);
    const required = call.name !== 'optional';
    const [type, fallback] = required ? [value] : call.given;
    const path = `${parent}.${name}`;
    const description =
      listed.get(path.slice(facts.name.length + 1)) ??
      attributeComment(variable.origin.lines, value.line, name);
    return {
      name,
      type: typeOf(type, path),
      required,
      ...(description && { description }),
      ...defaultOf(fallback, code),
    };
  }

  const fallback = fieldOf(variable.body, 'default');
  const shape = typeOf(parsedType(fieldOf(variable.body, 'type')), facts.name);
  const constraints = constraintsOf(variable, code);
  const type = constraints ? { ...shape, constraints } : shape;
  return { ...facts, type, required: !fallback, ...defaultOf(fallback, code) };
}

/** JSON files hold a type as text. */
function parsedType(value: Value | undefined): Value | undefined {
  const text = textOf(value);
  try {
    return text === undefined ? value : fieldOf(readHcl(`type = ${text}`), 'type');
  } catch (error) {
    if (error instanceof HclFault) return value;
    throw error;
  }
}

/** A bare keyword counts as a call without arguments. */
function callOf(value: Value): { name: string; given: Value[] } {
  const formula = formulaOf(value);
  if (formula?.op === 'call') return { name: formula.name, given: itemsOf(formula.given) };
  return { name: formula?.op === 'name' ? formula.name : (textOf(value) ?? 'unknown'), given: [] };
}

function defaultOf(value: Value | undefined, { written }: Code): Partial<Property> {
  if (!value) return {};
  return hasHoles(value) ? { defaultExpression: written(value) } : { default: toJson(value) };
}

function factsOf({ labels, body, origin }: Declaration): Omit<Property, 'type' | 'required'> {
  const description =
    proseOf(fieldOf(body, 'description')) ?? commentAbove(origin.lines, body.line);
  const deprecation = proseOf(fieldOf(body, 'deprecated'));
  const says = (name: string, wanted: boolean) => {
    const flag = fieldOf(body, name);
    return flag?.kind === 'scalar' && String(flag.value) === String(wanted);
  };
  return {
    name: labels.join('.'),
    ...(description && { description }),
    ...(deprecation !== undefined && { deprecation }),
    ...(says('sensitive', true) && { secret: true }),
    ...(says('ephemeral', true) && { ephemeral: true }),
    ...(says('nullable', false) && { nullable: false }),
  };
}
