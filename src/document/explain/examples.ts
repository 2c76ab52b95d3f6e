import { pageOwnerOf } from '../../examples/authored/listings.ts';
import { sampleKeys } from '../../examples/authored/sample-lines.ts';
import { doubtAbout } from '../../examples/doubts.ts';
import type { Example, ExampleSize } from '../../examples/example.ts';
import { exampleWith } from '../../examples/index.ts';
import { chooseSpelling } from '../../languages/index.ts';
import type { Snippet } from '../../model/language.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { parseDocument } from '../../prose/document.ts';
import { isSettable, type PathStep } from '../../query/property-path.ts';
import type { Block } from '../blocks.ts';
import { authoredBlocks, note, subheading } from '../compose.ts';
import { PageContext } from '../page-context.ts';
import { installBlocks } from '../pages/installs.ts';
import type { ReleaseContext } from '../release-context.ts';
import { code } from '../text.ts';

/** Code, or why none is shown. */
type Program = Snippet | { doubt: string } | { installs: Example };

/** A whole program that sets the fields at the ends of the paths. Nothing, if none can. */
export function programWith(
  { release, spellings: [spelling] }: ReleaseContext,
  symbol: ApiSymbol,
  paths: PathStep[][],
  size: ExampleSize,
): Program | undefined {
  const steps = paths.flat();
  if (!steps.every(isSettable)) return undefined;
  const wanted = new Set(steps.map(({ property }) => property));
  const example = exampleWith(release, symbol, size, wanted);
  const doubt = example && doubtAbout(release, example);
  if (doubt) return { doubt };
  if (!example || symbol.kind !== 'values') return example && spelling?.example(example);
  // One key looks the same to every tool.
  return steps.length > 0
    ? chooseSpelling(release, spelling?.language === 'hcl' ? 'hcl' : 'yaml', symbol).example(
        example,
      )
    : { installs: example };
}

/** The program. In its place, why there is none, and the author's examples. */
export function programBlocks(page: PageContext, symbol: ApiSymbol, program?: Program): Block[] {
  if (!program) return [];
  if ('installs' in program) return installBlocks(program.installs);
  if (!('doubt' in program)) return [{ kind: 'code', snippets: [program] }];
  const authored = authoredExamples(page, symbol);
  const lead = authored.length > 0 ? ' The author’s examples follow.' : '';
  return [note('example', program.doubt + lead), ...authored];
}

/** How the author sets a field. */
export function sampleBlocks(
  { context }: PageContext,
  symbol: ApiSymbol,
  steps: PathStep[],
): Block[] {
  const key = sampleKeys(context.release, symbol, { withOwn: true }).find(
    ({ path }) =>
      path.length === steps.length && path.every((it, at) => it === steps[at]?.property),
  );
  if (!key) return [];
  const { origin, ...snippet } = key.lines();
  if (!context.languages.some((language) => language === snippet.syntax)) return [];
  const intro = note('example', 'As set in ', origin ? code(origin) : 'the author’s example', ':');
  return [intro, { kind: 'code', snippets: [snippet] }];
}

function authoredExamples(page: PageContext, symbol: ApiSymbol): Block[] {
  const { examples } = parseDocument(pageOwnerOf(page.context.release, symbol), page);
  return authoredBlocks(page, examples);
}

/** All that it takes to run a program: the package, the program, and then the author's own. */
export function exampleBlocks(
  context: ReleaseContext,
  symbol: ApiSymbol,
  program: Program,
  { withAuthored }: { withAuthored: boolean },
): Block[] {
  const page = new PageContext(context, context.routes.homeOf(symbol));
  const install = context.spellings[0]?.install();
  const titled = (title: string, ...blocks: Block[]) =>
    blocks.length > 0 ? [subheading(2, title), ...blocks] : [];
  const installing = install ? titled('Install', { kind: 'code', snippets: [install] }) : [];
  const shown = programBlocks(page, symbol, program);
  if (!('code' in program)) return [...installing, ...titled('Example', ...shown)];
  return [
    ...installing,
    ...titled('Generated example', note('example', 'The values are made up.'), ...shown),
    ...titled('The author’s examples', ...(withAuthored ? authoredExamples(page, symbol) : [])),
  ];
}
