import { createRequire } from 'node:module';
import { Language, Parser, type TreeCursor } from 'web-tree-sitter';
import { maxNesting } from '../../readers/nesting.ts';
import { lineFinder } from '../text.ts';

/** A node of tree-sitter's HCL grammar, copied out of WebAssembly, where each look is slow. */
export interface SyntaxNode {
  type: string;
  text: string;
  start: number;
  line: number;
  children: SyntaxNode[];
}

/** Gives the tree, or the line of the first fault. Lines count from `firstLine`. */
export type ParseHcl = (text: string, firstLine?: number) => SyntaxNode | number;

/** Their text says all. */
const leaves = new Set(['identifier', 'string_lit', 'literal_value', 'variable_expr', 'get_attr']);
const silent = /^\W|^comment$|^(?:block|tuple|object|quoted_template|template_\w+n)_(?:start|end)$/;
/** Most expressions are a plain literal or a plain reference, and need no look inside. */
export const plainLiteral = /^(?:"[^"\\$%]*"|-?\d+(?:\.\d+)?|true|false|null)$/;
export const plainReference = /^[a-z_][\w-]*(?:\.[a-z_][\w-]*)*$/i;

export async function loadHclParser(): Promise<ParseHcl> {
  const { resolve } = createRequire(import.meta.url);
  await Parser.init({ locateFile: (name: string) => resolve(`web-tree-sitter/${name}`) });
  const grammar = '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm';
  const language = await Language.load(resolve(grammar));
  const parser = new Parser().setLanguage(language);
  return (text, firstLine = 1) => {
    const tree = parser.parse(withoutExponents(text));
    if (!tree) return firstLine;
    const cursor = tree.walk();
    try {
      let node = tree.rootNode;
      if (!node.hasError) return copy(cursor, text, lineFinder(text, firstLine), 0) ?? firstLine;
      for (let inner; (inner = node.children.find((child) => child.hasError));) node = inner;
      return firstLine + node.startPosition.row;
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

/** The grammar lacks numbers such as `1e6`, so it is shown as many digits in their place. */
function withoutExponents(text: string): string {
  return text.replace(/(?<![\w.-])\d+e[-+]?\d+\b/gi, (number) => '0'.repeat(number.length));
}

/** Nothing for a tree that is too deep. */
function copy(
  cursor: TreeCursor,
  source: string,
  lineAt: (offset: number) => number,
  depth: number,
  type = cursor.nodeType,
): SyntaxNode | undefined {
  const start = cursor.startIndex;
  const text = source.slice(start, cursor.endIndex);
  const node: SyntaxNode = { type, text, start, line: lineAt(start), children: [] };
  const isPlain = type === 'expression' && (plainLiteral.test(text) || plainReference.test(text));
  if (isPlain || leaves.has(type) || !cursor.gotoFirstChild()) return node;
  if (depth > 4 * maxNesting) return undefined;
  do {
    const childType = cursor.nodeType;
    if (silent.test(childType)) continue;
    const child = copy(cursor, source, lineAt, depth + 1, childType);
    if (!child) return undefined;
    node.children.push(child);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}
