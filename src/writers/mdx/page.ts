import GithubSlugger from 'github-slugger';
import { toString } from 'mdast-util-to-string';
import type { Block } from '../../document/blocks.ts';
import type { ReleaseDocument } from '../../document/index.ts';
import { ensure, gather } from '../../model/maps.ts';
import { nodesOfType } from '../../prose/nodes.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import { toMdx } from './prose.ts';

export interface MdxPage {
  text: string;
  /** The block that each component stands for, by its name and then its `of`. */
  blocks: Map<string, Map<string, Block>>;
  /** Of each heading below the first level, in order. */
  anchors: string[];
}

/** A page's MDX file within its release's folder, without the extension. Tables alone get none. */
export function mdxNameOf({ kind, path }: ReleasePage): string | undefined {
  return kind === 'module' || kind === 'article' || kind === 'symbol'
    ? path.slice(0, -1) || 'index'
    : undefined;
}

/** What the site compiles: prose and headings as Markdown, and each other block as a component that names it. */
export function mdxOf({ blocks }: ReleaseDocument): MdxPage {
  const page: MdxPage = { text: '', blocks: new Map(), anchors: anchorsOf(blocks) };
  page.text = `${write(blocks, page).join('\n\n')}\n`;
  return page;
}

/** A heading that has none, as one inside an author's quote, gets its slug. */
function anchorsOf(blocks: Block[], slugs = new GithubSlugger()): string[] {
  return gather(blocks, (block) => {
    if (block.kind === 'heading') return [block.anchor ?? slugs.slug(block.text)];
    if (block.kind === 'example') return anchorsOf(block.blocks, slugs);
    if (block.kind === 'member') return anchorsOf(block.authored, slugs);
    const nested = block.kind === 'prose' ? nodesOfType('heading', block.nodes) : [];
    return nested.filter(({ depth }) => depth > 1).map((node) => slugs.slug(toString(node)));
  });
}

function write(blocks: Block[], page: MdxPage): string[] {
  const register = (block: Block, name: string, of = '') =>
    ensure(page.blocks, name, () => new Map<string, Block>()).set(of, block);
  const codeTag = (block: Block<'code'>) => {
    const position = page.blocks.get('Code')?.size ?? 0;
    register(block, 'Code', String(position));
    return `<Code of={${position}}${block.fillers ? ' filled' : ''} />`;
  };
  const markdown = (nodes: Block<'prose'>['nodes']) =>
    toMdx(nodes, ({ snippets }) => codeTag({ kind: 'code', snippets }));
  const component = (block: Block, name: string, of?: string, inner?: Block[]) => {
    register(block, name, of);
    const value = /^\w[\w ]*$/.test(of ?? '') ? `"${of ?? ''}"` : `{${JSON.stringify(of)}}`;
    const opening = of === undefined ? name : `${name} of=${value}`;
    return inner ? [`<${opening}>`, ...write(inner, page), `</${name}>`] : `<${opening} />`;
  };

  return blocks.flatMap((block) => {
    switch (block.kind) {
      case 'heading':
        // Most blocks are such headings, and the writer of Markdown is slow to set up.
        return isPlainWords(block)
          ? `${'#'.repeat(block.depth)} ${block.text}`
          : markdown([{ type: 'heading', depth: block.depth, children: block.nodes }]);
      case 'prose':
        return markdown(block.nodes);
      case 'code':
        return codeTag(block);
      case 'example':
        return component(block, 'FoldedExample', block.title, block.blocks);
      case 'member':
        return component(block, 'Method', block.name, block.authored);
      case 'part':
        return component(block, block.name, block.of);
      default:
        throw new Error(`MDX can hold a block of the kind "${block.kind}" only within a part.`);
    }
  });
}

function isPlainWords({ nodes, text }: Block<'heading'>): boolean {
  return nodes.every(({ type }) => type === 'text') && /^[a-z]+(?: [a-z]+)*$/i.test(text);
}
