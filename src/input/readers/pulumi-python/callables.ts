import { sortedByName } from '../../../model/order.ts';
import type { Property } from '../../../model/property.ts';
import type { Method, ProviderFunction } from '../../../model/symbol.ts';
import { readAnnotation } from './annotations.ts';
import { readDocstring } from './docstrings.ts';
import { deprecationsIn, readFields } from './fields.ts';
import {
  assignmentsIn,
  callsIn,
  functionsIn,
  itemsOf,
  keywordOf,
  lastNameOf,
  nameOf,
  stringOf,
} from './syntax/queries.ts';
import type { Call, Expression, FunctionDefinition, Parameter, Statement } from './syntax/tree.ts';

export interface FunctionDeclaration {
  symbol: Omit<ProviderFunction, 'name' | 'module'>;
  /** Only this form shows which arguments are required. It dates from late 2021. */
  hasOutputForm: boolean;
}

type ReadArgument = (parameter: Parameter) => Pick<Property, 'type' | 'required'>;

export function readFunctions(module: Statement[]): FunctionDeclaration[] {
  const definitions = functionsIn(module);
  const byName = new Map(definitions.map((definition) => [definition.name, definition]));
  const found = new Map<string, FunctionDeclaration>();
  for (const definition of definitions) {
    const invocation = invocationIn(definition);
    if (!invocation || found.has(invocation.token)) continue;
    const outputFormOnly = lastNameOf(invocation.call).includes('output') || undefined;
    const outputForm = outputFormOnly ? definition : byName.get(`${definition.name}_output`);
    const lifted = new Map(outputForm?.parameters.map((it) => [it.name, it.annotation]));
    const callable = readCallable(definition, invocation.call, module, (parameter) => ({
      type: readAnnotation(parameter.annotation).type,
      // Every parameter is `Optional`, and in the `Output` form an optional one is so twice.
      required:
        !parameter.hasDefault ||
        (lifted.has(parameter.name) && readAnnotation(lifted.get(parameter.name)).optionals < 2),
    }));
    const { token } = invocation;
    const symbol = { kind: 'function' as const, token, ...callable, outputFormOnly };
    found.set(token, { symbol, hasOutputForm: outputForm !== undefined });
  }
  return [...found.values()];
}

export function readMethods(classBody: Statement[]): Method[] {
  const methods = functionsIn(classBody).flatMap((definition) => {
    const invocation = invocationIn(definition);
    if (!invocation) return [];
    const { token, call } = invocation;
    const callable = readCallable(definition, call, classBody, ({ annotation, hasDefault }) => ({
      type: readAnnotation(annotation, true).type,
      required: !hasDefault,
    }));
    const plainResult = lastNameOf(call) === 'call_plain' || undefined;
    // A plain result that is no object travels as the one property `res`.
    const [only, ...others] = callable.outputs;
    const isBare = plainResult && only?.name === 'res' && others.length === 0;
    const result = isBare ? { outputs: [], returns: only.type } : {};
    const name = token.slice(token.lastIndexOf('/') + 1);
    return { token, name, ...callable, ...result, plainResult };
  });
  return sortedByName(methods);
}

/** Whether a method hands back the one property of its result, instead of the result. */
export function liftsResults(classBody: Statement[]): boolean {
  return functionsIn(classBody).some(({ body }) => {
    const last = body.at(-1);
    return last?.kind === 'expression' && nameOf(last.value).startsWith('__result__.');
  });
}

/** The runtime has several ways to call a provider, which all start with a token and `__args__`. */
function invocationIn({ body }: FunctionDefinition): { token: string; call: Call } | undefined {
  const call = callsIn(body).find(({ items }) => nameOf(items[1]) === '__args__');
  const token = stringOf(call?.items[0]);
  return call && token ? { token, call } : undefined;
}

function readCallable(
  definition: FunctionDefinition,
  call: Call,
  siblings: Statement[],
  readArgument: ReadArgument,
): Omit<Method, 'token' | 'name'> {
  const { name, body, parameters, returns } = definition;
  const byName = new Map(parameters.map((parameter) => [parameter.name, parameter]));
  const docstring = readDocstring(body, [...byName.keys()]);
  const resultName = lastNameOf(keywordOf(call, 'typ'));
  const result = siblings.filter((it) => it.kind === 'class').find((it) => it.name === resultName);
  const outputs = result && readFields(result);
  const inputs = assignmentsIn(body).flatMap(({ target, value }): Property[] => {
    const wireName = nameOf(target) === '__args__' ? stringOf(itemsOf(target)[0]) : undefined;
    const parameter = byName.get(nameOf(value));
    if (wireName === undefined || wireName === '__self__' || !parameter) return [];
    const description = docstring.parameters.get(parameter.name);
    // Only the result tells that an argument, which it repeats, is deprecated.
    const deprecation = outputs?.get(parameter.name)?.deprecation;
    return [{ name: wireName, ...readArgument(parameter), description, deprecation }];
  });
  const returnsValue = !result && returns && returns.kind !== 'literal' && !holdsNone(returns);
  return {
    description: docstring.description,
    deprecation: deprecationsIn(body).get(name),
    inputs: sortedByName(inputs),
    outputs: sortedByName([...(outputs?.values() ?? [])]),
    returns: returnsValue ? readAnnotation(returns).type : undefined,
  };
}

/** As in `Awaitable[None]`. */
function holdsNone(returns: Expression): boolean {
  const [inner] = itemsOf(returns);
  return inner?.kind === 'literal' && inner.value === null;
}
