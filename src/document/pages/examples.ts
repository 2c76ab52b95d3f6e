import type { RootContent } from 'mdast';
import { exampleBounds } from '../../examples/bounds.ts';
import { doubtAbout } from '../../examples/doubts.ts';
import type { Example, ExampleSize } from '../../examples/example.ts';
import { exampleOf, variantsOf } from '../../examples/index.ts';
import { dataOf } from '../../examples/tree.ts';
import { keyFinder } from '../../languages/shared/example-keys.ts';
import { ensure, lazy, inGroups } from '../../model/maps.ts';
import type { Property } from '../../model/property.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import { countOf } from '../../model/text.ts';
import type { Block, Listing } from '../blocks.ts';
import { authoredBlocks, note, part, section, textIn } from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import { group, type Layout } from '../templates/layout.ts';
import { installBlocks } from './installs.ts';
import { code } from '../text.ts';

/** More open examples would push the properties, which readers come for, out of sight. */
const maxOpenExamples = 2;
/** In characters of all languages. As HTML, they fill the room that `treeBudget` leaves on a page. */
const variantsBudget = 130_000;

/** Authored examples come first. */
export function symbolExamples(page: PageContext, symbol: ApiSymbol, nodes: RootContent[]): Layout {
  const heading = section(page, 'Examples');
  const authored = authoredExamples(page, nodes);
  const minimal = lazy(() => attempt(page, symbol, 'minimal'));
  const first = authored
    .flatMap((block) => (block.kind === 'example' ? block.blocks : block))
    .filter((block) => block.kind === 'code')
    .find(({ snippets }) => snippets[0]?.language);
  // Only the first is filled in: the same generated code under every title would tell nothing.
  // A bare closure that is assigned to a property would keep the page until a full collection.
  if (first && symbol.kind !== 'values') first.fillers = lazy(() => minimal().listings());

  const generated = () => {
    // Below the authors' example, the likely inputs would only repeat it.
    const required = first && symbol.kind !== 'values' && attempt(page, symbol, 'required');
    const smallest = required && !required.doubt ? required : minimal();
    const { example, doubt, listings } = smallest;
    if (doubt) return [note('example', doubt)];
    if (symbol.kind === 'values') return installBlocks(example, linker(page, example));
    const scope =
      smallest === required
        ? 'The required inputs, and little or nothing else.'
        : 'The required inputs, and some likely ones.';
    const full = exampleOf(page.context.release, symbol, 'full');
    return [
      { ...generatedExample('Minimal example', ...explained(scope, listings())), isOpen: !first },
      ...variantBlocks(page, example, full),
      ...fullBlocks(page, example, full),
    ];
  };
  return [
    heading,
    group('Examples', [...authored, part('GeneratedExamples', generated, first && 'folded')]),
  ];
}

/** An example with its code, or with the reason not to show it. */
function attempt(page: PageContext, symbol: ApiSymbol, size: ExampleSize) {
  const { release } = page.context;
  const example = exampleOf(release, symbol, size);
  const doubt = doubtAbout(release, example);
  return { example, doubt, listings: lazy(() => (doubt ? [] : listingsOf(page, example))) };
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

function generatedExample(title: string, ...blocks: Block[]): Block<'example'> {
  return { kind: 'example', title, isGenerated: true, blocks };
}

function explained(scope: string, snippets: Listing[]): Block[] {
  return [note('example', `${scope} The values are placeholders.`), { kind: 'code', snippets }];
}

function fullBlocks(page: PageContext, minimal: Example, full: Example): Block[] {
  const addsNothing =
    full.fields.length === minimal.fields.length &&
    JSON.stringify(dataOf(full.fields)) === JSON.stringify(dataOf(minimal.fields));
  if (addsNothing || doubtAbout(page.context.release, full)) return [];
  const bounds = `${exampleBounds.depth} levels and ${exampleBounds.values} values`;
  const scope = `More inputs${full.isCut ? `, cut at ${bounds}` : ''}. The provider may refuse some of them together.`;
  return [generatedExample('Full example', ...explained(scope, listingsOf(page, full)))];
}

function variantBlocks(page: PageContext, minimal: Example, full: Example): Block[] {
  // The required inputs alone may make no choice, or another one.
  const taken = minimal.variant === full.variant ? minimal.variant : undefined;
  const variants = variantsOf(page.context.release, full, { withOwn: taken === undefined });
  if (variants.length === 0) return [];
  const [fitting = [], ...others] = inGroups(
    variants.map((it) => ({ title: it.variant ?? '', snippets: listingsOf(page, it) })),
    variantsBudget,
    ({ snippets }) => snippets.reduce((sum, { code }) => sum + code.length, 0),
  );
  const each = fitting.map(({ title, snippets }): Block => ({
    kind: 'example',
    title,
    blocks: [{ kind: 'code', snippets }],
  }));
  const rest = others.flat().flatMap(({ title }, at) => [at === 0 ? ' ' : ', ', code(title)]);
  if (rest.length > 0) each.push(note('example', 'This page has no room for', ...rest, '.'));
  const intro =
    taken === undefined
      ? note('example', 'Each of these uses one of several alternatives.')
      : note(
          'example',
          'The minimal example uses ',
          code(taken),
          '. Each of these uses something else in its place.',
        );
  return [generatedExample(countOf(fitting.length, 'variant'), intro, ...each)];
}

/** Makes each key of an example's code a link to its property. */
function linker(page: PageContext, { symbol, fields }: Example): (listing: Listing) => Listing {
  const keysIn = keyFinder(fields);
  const hrefs = new Map<Property[], string>();
  const hrefOf = (path: Property[]) => page.hrefOfKey(symbol, path);
  return (snippet) => ({
    links: () =>
      keysIn(snippet).map(({ path, start, end }) => ({
        start,
        end,
        href: ensure(hrefs, path, hrefOf),
      })),
    ...snippet,
  });
}

/** In each language that has the symbol. */
function listingsOf(page: PageContext, example: Example): Listing[] {
  const linked = linker(page, example);
  const shown = { ...example, version: page.context.info.version };
  return page.context.spellings
    .filter(({ language }) => example.symbol.languages?.includes(language) ?? true)
    .map((spelling) => linked({ language: spelling.language, ...spelling.example(shown) }));
}
