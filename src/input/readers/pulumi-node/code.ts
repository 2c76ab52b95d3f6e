import type { Class, Node } from 'oxc-parser';
import { keyName, literalOf, pathOf } from '../typescript/syntax.ts';
import type { Declaration } from './unit.ts';
import { textsOf, valueFactsOf, type ValueFacts } from './value-facts.ts';

/** What declarations leave out. It is read from the syntax of the code, which never runs. */
export interface Code {
  classes: Map<string, ClassCode>;
  /** Tokens by function name. */
  functions: Map<string, string>;
}

export interface ClassCode {
  /** A provider's is the package's name. */
  token?: string;
  inputs: Map<string, ValueFacts>;
  secretOutputs: string[];
  /** Property paths, such as `rules[*].port`. */
  replaceOnChanges: string[];
  aliases: string[];
  /** Tokens by method name. */
  methods: Map<string, string>;
}

export function readCode(declarations: Declaration[]): Code {
  const code: Code = { classes: new Map(), functions: new Map() };
  for (const { node } of declarations) {
    if (node.type === 'ClassDeclaration' && node.id) {
      code.classes.set(node.id.name, readClass(node));
    } else if (node.type === 'FunctionDeclaration' && node.id) {
      const token = calledToken(node.body);
      if (token) code.functions.set(node.id.name, token);
    } else if (
      node.type === 'ExpressionStatement' &&
      node.expression.type === 'AssignmentExpression'
    ) {
      const [owner = '', member] = pathOf(node.expression.left);
      const found = code.classes.get(owner);
      if (found && member === '__pulumiType') [found.token] = textsOf([node.expression.right]);
    }
  }
  return code;
}

/** The entries of an object literal. */
export function entriesOf(node: Node | null | undefined): [name: string, value: Node][] {
  if (node?.type !== 'ObjectExpression') return [];
  return node.properties.flatMap((entry): [string, Node][] =>
    entry.type === 'Property' ? [[keyName(entry.key) ?? '', entry.value]] : [],
  );
}

export function returnedBy(body: Node | null): Node | null | undefined {
  return statementsIn(body).findLast((node) => node.type === 'ReturnStatement')?.argument;
}

function readClass({ body }: Class): ClassCode {
  const code: ClassCode = {
    inputs: new Map(),
    secretOutputs: [],
    replaceOnChanges: [],
    aliases: [],
    methods: new Map(),
  };
  for (const member of body.body) {
    if (member.type === 'PropertyDefinition' && keyName(member.key) === '__pulumiType') {
      [code.token] = textsOf([member.value]);
    } else if (member.type === 'MethodDefinition' && member.kind === 'constructor') {
      for (const statement of statementsIn(member.value.body)) readConstructorStep(statement, code);
    } else if (member.type === 'MethodDefinition') {
      const token = calledToken(member.value.body);
      if (token) code.methods.set(keyName(member.key) ?? '', token);
    }
  }
  return code;
}

function readConstructorStep(node: Node, code: ClassCode): void {
  if (node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression') {
    const [owner, name] = pathOf(node.expression.left);
    if (name === undefined || (owner !== 'resourceInputs' && owner !== 'inputs')) return;
    code.inputs.set(name, { ...code.inputs.get(name), ...valueFactsOf(node.expression.right) });
  } else if (node.type === 'VariableDeclaration') {
    for (const [option, value] of entriesOf(node.declarations[0]?.init)) {
      const items = value.type === 'ArrayExpression' ? value.elements : [];
      if (option === 'additionalSecretOutputs') code.secretOutputs = textsOf(items);
      if (option === 'replaceOnChanges') code.replaceOnChanges = textsOf(items);
      if (option === 'aliases') {
        const types = items.flatMap(entriesOf).filter(([key]) => key === 'type');
        code.aliases = [...new Set(textsOf(types.map(([, token]) => token)))];
      }
    }
  }
}

/** The statements of a body, whichever branch they are in. */
function statementsIn(node: Node | null): Node[] {
  if (node?.type === 'BlockStatement') return node.body.flatMap(statementsIn);
  if (node?.type === 'IfStatement') return [node.consequent, node.alternate].flatMap(statementsIn);
  return node ? [node] : [];
}

/** The token that a body passes to `pulumi.runtime.invoke`, `call` or one of their variants. */
function calledToken(body: Node | null): string | undefined {
  return statementsIn(body).map(tokenIn).find(Boolean);
}

function tokenIn(node: Node | null | undefined): string | undefined {
  switch (node?.type) {
    case 'ReturnStatement':
      return tokenIn(node.argument);
    case 'VariableDeclaration':
      return tokenIn(node.declarations[0]?.init);
    case 'ExpressionStatement':
    case 'TSAsExpression':
      return tokenIn(node.expression);
    case 'MemberExpression':
      return tokenIn(node.object);
    case 'CallExpression': {
      const isCall = /^(?:pulumi\.runtime|utilities)\.(?:invoke|call)/.test(
        pathOf(node.callee).join('.'),
      );
      return isCall ? literalOf(node.arguments[0])?.toString() : tokenIn(node.callee);
    }
    default:
      return undefined;
  }
}
