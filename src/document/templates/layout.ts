import type { Block } from '../blocks.ts';

/** Blocks that one tag of a template stands for. It has its name even while it is empty. */
interface Group {
  kind: 'group';
  name:
    'Afterword' | 'Description' | 'EditorComment' | 'Examples' | 'History' | 'Import' | 'Methods';
  of?: undefined;
  blocks: () => Block[];
}

/** A page before an author has rearranged it: headings, and what stands under a stable name. */
export type Layout = (Block | Group)[];

export function group(name: Group['name'], blocks: Block[]): Group {
  return { kind: 'group', name, blocks: () => blocks };
}

export function blocksOfLayout(layout: Layout): Block[] {
  return layout.flatMap((piece) => (piece.kind === 'group' ? piece.blocks() : piece));
}

export function tagOf({ name, of }: { name: string; of?: string }): string {
  return of === undefined ? `<${name} />` : `<${name} of="${of}" />`;
}
