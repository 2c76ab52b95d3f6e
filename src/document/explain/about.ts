// What an answer says of each kind of thing that a name can mean.
import { countBySeverity } from '../../diff/change.ts';
import type { Side, Spelling } from '../../languages/spelling.ts';
import { isResource, isSymbol } from '../../model/lookup.ts';
import type { ApiSymbol, Method, Resource } from '../../model/symbol.ts';
import { upperFirst } from '../../model/text.ts';
import type { NamedType } from '../../model/types.ts';
import { parseDocument } from '../../prose/document.ts';
import type { Meaning } from '../../query/resolve.ts';
import type { PathStep } from '../../query/property-path.ts';
import type { AnswerBlock, AnswerSection, Topic } from '../answer.ts';
import type { Block } from '../blocks.ts';
import { authoredBlocks, factsBlocks } from '../compose.ts';
import { PageContext } from '../page-context.ts';
import { pageKindLabel } from '../page-titles.ts';
import { historyBlock } from '../pages/history.ts';
import { kindFacts } from '../pages/kind.ts';
import { leadOf } from '../pages/lead.ts';
import { signatureBlocks } from '../pages/signatures.ts';
import { listTitle } from '../pages/symbol.ts';
import { typeFacts } from '../pages/types.ts';
import type { ReleaseContext } from '../release-context.ts';
import { constraintFacts } from '../rows/constraint-facts.ts';
import { deprecationBadges } from '../rows/head.ts';
import { milestonesOf, pastOf } from '../rows/milestones.ts';
import { codes, type Description, fact, wordsIn } from '../text.ts';
import { programBlocks, programWith, sampleBlocks } from './examples.ts';
import { Fields } from './fields.ts';

/** What is explained, and what follows its heading. */
export type About = Pick<Topic, 'title' | 'label' | 'type' | 'badges' | 'milestones'> & {
  href: string;
  blocks: AnswerBlock[];
};

export function aboutMeaning(page: PageContext, meaning: Meaning, fields: Fields): About {
  const { owner, method, steps, next } = meaning;
  const last = steps.at(-1);
  if (last) return aboutField(page, meaning, last, fields);
  if (!isSymbol(owner)) return aboutType(page, owner, next, fields);
  if (method && isResource(owner)) return aboutMethod(page, owner, method, meaning, fields);
  return aboutSymbol(page, owner, next, fields);
}

export function section(role: AnswerSection['role'], blocks: Block[]): AnswerSection {
  const title = role === 'description' ? undefined : upperFirst(role);
  return { kind: 'section', role, title, blocks };
}

function deprecation(text: Description | undefined): Block[] {
  return text ? [{ kind: 'description', text, isDeprecation: true }] : [];
}

function description(text: Description | undefined): AnswerSection {
  return section('description', text ? [{ kind: 'description', text }] : []);
}

function example(page: PageContext, symbol: ApiSymbol, steps: PathStep[]): AnswerSection {
  const program = programWith(page.context, symbol, [steps], 'minimal');
  const isOfField = steps.length > 0 && program && 'code' in program;
  const sample = isOfField ? sampleBlocks(page, symbol, steps) : [];
  return section('example', [...programBlocks(page, symbol, program), ...sample]);
}

function aboutSymbol(
  page: PageContext,
  symbol: ApiSymbol,
  next: PathStep[],
  fields: Fields,
): About {
  const { context } = page;
  const resource = isResource(symbol) ? symbol : undefined;
  const authored = parseDocument(symbol, page, { descriptionDepth: 2 });
  const versions = leadOf(page).flatMap((block) =>
    block.kind === 'apiVersions' ? block.versions : [],
  );
  const methods = resource?.methods.map((each) => say(context, (it) => it.methodName(each)));
  const signature = signatureBlocks(context, { owner: symbol, anchors: {} }, (spelling) =>
    spelling.signature(symbol),
  );
  return {
    title: titleOf(context, { owner: symbol, steps: [] }),
    label: pageKindLabel(context, page.route),
    href: page.href,
    badges: deprecationBadges(symbol),
    milestones: milestonesOf(context, symbol.kind, symbol.token),
    blocks: [
      ...deprecation(page.describe(symbol.deprecation)),
      section('description', authoredBlocks(page, authored.description)),
      ...factsBlocks('about', [
        ...fact(
          'API versions',
          ...versions.map(({ text, status }) => ({
            text: wordsIn(text) + (status && ` (${status})`),
          })),
        ),
        ...(resource?.kubernetes ? kindFacts(resource.kubernetes) : []),
        ...constraintFacts(resource?.constraints),
        ...fact('Formerly', ...codes(resource?.aliases)),
        ...fact('Methods', ...codes(methods)),
      ]),
      section('signature', signature),
      ...fieldListsOf(page, symbol, next, fields),
      example(page, symbol, []),
      section('import', authoredBlocks(page, authored.import)),
      section('history', historyOf(context, symbol, [])),
    ],
  };
}

function aboutMethod(
  page: PageContext,
  owner: Resource,
  method: Method,
  meaning: Meaning,
  fields: Fields,
): About {
  const { context } = page;
  const authored = parseDocument(method, page, { headingDepth: 3 });
  const signature = signatureBlocks(context, { owner: method, anchors: {} }, (spelling) =>
    spelling.methodSignature(owner, method),
  );
  return {
    title: titleOf(context, meaning),
    label: 'Method',
    href: context.routes.href(owner, method),
    badges: deprecationBadges(method),
    milestones: milestonesOf(context, owner.kind, owner.token, `${method.name}()`),
    blocks: [
      ...deprecation(page.describe(method.deprecation)),
      section('description', authoredBlocks(page, Object.values(authored).flat())),
      section('signature', signature),
      ...fieldListsOf(page, method, meaning.next, fields),
      section('history', historyOf(context, owner, [`${method.name}()`])),
    ],
  };
}

function aboutType(page: PageContext, type: NamedType, next: PathStep[], fields: Fields): About {
  const { context } = page;
  const facts = typeFacts(context, type).filter(({ kind }) => kind !== 'token');
  const [side] = context.sidesOf(type);
  const steps = next.map((step) => ({ ...step, site: { ...step.site, side } }));
  return {
    title: wordsIn(context.nameOf(type)),
    label: type.kind === 'enum' ? `Enum of ${type.base}` : 'Type',
    href: context.routes.href(type),
    milestones: milestonesOf(context, 'type', type.token),
    blocks: [
      description(page.describe(type.description)),
      ...factsBlocks('about', facts),
      ...(type.kind === 'enum' ? [fields.members(type)] : fields.list('Fields', steps)),
    ],
  };
}

function aboutField(page: PageContext, meaning: Meaning, last: PathStep, fields: Fields): About {
  const { context } = page;
  const { owner, method, steps } = meaning;
  const [field] = fields.one(last);
  const head = field?.head();
  const path = steps.map(({ property }) => property);
  const symbol = isSymbol(owner) ? owner : undefined;
  const names = [...(method ? [`${method.name}()`] : []), ...path.map(({ name }) => name)];
  const holder = steps.length > 1 ? (last.site.owner as NamedType) : owner;
  return {
    title: titleOf(context, meaning),
    label: last.site.side === 'input' ? 'Field' : 'Output',
    href: symbol
      ? context.routes.pathHref(symbol, path)
      : context.routes.href(holder, last.property),
    type: field?.type,
    badges: head?.badges,
    milestones: field?.milestones,
    blocks: [
      ...deprecation(field?.deprecation),
      description(field?.description),
      ...factsBlocks('about', head?.facts ?? []),
      ...fields.below('Fields', last),
      ...fields.enumsOf(last),
      symbol && !method ? example(page, symbol, steps) : section('example', []),
      section('history', symbol ? historyOf(context, symbol, names) : []),
    ],
  };
}

/** The inputs, and the outputs that say more than that an input comes back. */
function fieldListsOf(
  page: PageContext,
  owner: ApiSymbol | Method,
  next: PathStep[],
  fields: Fields,
) {
  const resource = 'kind' in owner && isResource(owner) ? owner : undefined;
  const method = 'kind' in owner ? undefined : owner;
  const { nodes, repeats } = page.anchors.list('outputs', method);
  const own = new Set(nodes.map(({ property }) => property.name));
  const isOrdered = resource ? resource.kubernetes !== undefined : 'positional' in owner;
  const stepsOn = (side: Side) => next.filter(({ site }) => site.side === side);
  const results = stepsOn('output').filter(({ property }) => own.has(property.name));
  const again = stepsOn('output').filter((step) =>
    repeats.some((it) => it.property === step.property),
  );
  return [
    ...fields.list(listTitle(page, 'inputs', method), stepsOn('input'), { isOrdered }),
    ...fields.outputs(listTitle(page, 'outputs', method), results, again),
  ];
}

function titleOf(
  context: ReleaseContext,
  { owner, method, steps }: Pick<Meaning, 'owner' | 'method' | 'steps'>,
) {
  return say(context, (spelling) =>
    [
      isSymbol(owner) ? spelling.qualifiedName(owner) : context.nameIn(spelling, owner),
      ...(method ? [spelling.methodName(method)] : []),
      ...steps.map(({ property, site }) => spelling.propertyName(property, site)),
    ].join('.'),
  );
}

/** The changes at or below a path of wire names. */
function historyOf(context: ReleaseContext, symbol: ApiSymbol, path: string[]) {
  const entries = (pastOf(context, symbol.kind, symbol.token)?.entries ?? []).flatMap((entry) => {
    if (path.length === 0) return entry;
    const lines = entry.lines.filter(({ steps }) => path.every((name, at) => steps[at] === name));
    return lines.length > 0 ? { ...entry, lines, counts: countBySeverity(lines) } : [];
  });
  return entries.length > 0 ? [historyBlock(context, symbol, entries)] : [];
}

function say(context: ReleaseContext, write: (spelling: Spelling) => string): string {
  return wordsIn(context.spell(write));
}
