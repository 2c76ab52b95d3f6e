import type { Nodes, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Description } from '../../document/text.ts';
import type { LanguageId } from '../../model/language.ts';
import { gather } from '../../model/maps.ts';
import { type ElementNode, isForOthers } from '../../prose/nodes.ts';
import { codeNodes, inTabs } from './code.ts';
import type { Context } from './context.ts';
import { type Callout, type Line, table } from './nodes.ts';

/** An author's text in one language, with our own nodes for what the site writes as HTML. */
export function proseNodes(nodes: RootContent[], context: Context): RootContent[] {
  // Most are paragraphs of words and code, which need no copy.
  if (!nodes.some(holdsMarkup)) return nodes;
  return gather(nodes, (node): RootContent[] => {
    if (node.type === 'codeGroup') return codeNodes(node, context);
    if (node.type === 'element') return elementNodes(node, context);
    if (!('children' in node)) return [node];
    return [{ ...node, children: proseNodes(node.children, context) } as RootContent];
  });
}

function holdsMarkup(node: RootContent): boolean {
  if (node.type === 'codeGroup' || node.type === 'element') return true;
  return 'children' in node && node.children.some(holdsMarkup);
}

export function descriptionNodes(text: Description | undefined, context: Context): RootContent[] {
  return text ? proseNodes(text.nodes(), context) : [];
}

export function deprecationNodes(text: Description | undefined, context: Context): RootContent[] {
  const children = descriptionNodes(text, context);
  return children.length > 0
    ? [{ type: 'callout', tone: 'warning', title: 'Deprecated', children }]
    : [];
}

function elementNodes(node: ElementNode, context: Context): RootContent[] {
  const { hName, hProperties } = node.data;
  if (isForOthers(node, context.languages[0])) return [];
  if (hProperties.class === 'tab-set') return tabNodes(node, context);
  if (hName === 'table') {
    const cellsOf = (row: Nodes) =>
      childrenOf(row).map((cell) => proseNodes(childrenOf(cell), context) as Line);
    const [body = [], [head = []] = []] = node.children
      .map((part) => childrenOf(part).map(cellsOf))
      .reverse();
    const width = body.reduce((most, row) => Math.max(most, row.length), head.length);
    const titles = Array.from({ length: width }, (_, at) => head[at] ?? []);
    return table(titles, body, { keepsEmpty: true });
  }

  const children = proseNodes(node.children, context);
  const titled = () => ({ title: toString(children[0]), children: children.slice(1) });
  const tone = hProperties['data-kind'] as Callout['tone'] | undefined;
  if (tone) return [{ type: 'callout', tone, ...titled() }];
  if (hName === 'details') return [{ type: 'fold', isOpen: false, ...titled() }];
  return hName === 'div' || hName === 'span' ? children : [{ ...node, children }];
}

/** A panel's first language is the one that it was written for. */
function tabNodes({ children }: ElementNode, context: Context): RootContent[] {
  const panels = new Map(
    children.flatMap((child) => {
      const marks = child.type === 'element' ? child.data.hProperties : {};
      const language = marks['data-lang']?.split(' ')[0] as LanguageId;
      return marks.class === 'prose' ? [[language, childrenOf(child)] as const] : [];
    }),
  );
  const written = [...panels.keys()];
  const wanted = context.isNarrowed ? context.languages.filter((id) => panels.has(id)) : written;
  return inTabs(wanted.length > 0 ? wanted : written.slice(0, 1), (language) =>
    proseNodes(panels.get(language) ?? [], context),
  );
}

function childrenOf(node: Nodes): RootContent[] {
  return 'children' in node ? node.children : [];
}
