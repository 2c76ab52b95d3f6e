import type { Property } from '../../../model/property.ts';
import { literalOf, pathOf } from '../typescript/syntax.ts';
import { entriesOf, returnedBy } from './code.ts';
import { readProperty } from './properties.ts';
import { docsOf, type Declaration, type Unit } from './unit.ts';
import { valueFactsOf, withFacts, type ValueFacts } from './value-facts.ts';

/** Reads `config/vars`. A setting's type lacks `undefined` when it has a default, so none is required. */
export function readConfiguration(unit: Unit, code: Declaration[]): Property[] {
  const settings = unit.declarations.flatMap(({ node, statement }) => {
    const id = node.type === 'VariableDeclaration' ? node.declarations[0]?.id : undefined;
    const isExported = statement !== node;
    if (!isExported || id?.type !== 'Identifier') return [];
    return { ...readProperty(id.name, id, unit), ...docsOf(unit, statement), required: false };
  });
  return withFacts(settings, new Map(code.flatMap(settingIn)));
}

/** A setting is a getter on `exports` or, in older SDKs, a variable. */
function settingIn({ node }: Declaration): [string, ValueFacts][] {
  if (node.type === 'VariableDeclaration') {
    return node.declarations.flatMap(({ id, init }): [string, ValueFacts][] =>
      init ? [[pathOf(id).join('.'), valueFactsOf(init)]] : [],
    );
  }
  if (node.type !== 'ExpressionStatement') return [];
  const { expression } = node;
  if (expression.type === 'AssignmentExpression') {
    return [[pathOf(expression.left).at(-1) ?? '', valueFactsOf(expression.right)]];
  }
  if (expression.type !== 'CallExpression') return [];
  const [, name, descriptor] = expression.arguments;
  const getter = new Map(entriesOf(descriptor)).get('get');
  const value = getter?.type === 'FunctionExpression' ? returnedBy(getter.body) : undefined;
  return value ? [[String(literalOf(name)), valueFactsOf(value)]] : [];
}
