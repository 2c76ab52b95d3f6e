import { withAnchor } from '../routes/names.ts';
import { type Block, blocksIn, type Row } from './blocks.ts';
import type { Link, Words } from './text.ts';

export interface OutlineEntry extends Link {
  isCode?: boolean;
  children: OutlineEntry[];
}

/** A page's headings to the third level, with the members and top rows below each. */
export function outlineOf(blocks: Block[]): OutlineEntry[] {
  const sections: OutlineEntry[] = [];
  const add = (depth: number, anchor: string, text: Words, isCode?: boolean) => {
    const siblings = depth === 2 ? sections : depth === 3 ? sections.at(-1)?.children : [];
    siblings?.push({ href: withAnchor('', anchor), text, isCode, children: [] });
  };
  for (const block of blocks.flatMap(sectionsOfRows)) {
    if (block.kind === 'heading' && block.anchor) add(block.depth, block.anchor, block.text);
    else if (block.kind === 'member') add(block.depth, block.anchor, block.heading, true);
    else
      for (const row of rowsIn(block).flatMap(withOpenRows)) add(3, row.anchor, labelOf(row), true);
  }
  return sections;
}

/** Where rows are grouped, their headings stand for them. */
function sectionsOfRows(block: Block): Block[] {
  const inner = block.kind === 'part' && block.name === 'Properties' ? block.blocks() : [];
  const first = inner.findIndex(({ kind }) => kind === 'heading');
  return first < 0 ? [block] : inner.filter(({ kind }, at) => at < first || kind === 'heading');
}

/** The top rows of a block's lists. It makes no part that holds none. */
export function rowsIn(block: Block): Row[] {
  if (block.kind === 'rows') return block.rows;
  const holdsRows =
    block.kind === 'part' ? /^(?:Properties|Lookup)$/.test(block.name) : block.kind === 'member';
  return holdsRows ? blocksIn(block).flatMap(rowsIn) : [];
}

/** Fewer properties than this are taken in at a glance. */
const manyRows = 15;

/** Whether a page is long enough to need a filter. Nested rows count. */
export function hasManyRows(blocks: Block[]): boolean {
  let count = 0;
  const reachesMany = (rows: Row[]): boolean =>
    (count += rows.length) >= manyRows ||
    rows.some(({ branches }) => branches.some((branch) => reachesMany(branch.rows())));
  return blocks.some((block) => reachesMany(rowsIn(block)));
}

function withOpenRows(row: Row): Row[] {
  const [first] = row.branches;
  return first?.isOpen ? [row, ...first.rows()] : [row];
}

function labelOf({ anchor, head }: Row): Words {
  const dot = anchor.includes('.') ? '.' : '';
  return head().name.map(({ languages, value }) => ({ languages, value: dot + value }));
}
