import { emptyObject, textOf, type Value } from '../../../values/tree.ts';
import type { Scalar } from '../../../model/property.ts';
import type { Dialect } from '../documents.ts';
import { referentsOf, type Referents } from './references.ts';
import { plainLiteral, type ParseHcl, type SyntaxNode } from './syntax.ts';

type Expression = Value & { kind: 'hole'; referents: Referents };

export function referentsIn(value: Value | undefined): Referents | undefined {
  return value && 'referents' in value ? (value as Expression).referents : undefined;
}

/** A body in the shape of Terraform's JSON: blocks make a list, and each label an object. */
export function bodyOf(body: SyntaxNode | undefined, line: number): Value {
  const object = emptyObject(line);
  for (const { type, line, children } of body?.children ?? []) {
    const [name, ...rest] = children;
    const last = rest.at(-1);
    if (!name) continue;
    if (type === 'attribute' && last) {
      object.fields.set(name.text, valueOf(last, line));
      continue;
    }
    const labels = rest.filter((part) => part.type !== 'body');
    const block = labels.reduceRight<Value>(
      (inner, label) => ({
        kind: 'object',
        line,
        fields: new Map([[unquoted(label.text), inner]]),
      }),
      bodyOf(last?.type === 'body' ? last : undefined, line),
    );
    const earlier = object.fields.get(name.text);
    if (earlier?.kind === 'list') earlier.items.push(block);
    else object.fields.set(name.text, { kind: 'list', line, items: [block], isBlocks: true });
  }
  return object;
}

export function valueOf(expression: SyntaxNode, line = expression.line): Value {
  const { text, children } = expression;
  if (plainLiteral.test(text)) return { kind: 'scalar', line, value: literalOf(text) };
  const only = children.length === 1 ? children[0] : undefined;
  if (only?.type === 'literal_value') return { kind: 'scalar', line, value: literalOf(only.text) };
  const collection = only?.type === 'collection_value' ? only.children[0] : undefined;
  if (collection?.type === 'tuple')
    return { kind: 'list', line, items: collection.children.map((item) => valueOf(item)) };
  if (!collection) return expressionOf(expression, line);

  const object = emptyObject(line);
  for (const [key, value] of collection.children.map((entry) => entry.children)) {
    if (!key || !value) continue;
    const name = /^[\p{L}_][\p{L}\d_-]*$/u.test(key.text) ? key.text : textOf(valueOf(key));
    // A computed key could be any.
    if (name === undefined) return expressionOf(expression, line);
    object.fields.set(name, valueOf(value, key.line));
  }
  return object;
}

function expressionOf(node: SyntaxNode, line: number): Expression {
  return { kind: 'hole', line, referents: referentsOf(node) };
}

function literalOf(text: string): Scalar | null {
  if (text.startsWith('"')) return unquoted(text);
  return text === 'null' ? null : /^[tf]/.test(text) ? text === 'true' : Number(text);
}

function unquoted(text: string): string {
  return text.startsWith('"') ? text.slice(1, -1) : text;
}

/** In Terraform's JSON every string is a template. */
export function jsonDialect(parse: ParseHcl, onFault: (line: number) => void): Dialect {
  return (text, line) => {
    if (!/[$%]\{/.test(text.replace(/\$\$\{|%%\{/g, ''))) return undefined;
    const oneLine = text.replaceAll('\n', ' ');
    const expressionIn = (code: string) => {
      const tree = parse(`value = ${code}\n`, line);
      return typeof tree === 'number' ? undefined : tree.children[0]?.children[0]?.children[1];
    };
    const inner = /^\$\{(.*)\}$/.exec(oneLine)?.[1];
    const expression =
      (inner ? expressionIn(inner) : undefined) ?? expressionIn(`<<TEMPLATE\n${oneLine}\nTEMPLATE`);
    if (!expression) onFault(line);
    const value = expression ? valueOf(expression, line) : { kind: 'hole' as const, line };
    for (const reference of referentsIn(value)?.references ?? []) reference.line = line;
    return value;
  };
}
