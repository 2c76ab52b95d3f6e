import type { RootContent } from 'mdast';
import { exampleBounds } from '../../examples/bounds.ts';
import type { ExampleSize } from '../../examples/example.ts';
import { exampleOf } from '../../examples/index.ts';
import type { Snippet } from '../../model/language.ts';
import { lazy } from '../../model/maps.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { Block } from '../blocks.ts';
import { authoredBlocks, note, part, section, textIn } from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import type { ReleaseContext } from '../release-context.ts';

/** More open examples would push the properties, which readers come for, out of sight. */
const maxOpenExamples = 2;

/** Authored examples come first. */
export function symbolExamples(
  page: PageContext,
  symbol: ApiSymbol,
  nodes: RootContent[],
): Block[] {
  const heading = section(page, 'Examples');
  const authored = authoredExamples(page, nodes);
  const minimal = lazy(() => generate(page.context, symbol, 'minimal'));
  const first = authored
    .flatMap((block) => (block.kind === 'example' ? block.blocks : block))
    .filter((block) => block.kind === 'code')
    .find(({ snippets }) => snippets[0]?.language);
  // Only the first is filled in: the same generated code under every title would tell nothing.
  if (first) first.fillers = () => minimal().snippets;

  const generated = () => {
    const { snippets, isCut } = generate(page.context, symbol, 'full');
    const small = generatedExample('Minimal example', 'Only what is required.', minimal().snippets);
    const bounds = `${exampleBounds.depth} levels and ${exampleBounds.values} values`;
    const scope = `All that can be set together, up to ${bounds}${isCut ? ', which leaves some out' : ''}.`;
    const addsNothing = snippets[0]?.code === minimal().snippets[0]?.code;
    return [
      { ...small, isOpen: !first },
      ...(addsNothing ? [] : [generatedExample('Full example', scope, snippets)]),
    ];
  };
  return [heading, ...authored, part('GeneratedExamples', generated, first && 'folded')];
}

export function authoredExamples(page: PageContext, nodes: RootContent[]): Block[] {
  const examples = splitAtTitles(nodes);
  const openCount = examples.length > maxOpenExamples ? 1 : maxOpenExamples;
  return [
    ...authoredBlocks(page, examples.slice(0, openCount).flat()),
    ...examples.slice(openCount).map(([title, ...body]): Block => ({
      kind: 'example',
      title: title ? textIn(title, page.languages[0]) : '',
      blocks: authoredBlocks(page, body),
    })),
  ];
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

function generatedExample(title: string, scope: string, snippets: Snippet[]): Block<'example'> {
  const blocks: Block[] = [
    note('example', `${scope} The values are made up.`),
    { kind: 'code', snippets },
  ];
  return { kind: 'example', title, isGenerated: true, blocks };
}

/** In each language that has the symbol. */
function generate({ release, spellings }: ReleaseContext, symbol: ApiSymbol, size: ExampleSize) {
  const example = exampleOf(release, symbol, size);
  const snippets = spellings
    .filter(({ language }) => symbol.languages?.includes(language) ?? true)
    .map((spelling) => ({ language: spelling.language, ...spelling.example(example) }));
  return { snippets, isCut: example.isCut };
}
