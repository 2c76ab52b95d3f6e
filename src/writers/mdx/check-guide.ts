import type { Nodes } from 'mdast';
import { evaluate } from 'satteri';
import { visit } from 'unist-util-visit';
import { InputError } from '../../model/problem.ts';
import { type GuideSource, mdxHint, originOf } from '../../prose/guide-source.ts';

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
