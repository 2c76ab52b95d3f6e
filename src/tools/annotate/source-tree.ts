/** A JSON or YAML value that knows its place in the text. An alias is the node that it names. */
export type SourceNode = SourceMapping | SourceList | SourceScalar;

export interface SourceMapping {
  kind: 'mapping';
  /** Of the opening brace or, without one, of the first key. */
  start: number;
  hasBraces: boolean;
  entries: Map<string, SourceEntry>;
}

export interface SourceEntry {
  key: SourceScalar;
  value: SourceNode;
  /** Where the value is written as an alias. */
  alias?: Range;
}

export interface SourceList {
  kind: 'list';
  items: SourceNode[];
}

export interface Range {
  start: number;
  end: number;
}

/** Its range takes in its quotes, but not the header of a block. */
export interface SourceScalar extends Range {
  kind: 'scalar';
  /** Empty for null. */
  text: string;
  style: 'plain' | 'single' | 'double' | 'literal' | 'folded';
  /** Of a block's lines. */
  indent?: number;
  /** An alias repeats it elsewhere. */
  isShared?: boolean;
}

/** The value at a path of keys, those that YAML's `<<` merges in included. */
export function nodeAt(node: SourceNode | undefined, ...keys: string[]): SourceNode | undefined {
  return keys.reduce((at, key) => {
    if (at?.kind !== 'mapping') return undefined;
    const inherited = () =>
      mergedInto(at)
        .map((merged) => nodeAt(merged, key))
        .find(Boolean);
    return at.entries.get(key)?.value ?? inherited();
  }, node);
}

export function textAt(node: SourceNode | undefined, ...keys: string[]): string | undefined {
  const found = nodeAt(node, ...keys);
  return found?.kind === 'scalar' && found.text.trim() !== '' ? found.text : undefined;
}

export function itemsAt(node: SourceNode | undefined, ...keys: string[]): SourceNode[] {
  const found = nodeAt(node, ...keys);
  return found?.kind === 'list' ? found.items : [];
}

function mergedInto({ entries }: SourceMapping): SourceNode[] {
  const merged = entries.get('<<')?.value;
  return merged?.kind === 'list' ? merged.items : merged ? [merged] : [];
}
