import type { Function as FunctionNode, Span } from 'oxc-parser';
import type { Method, ProviderFunction } from '../../../model/symbol.ts';
import type { Code } from './code.ts';
import { interfaceOf, readInterface, readProperty } from './properties.ts';
import { alternativesOf, nameOf, readType } from './type-expressions.ts';
import { docsOf, type Unit } from './unit.ts';

interface Form {
  node: FunctionNode;
  statement: Span;
}

/** A function's plain and `Output` forms are one symbol. Without code, its token is left empty. */
export function readFunctions(unit: Unit, code: Code | undefined): ProviderFunction[] {
  const plain = new Map<string, Form>();
  const lifted = new Map<string, Form>();
  for (const { node, statement } of unit.declarations) {
    if (node.type !== 'FunctionDeclaration' && node.type !== 'TSDeclareFunction') continue;
    const options = nameOf(parametersOf(node).at(-1)?.typeAnnotation?.typeAnnotation);
    if (!node.id || !options.startsWith('pulumi.Invoke')) continue;
    if (returnsPromise(node)) plain.set(node.id.name, { node, statement });
    else lifted.set(node.id.name.replace(/Output$/, ''), { node, statement });
  }
  return [...new Map([...lifted, ...plain])].flatMap(([name, { node, statement }]) => {
    const token = code ? code.functions.get(node.id?.name ?? '') : '';
    if (token === undefined) return [];
    // Only the `Output` form tells which arguments are plain.
    const outputForm = lifted.get(name)?.node;
    return {
      kind: 'function',
      token,
      name,
      module: unit.folder,
      ...docsOf(unit, statement),
      ...readArguments(outputForm ?? node, unit, outputForm !== undefined),
      ...readResult(node, unit),
      outputFormOnly: !plain.has(name) || undefined,
    };
  });
}

export function readArguments(
  node: FunctionNode,
  unit: Unit,
  takesOutputs: boolean,
): Pick<Method, 'inputs' | 'positional'> {
  const parameters = parametersOf(node).filter(({ name }) => name !== 'opts');
  if (parameters.length === 0) return { inputs: [] };
  const bag = interfaceOf(parameters[0]?.typeAnnotation?.typeAnnotation, unit);
  if (bag) return { inputs: readInterface(bag, unit, takesOutputs) };
  const inputs = parameters.map((it) => readProperty(it.name, it, unit, takesOutputs));
  return { inputs, positional: true };
}

export function readResult(node: FunctionNode, unit: Unit): Pick<Method, 'outputs' | 'returns'> {
  const type = node.returnType?.typeAnnotation;
  if (!type || alternativesOf(type)[0]?.type === 'TSVoidKeyword') return { outputs: [] };
  const fields = interfaceOf(type, unit);
  return fields
    ? { outputs: readInterface(fields, unit) }
    : { outputs: [], returns: readType(type, unit) };
}

export function returnsPromise({ returnType }: FunctionNode): boolean {
  return nameOf(returnType?.typeAnnotation) === 'Promise';
}

export function parametersOf({ params }: FunctionNode) {
  return params.filter((parameter) => parameter.type === 'Identifier');
}
