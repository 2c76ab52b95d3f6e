import type { RootContent } from 'mdast';
import type { MdxDocument } from './mdx-document.ts';

/** More open examples would push the properties, which readers come for, out of sight. */
const maxOpenExamples = 2;

/** Authored examples come first. */
export function writeSymbolExamples(mdx: MdxDocument, authored: RootContent[]): void {
  mdx.section('Examples');
  // Only the first is filled in: the same generated code under every title would tell nothing.
  const first = authored.find((node) => node.type === 'codeGroup' && node.snippets[0]?.language);
  writeAuthored(mdx, authored, first);
  mdx.component('GeneratedExamples', first && 'folded');
}

export function writeExamples(mdx: MdxDocument, authored: RootContent[]): void {
  if (authored.length === 0) return;
  mdx.section('Examples');
  writeAuthored(mdx, authored);
}

function writeAuthored(mdx: MdxDocument, authored: RootContent[], filled?: RootContent): void {
  const examples = splitAtTitles(authored);
  const openCount = examples.length > maxOpenExamples ? 1 : maxOpenExamples;
  mdx.prose(examples.slice(0, openCount).flat(), filled);
  for (const [title, ...body] of examples.slice(openCount)) {
    mdx.component('FoldedExample', title && mdx.textOf(title), () => mdx.prose(body, filled));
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
