import type { MdxJsxFlowElement } from 'mdast-util-mdx';
import { visit } from 'unist-util-visit';
import { InputError } from '../../model/problem.ts';
import { type GuideSource, originOf } from '../../prose/guide-source.ts';
import { element, rewriteNodes } from '../../prose/nodes.ts';

/** An author's version of a reference page, for any release. It is plain JSON. */
export type Template = GuideSource;

const inlineTags = ['br', 'kbd', 'sub', 'sup'];
const comment = /^\s*\/\*(?:(?!\*\/).)*\*\/\s*$/s;

/** Leaves only Markdown and components, which is what every writer can show. */
export function toTemplate(source: GuideSource): Template {
  const { tree, problems } = source;
  rewriteNodes(tree, (node) => {
    if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression')
      return comment.test(node.value) ? [] : undefined;
    if (node.type !== 'mdxJsxTextElement' || node.attributes.length > 0) return undefined;
    if (!node.name || !inlineTags.includes(node.name)) return undefined;
    return node.name === 'br' ? { type: 'break' } : element(node.name, node.children);
  });
  visit(tree, (node, _, parent) => {
    if (!node.type.startsWith('mdx')) return;
    if (node.type === 'mdxJsxFlowElement' && parent === tree && isPlainTag(node)) return;
    const fault =
      'name' in node
        ? {
            message: `<${node.name ?? ''}> cannot be shown here.`,
            hint: 'Write Markdown, and each component on a line of its own, as in <Properties of="inputs" />.',
          }
        : {
            message: 'A reference page cannot run JavaScript.',
            hint: 'Write \\{ for the character.',
          };
    problems.push({ ...originOf(source, node), ...fault });
  });
  if (problems.length > 0) throw new InputError(problems);
  return source;
}

function isPlainTag({ children, attributes }: MdxJsxFlowElement): boolean {
  return (
    children.length === 0 && attributes.every((it) => 'name' in it && typeof it.value === 'string')
  );
}
