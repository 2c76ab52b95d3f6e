import { type Node, parseTree } from 'jsonc-parser';
import type { SourceEntry, SourceNode, SourceScalar } from './source-tree.ts';

export function parseJsonSource(text: string): SourceNode[] {
  const root = parseTree(text);
  return root ? [convert(root)] : [];
}

function convert(node: Node): SourceNode {
  const children = node.children ?? [];
  if (node.type === 'array') return { kind: 'list', items: children.map(convert) };
  if (node.type !== 'object') return scalarOf(node);
  const entries = new Map<string, SourceEntry>();
  for (const { children: [key, value] = [] } of children) {
    if (key && value) entries.set(String(key.value), { key: scalarOf(key), value: convert(value) });
  }
  return { kind: 'mapping', start: node.offset, hasBraces: true, entries };
}

function scalarOf({ type, value, offset, length }: Node): SourceScalar {
  return {
    kind: 'scalar',
    text: type === 'null' ? '' : String(value),
    style: type === 'string' ? 'double' : 'plain',
    start: offset,
    end: offset + length,
  };
}
