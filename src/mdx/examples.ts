import type { RootContent } from 'mdast';
import type { MdxDocument } from './mdx-document.ts';

/** More open examples would push the properties, which readers come for, out of sight. */
const maxOpenExamples = 2;

export function writeExamples(mdx: MdxDocument, authored: RootContent[]): void {
  if (authored.length === 0) return;
  mdx.section('Examples');
  const examples = splitAtTitles(authored);
  const openCount = examples.length > maxOpenExamples ? 1 : maxOpenExamples;
  mdx.prose(examples.slice(0, openCount).flat());
  for (const [title, ...body] of examples.slice(openCount)) {
    mdx.component('FoldedExample', title && mdx.textOf(title), () => mdx.prose(body));
  }
}

/** Each example after the first starts with its title. An introduction stays with the first. */
function splitAtTitles(nodes: RootContent[]): RootContent[][] {
  const examples: RootContent[][] = [[]];
  let hasCode = false;
  for (const node of nodes) {
    if (node.type === 'heading' && node.depth === 3 && hasCode) examples.push([]);
    hasCode ||= node.type === 'codeGroup';
    examples.at(-1)?.push(node);
  }
  return examples;
}
