import type { Node } from 'oxc-parser';
import type { Property } from '../../../model/property.ts';
import { literalOf, pathOf } from '../typescript/syntax.ts';

export type ValueFacts = Pick<Property, 'default' | 'environment' | 'constant' | 'secret'>;

/** What the expression that computes a property's value says of it. */
export function valueFactsOf(node: Node): ValueFacts {
  const constant = literalOf(node);
  return constant === undefined ? factsWithin(node) : { constant };
}

/** A default follows `??` or `||`, or ends the conditional that `??` is compiled to. */
function factsWithin(node: Node | undefined): ValueFacts {
  switch (node?.type) {
    case 'LogicalExpression':
      return { ...factsWithin(node.left), ...factsWithin(node.right) };
    case 'ConditionalExpression':
      return {
        ...factsWithin(node.test),
        ...factsWithin(node.consequent),
        ...factsWithin(node.alternate),
      };
    case 'BinaryExpression':
      return factsWithin(node.left);
    case 'AssignmentExpression':
      return factsWithin(node.right);
    case 'TSAsExpression':
    case 'TSTypeAssertion':
      return factsWithin(node.expression);
    case 'CallExpression':
      return factsOfCall(node.callee, node.arguments);
    default: {
      const value = literalOf(node);
      return value === undefined ? {} : { default: value };
    }
  }
}

function factsOfCall(callee: Node, values: Node[]): ValueFacts {
  const name = pathOf(callee).join('.');
  if (name === 'pulumi.secret') return { ...factsWithin(values[0]), secret: true };
  if (name === 'pulumi.output') return factsWithin(values[0]);
  if (name.startsWith('utilities.getEnv')) return { environment: textsOf(values) };
  return callee.type === 'MemberExpression' && name === 'apply' ? factsWithin(callee.object) : {};
}

export function textsOf(nodes: (Node | null)[]): string[] {
  return nodes.map(literalOf).filter((value) => typeof value === 'string');
}

export function withFacts(properties: Property[], facts?: Map<string, ValueFacts>): Property[] {
  return properties.map((property) => Object.assign(property, facts?.get(property.name)));
}
