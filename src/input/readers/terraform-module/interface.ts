import type { Property } from '../../../model/property.ts';
import type { ObjectType, TypeRef } from '../../../model/types.ts';
import { formulaOf } from '../../../values/hcl/formula.ts';
import { blocksOf, type Block } from '../../../values/hcl/index.ts';
import {
  fieldOf,
  fieldsOf,
  hasHoles,
  itemsOf,
  textOf,
  toJson,
  type Value,
} from '../../../values/tree.ts';
import { allowedValuesOf } from './validations.ts';

const anything: TypeRef = { kind: 'primitive', name: 'any' };
const primitives = new Map<string, TypeRef>([
  ['string', { kind: 'primitive', name: 'string' }],
  ['number', { kind: 'primitive', name: 'number' }],
  ['bool', { kind: 'primitive', name: 'boolean' }],
  ['any', anything],
]);

/** A module's variables and outputs, with the object types that the variables declare. */
export function readInterface(token: string, body: Value) {
  const types: ObjectType[] = [];

  function typeOf(value: Value | undefined, path: string): TypeRef {
    if (!value) return anything;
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
    return { name, type: typeOf(type, `${parent}.${name}`), required, ...defaultOf(fallback) };
  }

  const declared = (keyword: string) => blocksOf(body, keyword, 1);
  const inputs = declared('variable').map((variable): Property => {
    const [facts, fallback] = [factsOf(variable), fieldOf(variable.body, 'default')];
    const shape = typeOf(fieldOf(variable.body, 'type'), facts.name);
    const values = allowedValuesOf(variable);
    const type = values ? { ...shape, constraints: { values } } : shape;
    return { ...facts, type, required: !fallback, ...defaultOf(fallback) };
  });
  const outputs = declared('output').map((output): Property => ({
    ...factsOf(output),
    type: anything,
    required: true,
  }));
  return { inputs, outputs, types };
}

/** A bare keyword counts as a call without arguments. JSON files hold a type as text. */
function callOf(value: Value): { name: string; given: Value[] } {
  const formula = formulaOf(value);
  if (formula?.op === 'call') return { name: formula.name, given: itemsOf(formula.given) };
  return { name: formula?.op === 'name' ? formula.name : (textOf(value) ?? 'unknown'), given: [] };
}

function defaultOf(value: Value | undefined): Pick<Property, 'default'> {
  return value && !hasHoles(value) ? { default: toJson(value) } : {};
}

function factsOf(declaration: Block): Omit<Property, 'type' | 'required'> {
  const description = proseOf(fieldOf(declaration.body, 'description'));
  const deprecation = proseOf(fieldOf(declaration.body, 'deprecated'));
  const sensitive = fieldOf(declaration.body, 'sensitive');
  return {
    name: declaration.labels.join('.'),
    ...(description && { description }),
    ...(deprecation !== undefined && { deprecation }),
    ...(sensitive && toJson(sensitive) === true && { secret: true }),
  };
}

/** A heredoc loses its margin, which Markdown would take for code. */
function proseOf(value: Value | undefined): string | undefined {
  const formula = formulaOf(value);
  if (formula?.op !== 'compute' || formula.heredoc === undefined) return textOf(value);
  const margins = formula.heredoc.match(/^[ \t]*(?=\S)/gm) ?? [''];
  const width = Math.min(...margins.map((it) => it.length));
  return formula.heredoc.replace(new RegExp(`^[ \\t]{0,${width}}`, 'gm'), '').trim();
}
