import type { SyntaxNode } from '@lezer/common';
import { stringValue } from './strings.ts';
import type { Call, Expression } from './tree.ts';

export function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (child.name !== 'Comment') children.push(child);
  }
  return children;
}

export function textOf(node: SyntaxNode | null | undefined, text: string): string {
  return node ? text.slice(node.from, node.to) : '';
}

/** The grammar leaves comparisons, conditionals and the like out of its `Expression` group. */
function isExpression({ type }: SyntaxNode): boolean {
  return type.is('Expression') || type.name.endsWith('Expression');
}

export function toExpressions(node: SyntaxNode | null, text: string): Expression[] {
  return childrenOf(node)
    .filter(isExpression)
    .map((child) => toExpression(child, text));
}

function toExpression(node: SyntaxNode, text: string): Expression {
  switch (node.name) {
    case 'VariableName':
      return { kind: 'name', name: textOf(node, text) };
    case 'String':
      return { kind: 'literal', value: stringValue(textOf(node, text)) };
    case 'Number':
      return { kind: 'literal', value: Number(textOf(node, text).replaceAll('_', '')) };
    case 'Boolean':
      return { kind: 'literal', value: textOf(node, text) === 'True' };
    case 'None':
      return { kind: 'literal', value: null };
    default:
      return toComposite(node, text);
  }
}

function toComposite(node: SyntaxNode, text: string): Expression {
  const items = toExpressions(node, text);
  const [first] = items;
  const last = node.lastChild;
  if (!first || !last) return { kind: 'compound', items };
  switch (node.name) {
    case 'ParenthesizedExpression':
      return first;
    case 'CallExpression':
      return toCall(first, last, text);
    case 'MemberExpression':
      if (last.name === 'Subscript') {
        return { kind: 'subscript', target: first, items: toExpressions(last, text) };
      }
      if (first.kind === 'name') {
        return { kind: 'name', name: `${first.name}.${textOf(last, text)}` };
      }
      return { kind: 'compound', items };
    case 'BinaryExpression':
      return { kind: node.getChild('or') ? 'or' : 'compound', items };
    case 'UnaryExpression':
      return text[node.from] === '-' && first.kind === 'literal'
        ? { kind: 'literal', value: -Number(first.value) }
        : { kind: 'compound', items };
    default:
      return { kind: 'compound', items };
  }
}

export function toCall(target: Expression, argumentList: SyntaxNode, text: string): Call {
  const call: Call = { kind: 'call', target, items: [], keywords: [] };
  const parts = childrenOf(argumentList);
  for (const [index, part] of parts.entries()) {
    if (!isExpression(part) || parts[index + 1]?.name === 'AssignOp') continue;
    const value = toExpression(part, text);
    if (parts[index - 1]?.name !== 'AssignOp') call.items.push(value);
    else call.keywords.push([textOf(parts[index - 2], text), value]);
  }
  return call;
}
