import type { RootContent } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { symbolLists } from '../../model/change-kinds.ts';
import { InputError, type Problem } from '../../model/problem.ts';
import { attempt } from '../../prose/guide-source.ts';
import { element } from '../../prose/nodes.ts';
import { type Block, blocksIn, type Row } from '../blocks.ts';
import { authoredBlocks, part } from '../compose.ts';
import { hasNoWords, symbolScheme } from '../guides/links.ts';
import { guideTables } from '../guides/page.ts';
import { ReferenceNames } from '../guides/reference-names.ts';
import { resolveTables } from '../guides/tables.ts';
import { parsingOf, transformForPage } from '../guides/transforms.ts';
import type { PageContext } from '../page-context.ts';
import { blocksOfLayout, type Layout, tagOf } from './layout.ts';
import type { Template } from './template.ts';

/** The page as its author arranged it, and where the template does not fit this release. */
export function fillTemplate(
  page: PageContext,
  layout: Layout,
  template: Template,
): { blocks: Block[]; problems: Problem[] } {
  const source = structuredClone(template);
  const segment = page.context.release.name;
  const release = { segment, key: segment, open: () => page.context };
  const names = new ReferenceNames([release], (_, make) => make());
  resolveSymbols(source, (name) => names.resolve(name, segment));
  transformForPage(source, parsingOf(source));

  const unused = new Set(layout);
  const take = (piece: Layout[number]) => {
    unused.delete(piece);
    return blocksOfLayout([piece]);
  };
  const named = layout.filter((piece) => piece.kind === 'part' || piece.kind === 'group');
  const seen = new Set<string>();

  function component(tag: MdxJsxFlowElement): Block[] {
    const attributes = tag.attributes.map((it) =>
      'name' in it ? ` ${it.name}="${it.value as string}"` : '',
    );
    const written = `<${tag.name ?? ''}${attributes.join('')} />`;
    if (seen.has(written)) throw new InputError({ message: `${written} is on this page twice.` });
    seen.add(written);
    const own = named.find((piece) => tagOf(piece) === written);
    if (own) return take(own);
    if (tag.name !== 'Properties' || ownList.test(written)) {
      throw new InputError({
        message: `This page has no ${written} in ${page.context.info.version}.`,
        hint: `It has ${named.map(tagOf).join(', ')}.`,
      });
    }
    const tables = resolveTables(
      { ...source, tree: { type: 'root', children: [tag] } },
      segment,
      names,
    );
    const blocks = guideTables({ tables }, new Map([[segment, page.context]])).flat();
    return [part('Properties', () => blocks, `table ${seen.size}`)];
  }

  // One of provdoc's own headings keeps its anchor.
  const ownHeading = (node: RootContent) =>
    node.type === 'heading' &&
    [...unused].find(
      (it) => it.kind === 'heading' && it.depth === node.depth && it.text === toString(node),
    );

  const blocks: Block[] = [];
  for (const node of source.tree.children) {
    attempt(source, node, () => {
      const heading = ownHeading(node);
      if (heading) blocks.push(...take(heading));
      else if (node.type === 'mdxJsxFlowElement') blocks.push(...component(node));
      else blocks.push(...authoredBlocks(page, [node]));
    });
  }
  return {
    blocks: [...standIns(blocksOfLayout([...unused])), ...blocks],
    problems: source.problems,
  };
}

/** Any other `of` names a symbol, as in a guide. */
const ownList = new RegExp(`^<Properties(?: of="(?:${symbolLists.join('|')}|configuration)")? />$`);

function resolveSymbols(
  source: Template,
  resolve: (name: string) => ReturnType<ReferenceNames['resolve']>,
): void {
  visit(source.tree, 'link', (link) => {
    if (!link.url.startsWith(symbolScheme)) return;
    attempt(source, link, () => {
      const { href, spelled } = resolve(link.url.slice(symbolScheme.length));
      if (hasNoWords(link)) {
        link.children = spelled.map(({ languages, value }) => {
          const name = { type: 'inlineCode', value } as const;
          return spelled.length > 1
            ? element('span', [name], { 'data-lang': languages.join(' ') })
            : name;
        });
      }
      link.url = href;
    });
  });
}

/** Other pages link to what the author dropped. Those links lead to the top of this page. */
function standIns(dropped: Block[]): Block[] {
  const anchors = dropped.flatMap(anchorsIn);
  return anchors.length > 0 ? [part('Anchors', () => [{ kind: 'anchors', anchors }])] : [];
}

function anchorsIn(block: Block): string[] {
  if (block.kind === 'rows') return block.rows.flatMap(anchorsOfRow);
  const own = block.kind === 'heading' || block.kind === 'member' ? block.anchor : undefined;
  return [...(own ? [own] : []), ...blocksIn(block).flatMap(anchorsIn)];
}

function anchorsOfRow({ anchor, branches }: Row): string[] {
  const below = branches.flatMap((branch) =>
    branch.elsewhere ? (branch.foldedAnchors?.() ?? []) : branch.rows().flatMap(anchorsOfRow),
  );
  return [anchor, ...below];
}
