import type { Nodes, Root, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { type MdxJsxAttribute, mdxToMarkdown } from 'mdast-util-mdx';
import { toMarkdown } from 'mdast-util-to-markdown';
import { evaluate } from 'satteri';
import { visit } from 'unist-util-visit';
import { InputError } from '../../model/problem.ts';
import { type CodeGroup, isInline, paragraph, rewriteNodes } from '../../prose/nodes.ts';
import { type GuideSource, mdxHint } from './guide-source.ts';

/** The guide as MDX, and the code that it leaves to a component. */
export function writeGuideMdx({ tree }: GuideSource): {
  mdx: string;
  code: CodeGroup['snippets'][];
} {
  const code: CodeGroup['snippets'][] = [];
  const copy = structuredClone(tree);
  rewriteNodes(copy, (node) => {
    if (node.type === 'element') return tag(node.data.hName, node.data.hProperties, node.children);
    if (node.type !== 'codeGroup') return undefined;
    return tag('Code', { of: String(code.push(node.snippets) - 1) }, []);
  });
  const mdx = toMarkdown(copy, {
    extensions: [gfmToMarkdown(), mdxToMarkdown()],
    // A paragraph that starts with one of these words would be JavaScript.
    unsafe: [
      { atBreak: true, character: 'i', after: 'mport' },
      { atBreak: true, character: 'e', after: 'xport' },
    ],
  });
  return { mdx, code };
}

/** The words and headings of a guide, without its tags and JavaScript. */
export function searchableMarkdown(tree: Root): string {
  const copy = structuredClone(tree);
  rewriteNodes(copy, (node) => {
    if (node.type !== 'element' && !node.type.startsWith('mdx')) return undefined;
    return 'children' in node ? node.children : [];
  });
  copy.children = copy.children.map((node) => (isInline(node) ? paragraph([node]) : node));
  return toMarkdown(copy, { extensions: [gfmToMarkdown()] });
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
export function checkGuideMdx(source: GuideSource, mdx: string): void {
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
    throw new InputError({ ...source.originOf(culprit), message, hint: mdxHint }, { cause });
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
