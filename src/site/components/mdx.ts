// What the tags of the generated MDX stand for.
import { Fragment, jsx } from 'astro/jsx-runtime';
import type { Block } from '../../document/blocks.ts';
import { rowsIn } from '../../document/outline.ts';
import type { MdxPage } from '../../writers/mdx/page.ts';
import { permalinkHtml } from '../html/text.ts';
import type { Layouts } from '../page.ts';
import Example from './blocks/Example.astro';
import Member from './blocks/Member.astro';
import Blocks from './Blocks.astro';
import RowFilter from './chrome/RowFilter.astro';
import Text from './Text.astro';

interface TagProps {
  of?: string | number;
  children?: unknown;
}

/** The property filter stands before the tag that has the rows of `firstFiltered`. */
export function pageComponents({ blocks, anchors }: MdxPage, firstFiltered?: Block) {
  const firstRow = firstFiltered && rowsIn(firstFiltered).at(0)?.anchor;
  const afterFilter = [...blocks.values()]
    .flatMap((named) => [...named.values()])
    .find((block) => firstRow && rowsIn(block).at(0)?.anchor === firstRow);
  const components = new Map<string, (props: TagProps) => unknown>();
  for (const [name, named] of blocks) {
    components.set(name, ({ of = '', children }) => {
      const block = named.get(String(of));
      if (!block) throw new Error(`<${name} of="${of}"> stands for no block`);
      if (block.kind === 'example') return jsx(Example, { ...block, children });
      const drawn =
        block.kind === 'member'
          ? jsx(Member, { ...block, children })
          : jsx(Blocks, { of: [block] });
      return block === afterFilter
        ? jsx(Fragment, { children: [jsx(RowFilter, {}), drawn] })
        : drawn;
    });
  }
  // Headings are drawn in their order.
  const ids = anchors.values();
  return { ...plainElements(() => ids.next().value), ...Object.fromEntries(components) };
}

/** A guide's tags refer to its code, names and tables by position. */
export function guideComponents({ guide: { code }, names, tables }: Layouts['Guide']) {
  return {
    ...plainElements(),
    Code: ({ of }: TagProps) =>
      jsx(Blocks, { of: [{ kind: 'code', snippets: code[Number(of)] ?? [] }] }),
    Properties: ({ of }: TagProps) => jsx(Blocks, { of: tables[Number(of)] }),
    Name: ({ of }: TagProps) => jsx(Text, { of: { text: names[Number(of)], isCode: true } }),
  };
}

function plainElements(nextId?: () => string | undefined) {
  const headings = ['h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => {
    const heading = ({ id = nextId?.() ?? '', children }: TagProps & { id?: string }) =>
      jsx(tag, { id, children: [children, jsx(Fragment, { 'set:html': permalinkHtml(id).html })] });
    return [tag, heading] as const;
  });
  // The compiler aligns cells with inline styles, which a strict Content-Security-Policy refuses.
  const cells = ['th', 'td'].map((tag) => {
    const cell = ({ style, ...props }: { style?: { textAlign?: string } }) =>
      jsx(tag, { ...props, align: style?.textAlign });
    return [tag, cell] as const;
  });
  return Object.fromEntries<unknown>([...headings, ...cells]);
}
