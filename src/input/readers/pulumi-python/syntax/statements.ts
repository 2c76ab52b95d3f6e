import type { SyntaxNode } from '@lezer/common';
import { childrenOf, textOf, toCall, toExpressions } from './expressions.ts';
import type { Expression, Parameter, Statement } from './tree.ts';

export function toStatements(block: SyntaxNode | null, text: string): Statement[] {
  return childrenOf(block).flatMap((node) => toStatement(node, text));
}

function toStatement(node: SyntaxNode, text: string): Statement | Statement[] {
  switch (node.name) {
    case 'ClassDefinition':
    case 'FunctionDefinition':
      return toDefinition(node, [], text);
    case 'DecoratedStatement': {
      const decorators = node.getChildren('Decorator').map((part) => toDecorator(part, text));
      return node.lastChild ? toDefinition(node.lastChild, decorators, text) : [];
    }
    case 'AssignStatement': {
      const [target, value] = toExpressions(node, text);
      return target && value ? { kind: 'assignment', target, value } : [];
    }
    case 'IfStatement':
      // What an SDK declares counts whichever branch it is in.
      return node.getChildren('Body').flatMap((branch) => toStatements(branch, text));
    case 'ImportStatement':
      return toImports(node, text);
    case 'ExpressionStatement':
    case 'ReturnStatement':
    case 'RaiseStatement':
      return toExpressions(node, text).map((value) => ({ kind: 'expression', value }));
    default:
      return [];
  }
}

function toDefinition(node: SyntaxNode, decorators: Expression[], text: string): Statement {
  const name = textOf(node.getChild('VariableName'), text);
  const common = { name, decorators, body: toStatements(node.getChild('Body'), text) };
  if (node.name === 'ClassDefinition') {
    return { kind: 'class', ...common, bases: toExpressions(node.getChild('ArgList'), text) };
  }
  const [returns] = toExpressions(node.getChild('TypeDef'), text);
  const parameters = toParameters(node.getChild('ParamList'), text);
  return { kind: 'function', ...common, parameters, returns };
}

function toDecorator(node: SyntaxNode, text: string): Expression {
  const parts = node.getChildren('VariableName').map((part) => textOf(part, text));
  const name: Expression = { kind: 'name', name: parts.join('.') };
  const argumentList = node.getChild('ArgList');
  return argumentList ? toCall(name, argumentList, text) : name;
}

function toParameters(list: SyntaxNode | null, text: string): Parameter[] {
  const parameters: Parameter[] = [];
  let current: Parameter | undefined;
  for (const node of childrenOf(list)) {
    if (node.name === ',') {
      current = undefined;
    } else if (!current && node.name === 'VariableName') {
      current = { name: textOf(node, text), hasDefault: false };
      parameters.push(current);
    } else if (current && node.name === 'TypeDef') {
      [current.annotation] = toExpressions(node, text);
    } else if (current && node.name === 'AssignOp') {
      current.hasDefault = true;
    }
  }
  return parameters;
}

function toImports(node: SyntaxNode, text: string): Statement[] {
  const parts = childrenOf(node);
  if (parts[0]?.name !== 'from') return [];
  const keyword = parts.findIndex((part) => part.name === 'import');
  const words = parts.map((part) => textOf(part, text));
  const module = words.slice(1, keyword).join('');
  return words.flatMap((name, index) => {
    const isImported = index > keyword && parts[index]?.name === 'VariableName';
    if (!isImported || words[index - 1] === 'as') return [];
    const alias = words[index + 1] === 'as' ? (words[index + 2] ?? name) : name;
    return { kind: 'import', module, name, alias };
  });
}
