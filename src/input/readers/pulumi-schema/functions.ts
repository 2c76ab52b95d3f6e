import type { Property } from '../../../model/property.ts';
import type { Method, ProviderFunction } from '../../../model/symbol.ts';
import type { Mapping } from '../documents/mapping.ts';
import { warnOfMisspeltKeys } from './keywords.ts';
import { overlayLanguagesOf } from './languages.ts';
import { readObject, readProperties } from './properties.ts';
import type { Scope } from './tokens.ts';
import { isTypeExpression, readType } from './type-expressions.ts';

export function readFunction(token: string, spec: Mapping, scope: Scope): ProviderFunction {
  return {
    kind: 'function',
    ...scope.identify(token, spec),
    ...readCallable(spec, scope),
    languages: overlayLanguagesOf(spec),
    outputFormOnly: spec.flag('plain') === false || undefined,
  };
}

export function readMethod(name: string, token: string, spec: Mapping, scope: Scope): Method {
  const callable = readCallable(spec, scope);
  const inputs = callable.inputs.filter((input) => input.name !== '__self__');
  // An object's `plain` may also be a list of its properties.
  const plainResult = resultOf(spec).raw.plain === true || undefined;
  return { token, name, ...callable, inputs, plainResult };
}

function readCallable(spec: Mapping, scope: Scope): Omit<Method, 'token' | 'name'> {
  warnOfMisspeltKeys(spec);
  const order = spec.texts('multiArgumentInputs');
  const inputs = readObject(spec.mapping('inputs'), scope);
  const result = resultOf(spec);
  const isInline = Object.hasOwn(result.raw, 'properties');
  const isType = !isInline && isTypeExpression(result);
  if (!isType) warnOfMisspeltKeys(result);
  return {
    description: spec.text('description'),
    deprecation: spec.text('deprecationMessage'),
    inputs: order.length > 0 ? inOrder(inputs, order) : inputs,
    positional: order.length > 0 || undefined,
    outputs: isInline ? readProperties(result, scope) : [],
    returns: isType ? readType(result, scope) : undefined,
  };
}

function resultOf(spec: Mapping): Mapping {
  return spec.mapping(spec.has('outputs') ? 'outputs' : 'returnType');
}

/** Inputs that the order leaves out come last. */
function inOrder(inputs: Property[], order: string[]): Property[] {
  const positions = new Map(order.map((name, index) => [name, index]));
  const positionOf = ({ name }: Property) => positions.get(name) ?? order.length;
  return inputs.toSorted((left, right) => positionOf(left) - positionOf(right));
}
