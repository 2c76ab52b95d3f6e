import { isResource } from '../../model/lookup.ts';
import { lazy } from '../../model/maps.ts';
import type { ApiSymbol, Method, Resource } from '../../model/symbol.ts';
import { parseDocument } from '../../prose/document.ts';
import type { ListName } from '../../routes/page-anchors.ts';
import type { Block } from '../blocks.ts';
import {
  authoredBlocks,
  importSection,
  factsBlocks,
  note,
  part,
  section,
  subheading,
} from '../compose.ts';
import type { PageContext } from '../page-context.ts';
import { constraintFacts } from '../rows/constraint-facts.ts';
import { deprecationBadges } from '../rows/head.ts';
import { listBlocks } from '../rows/index.ts';
import { milestonesOf, pastOf } from '../rows/milestones.ts';
import { withSampleLinks } from '../source-links.ts';
import { group, type Layout } from '../templates/layout.ts';
import { chartFacts } from './chart.ts';
import { symbolExamples } from './examples.ts';
import { historyBlock } from './history.ts';
import { columnBlocks, editorSection, kindFacts } from './kind.ts';
import { type Declared, signatureBlocks } from './signatures.ts';
import { structureBlocks } from './terraform-module.ts';
import { typeBlock } from './types.ts';

/** A resource's inputs and outputs go by its ecosystem's words. */
const listTitles: Record<ListName, string> = {
  inputs: 'Arguments',
  outputs: 'Result',
  state: 'Look up an existing resource',
  listInputs: 'List filters',
  identity: 'Identity',
  configuration: 'Configuration',
};

/** The page of a resource or function. */
export function symbolBlocks(page: PageContext, symbol: ApiSymbol): Layout {
  const { context } = page;
  const authored = parseDocument(withSampleLinks(page, symbol), page, { descriptionDepth: 2 });
  const resource = isResource(symbol) ? symbol : undefined;
  // A function's signature comes before the headings that it links to.
  const anchors: Declared['anchors'] = {};
  const callSections = () => {
    const [inputs, outputs] = [listHeading(page, 'inputs'), listHeading(page, 'outputs')];
    Object.assign(anchors, { Args: inputs.anchor, Result: outputs.anchor });
    return [inputs, listPart(page, 'inputs'), outputs, listPart(page, 'outputs')];
  };
  const kind = resource?.kubernetes;
  const chart = resource?.chart;
  const history = pastOf(context, symbol.kind, symbol.token)?.entries ?? [];
  return [
    group('Description', authoredBlocks(page, authored.description)),
    kind ? part('KindFacts', () => factsBlocks('kind', kindFacts(kind))) : [],
    chart ? part('KindFacts', () => factsBlocks('kind', chartFacts(chart))) : [],
    resource ? [] : [section(page, 'Signature'), signaturePart(page, symbol, anchors)],
    symbolExamples(page, symbol, authored.examples),
    resource ? resourceBlocks(page, resource) : callSections(),
    resource?.terraformModule ? structureBlocks(page, resource.terraformModule) : [],
    group('Import', importSection(page, authored.import)),
    resource?.identity?.length ? listSection(page, 'identity') : [],
    group('Afterword', authoredBlocks(page, authored.afterword)),
    resource && (kind || resource.kind === 'values')
      ? group('EditorComment', editorSection(page, resource))
      : [],
    group(
      'History',
      history.length > 0
        ? [
            section(page, 'History'),
            part('History', () => [historyBlock(context, symbol, history)]),
          ]
        : [],
    ),
  ].flat();
}

export function listSection(page: PageContext, list: ListName): Block[] {
  return [listHeading(page, list), listPart(page, list)];
}

function listPart(page: PageContext, list: ListName, method?: Method): Block {
  return part('Properties', () => listBlocks(page, list, method), list);
}

function signaturePart(
  { context }: PageContext,
  owner: ApiSymbol,
  anchors: Declared['anchors'],
): Block {
  return part('Signature', () =>
    signatureBlocks(context, { owner, anchors }, (spelling) => spelling.signature(owner)),
  );
}

function resourceBlocks(page: PageContext, resource: Resource): Layout {
  const { context } = page;
  const { implicitOutputs } = page.ecosystem;
  const { constraints, outputs, methods, state, listInputs } = resource;
  const columns = resource.kubernetes?.columns ?? [];
  const hasSignature = context.spellings.some((spelling) => spelling.signature(resource));
  const heading = listHeading(page, 'inputs');
  return [
    heading,
    hasSignature ? signaturePart(page, resource, { Args: heading.anchor }) : [],
    constraints
      ? part('RootConstraints', () => factsBlocks('constraints', constraintFacts(constraints)))
      : [],
    listPart(page, 'inputs'),
    implicitOutputs(resource).length + outputs.length > 0 ? listSection(page, 'outputs') : [],
    columns.length > 0
      ? [section(page, 'Printer columns'), part('PrinterColumns', () => columnBlocks(columns))]
      : [],
    methods.length > 0 ? section(page, 'Methods', 'methods') : [],
    methods.length > 0
      ? group(
          'Methods',
          methods.map((method) => methodBlock(page, resource, method)),
        )
      : [],
    state ? lookupSection(page, resource) : [],
    listInputs?.length ? listSection(page, 'listInputs') : [],
  ].flat();
}

function methodBlock(page: PageContext, resource: Resource, method: Method): Block {
  const { context } = page;
  const authored = parseDocument(method, page, { headingDepth: 4 });
  // Its lists have no anchors, so their first rows stand for them.
  const firstRow = (list: ListName) => page.anchors.list(list, method).nodes[0]?.anchor;
  const declared = () => ({
    owner: method,
    anchors: { Args: firstRow('inputs'), Result: firstRow('outputs') },
  });
  return {
    kind: 'member',
    depth: 3,
    name: method.name,
    heading: context.spell((spelling) => spelling.methodName(method)),
    anchor: page.anchors.of(method) ?? '',
    badges: deprecationBadges(method),
    milestones: milestonesOf(context, resource.kind, resource.token, `${method.name}()`),
    deprecation: page.describe(method.deprecation),
    authored: authoredBlocks(page, Object.values(authored).flat()),
    blocks: lazy(() => [
      ...signatureBlocks(context, declared(), (spelling) =>
        spelling.methodSignature(resource, method),
      ),
      ...(method.inputs.length > 0
        ? [subheading(4, 'Arguments'), listPart(page, 'inputs', method)]
        : []),
      subheading(4, 'Result'),
      listPart(page, 'outputs', method),
    ]),
  };
}

function lookupSection(page: PageContext, resource: Resource): Block[] {
  const hasFilters = Boolean(resource.state?.length);
  const intro = 'Read a resource that exists already, by its ID, without managing it.';
  const heading = listHeading(page, 'state');
  const declared = { owner: resource, anchors: { State: heading.anchor } };
  const signature = () =>
    signatureBlocks(page.context, declared, (spelling) => spelling.lookupSignature(resource));
  return [
    heading,
    part('Lookup', () => [
      note('intro', hasFilters ? `${intro} Its state can narrow the search.` : intro),
      part('Signature', signature),
      ...(hasFilters ? [listPart(page, 'state')] : []),
    ]),
  ];
}

/** The rows that a page has no room for. */
export function continuationBlocks(page: PageContext): Block[] {
  const { whole, anchors } = page;
  if (whole.kind === 'types') return whole.types.map((type) => typeBlock(page, type));
  return anchors
    .lists()
    .filter(({ nodes, repeats }) => [...nodes, ...repeats].some((it) => page.holds(it.property)))
    .flatMap(({ name, method }) => [
      listHeading(page, name, method),
      ...listBlocks(page, name, method),
    ]);
}

function listHeading(page: PageContext, list: ListName, method?: Method): Block<'heading'> {
  const title = listTitle(page, list, method);
  return section(page, method ? `${title} of ${method.name}` : title, list);
}

export function listTitle(
  { ecosystem, whole }: PageContext,
  list: ListName,
  method?: Method,
): string {
  const isCall = method ?? (whole.kind === 'symbol' && !isResource(whole.symbol));
  if (list !== 'inputs' && list !== 'outputs') return listTitles[list];
  return (isCall ? listTitles : ecosystem.words)[list];
}
