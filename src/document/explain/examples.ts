import type { ExampleSize } from '../../examples/example.ts';
import { exampleWith } from '../../examples/index.ts';
import type { Snippet } from '../../model/language.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { parseDocument } from '../../prose/document.ts';
import { isSettable, type PathStep } from '../../query/property-path.ts';
import type { Block } from '../blocks.ts';
import { authoredBlocks, note, subheading } from '../compose.ts';
import { PageContext } from '../page-context.ts';
import type { ReleaseContext } from '../release-context.ts';

/** A whole program that sets the fields at the ends of the paths. Nothing, if none can. */
export function programWith(
  { release, spellings: [spelling] }: ReleaseContext,
  symbol: ApiSymbol,
  paths: PathStep[][],
  size: ExampleSize,
): Snippet | undefined {
  const steps = paths.flat();
  if (!steps.every(isSettable)) return undefined;
  const wanted = new Set(steps.map(({ property }) => property));
  const example = exampleWith(release, symbol, size, wanted);
  return example && spelling?.example(example);
}

/** All that it takes to run a program: the package, the program, and then the author's own. */
export function exampleBlocks(
  context: ReleaseContext,
  symbol: ApiSymbol,
  program: Snippet,
  { withAuthored }: { withAuthored: boolean },
): Block[] {
  const page = new PageContext(context, context.routes.homeOf(symbol));
  const install = context.spellings[0]?.install();
  const examples = withAuthored ? parseDocument(symbol, page).examples : [];
  const titled = (title: string, ...blocks: Block[]) => [subheading(2, title), ...blocks];
  return [
    install ? titled('Install', { kind: 'code', snippets: [install] }) : [],
    titled('Generated example', note('example', 'The values are made up.'), {
      kind: 'code',
      snippets: [program],
    }),
    examples.length > 0 ? titled('The author’s examples', ...authoredBlocks(page, examples)) : [],
  ].flat();
}
