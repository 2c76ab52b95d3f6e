import type { SyntaxNode } from '@lezer/common';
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
      if (first.kind !== 'name') break;
      return { kind: 'name', name: `${first.name}.${textOf(last, text)}` };
    case 'BinaryExpression':
      if (node.getChild('or')) return { kind: 'or', items };
      break;
    case 'UnaryExpression':
      if (text[node.from] !== '-' || first.kind !== 'literal') break;
      return { kind: 'literal', value: -Number(first.value) };
  }
  return { kind: 'compound', items };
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

const escapes: Record<string, string> = { '\n': '', n: '\n', r: '\r', t: '\t' };
const escape = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[\n\\'"nrt])/g;

/**
 * The value of a string literal. Escapes for control characters, such as `\b` and `\1`, stay as
 * written: older generators copied them unescaped from patterns in descriptions.
 */
function stringValue(source: string): string {
  const start = source.search(/['"]/);
  const quoteLength = source.startsWith(source.charAt(start).repeat(3), start) ? 3 : 1;
  const content = source.slice(start + quoteLength, -quoteLength);
  if (/r/i.test(source.slice(0, start))) return content;
  return content.replace(escape, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (escapes[code] ?? code),
  );
}
