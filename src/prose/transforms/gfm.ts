import type { BlockContent, DefinitionContent, PhrasingContent, RootContent, Table } from 'mdast';
import type { TableRow } from 'mdast';
import { element, isBlank, paragraph, rewriteNodes, text } from '../nodes.ts';
import type { Transform } from './transform.ts';

/** GFM renders footnotes with ids, which would repeat on a page, and tasks as unlabelled inputs. */
export const flattenFootnotesAndTasks: Transform = (tree) => {
  rewriteNodes(tree, (node) => {
    if (node.type === 'footnoteReference' || node.type === 'footnoteDefinition') {
      const mark = element('sup', [text(node.label ?? node.identifier)]);
      return node.type === 'footnoteReference' ? mark : prefixed(mark, node.children);
    }
    if (node.type !== 'listItem' || typeof node.checked !== 'boolean') return undefined;
    return { type: 'listItem', children: prefixed(text(node.checked ? '☑' : '☐'), node.children) };
  });
};

function prefixed(mark: PhrasingContent, blocks: (BlockContent | DefinitionContent)[]) {
  const [first, ...rest] = blocks;
  return first?.type === 'paragraph'
    ? [paragraph([mark, text(' '), ...first.children]), ...rest]
    : [paragraph([mark]), ...blocks];
}

/** Lets a wide table scroll, by keyboard too, and keeps every cell of a ragged one. */
export const wrapTables: Transform = (tree) => {
  rewriteNodes(tree, (node) => {
    if (node.type !== 'table') return undefined;
    const width = node.children.reduce((widest, row) => Math.max(widest, row.children.length), 0);
    if (width === 0) return [];
    const headers = node.children[0]?.children.filter((cell) => !cell.children.every(isBlank));
    const isRegular = headers?.length === width;
    if (isRegular) node.align = headers.map((_, column) => node.align?.[column] ?? null);
    return element('div', [isRegular ? node : irregularTable(node)], {
      class: 'table-scroll',
      tabindex: '0',
    });
  });
};

/** A header cell must have text, and Markdown cannot put any other cell in the first row. */
function irregularTable({ children: [head, ...body] }: Table): RootContent {
  const headers = (head?.children ?? []).map(({ children }) =>
    element(children.every(isBlank) ? 'td' : 'th', children),
  );
  const cellsOf = (row: TableRow) => row.children.map((cell) => element('td', cell.children));
  const rows = body.map((row) => element('tr', cellsOf(row)));
  const hasHeaders = headers.some((cell) => cell.data.hName === 'th');
  return element('table', [
    ...(hasHeaders ? [element('thead', [element('tr', headers)])] : []),
    element('tbody', rows),
  ]);
}
