import type { Nodes, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { type MdxJsxAttribute, mdxToMarkdown } from 'mdast-util-mdx';
import { toMarkdown } from 'mdast-util-to-markdown';
import { evaluate } from 'satteri';
import { visit } from 'unist-util-visit';
import type { Guide } from '../../document/guides/guide.ts';
import { InputError } from '../../model/problem.ts';
import { isInline, rewriteNodes } from '../../prose/nodes.ts';
import { type GuideSource, mdxHint, originOf } from '../../prose/guide-source.ts';

/** A composed guide as MDX that is known to run. Its code is left to a component, by position. */
export function writeGuideMdx(source: GuideSource, code: Guide['code']): string {
  const [copy, listings] = structuredClone([source.tree, code] as const);
  rewriteNodes(copy, (node) => {
    if (node.type === 'element') return tag(node.data.hName, node.data.hProperties, node.children);
    if (node.type !== 'codeGroup') return undefined;
    return tag('Code', { of: String(listings.indexOf(node.snippets)) }, []);
  });
  const mdx = toMarkdown(copy, {
    extensions: [gfmToMarkdown(), mdxToMarkdown()],
    // A paragraph that starts with one of these words would be JavaScript.
    unsafe: [
      { atBreak: true, character: 'i', after: 'mport' },
      { atBreak: true, character: 'e', after: 'xport' },
    ],
  });
  checkGuideMdx(source, mdx);
  return mdx;
}

function tag(name: string, properties: Record<string, string>, children: RootContent[]) {
  const attributes = Object.entries(properties).map(([key, value]): MdxJsxAttribute => ({
    type: 'mdxJsxAttribute',
    name: key,
    value,
  }));
  const isText =
    children.length > 0 &&
    children.every(
      (child) =>
        child.type === 'mdxJsxTextElement' || child.type === 'mdxTextExpression' || isInline(child),
    );
  const type = isText ? 'mdxJsxTextElement' : 'mdxJsxFlowElement';
  return { type, name, attributes, children } as RootContent;
}

/** Runs the guide with the compiler that Astro uses, which could not name the guide or the line. */
function checkGuideMdx(source: GuideSource, mdx: string): void {
  const jsx = (type: unknown, props: unknown): unknown =>
    typeof type === 'function' ? Reflect.apply(type, undefined, [props]) : null;
  const nothing = () => null;
  try {
    const exports = evaluate(mdx, { Fragment: 'fragment', jsx, jsxs: jsx });
    const components = { Code: nothing, Name: nothing, Properties: nothing };
    jsx('default' in exports && exports.default, { components });
  } catch (cause) {
    const reason = cause instanceof Error ? (cause.message.split('\n', 1)[0] ?? '') : String(cause);
    const culprit = findCulprit(source, /^(\S+) is not defined/.exec(reason)?.[1] ?? '');
    const message = `This MDX cannot be run: ${reason}.`;
    throw new InputError({ ...originOf(source, culprit), message, hint: mdxHint }, { cause });
  }
}

/** The first piece of JavaScript that has a word, or the first of all when the word is empty. */
function findCulprit({ tree }: GuideSource, word: string): Nodes {
  let culprit: Nodes | undefined;
  visit(tree, (node) => {
    if (!node.type.startsWith('mdx')) return;
    const pieces =
      node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement'
        ? node.attributes.map(({ value }) => value).filter((value) => typeof value === 'object')
        : [node];
    const hasWord = (piece: object | null) =>
      piece &&
      'value' in piece &&
      (word === '' ||
        String(piece.value)
          .split(/[^\w$]+/)
          .includes(word));
    if (pieces.some(hasWord)) culprit ??= node;
  });
  return culprit ?? tree;
}
