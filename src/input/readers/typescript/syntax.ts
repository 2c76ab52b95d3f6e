import type { Node } from 'oxc-parser';
import type { Scalar } from '../../../model/property.ts';

/** The value of a string, number or boolean, written as an expression or as a type. */
export function literalOf(node: Node | null | undefined): Scalar | undefined {
  switch (node?.type) {
    case 'Literal':
      return typeof node.value === 'object' || typeof node.value === 'bigint'
        ? undefined
        : node.value;
    case 'TSLiteralType':
      return literalOf(node.literal);
    case 'UnaryExpression': {
      const value = literalOf(node.argument);
      return node.operator === '-' && typeof value === 'number' ? -value : undefined;
    }
    default:
      return undefined;
  }
}

/** The name of a member, whether or not it is quoted. */
export function keyName(key: Node): string | undefined {
  return key.type === 'Identifier' ? key.name : literalOf(key)?.toString();
}

/** The parts of `a.b.c` or `a["b"]`, as an expression or a type name. Empty for anything else. */
export function pathOf(node: Node | null | undefined): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'TSQualifiedName':
      return [...pathOf(node.left), node.right.name];
    case 'MemberExpression':
      return [...pathOf(node.object), keyName(node.property) ?? ''];
    default:
      return [];
  }
}
