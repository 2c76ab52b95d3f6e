// What a look-up says of one name: the parts of its page that are about it, in one language.
import { ecosystemOf } from '../../ecosystems/index.ts';
import type { RootContent } from 'mdast';
import { countBySeverity } from '../../diff/change.ts';
import type { Spelling } from '../../languages/spelling.ts';
import type { LanguageId, Snippet } from '../../model/language.ts';
import { isResource } from '../../model/lookup.ts';
import { groupBy } from '../../model/maps.ts';
import type { ApiSymbol, Method, Resource } from '../../model/symbol.ts';
import type { NamedType } from '../../model/types.ts';
import { parseDocument } from '../../prose/document.ts';
import { fullNameOf, type Meaning } from '../../query/resolve.ts';
import type { PathStep } from '../../query/property-path.ts';
import type { ReleasePage } from '../../routes/page-kinds.ts';
import type { Block } from '../blocks.ts';
import { authoredBlocks } from '../compose.ts';
import { pageDocument } from '../index.ts';
import { PageContext } from '../page-context.ts';
import { pageKindLabel } from '../page-titles.ts';
import { historyBlock } from '../pages/history.ts';
import { kindFacts } from '../pages/kind.ts';
import { leadOf } from '../pages/lead.ts';
import { signatureBlocks } from '../pages/signatures.ts';
import { typeFacts } from '../pages/types.ts';
import type { ReleaseContext } from '../release-context.ts';
import { constraintFacts } from '../rows/constraint-facts.ts';
import { deprecationBadges } from '../rows/head.ts';
import { milestonesOf } from '../rows/milestones.ts';
import { type Badge, codes, type Fact, fact, type Link, wordsIn } from '../text.ts';
import { programWith } from './examples.ts';
import { type FieldList, Fields } from './fields.ts';

export interface Explanation extends Subject {
  /** The name that leads here and nowhere else. */
  name: string;
  provider: string;
  version: string;
  language: LanguageId;
  /** The lists go to every depth, and their fields have no descriptions. */
  isTree: boolean;
  url: string;
}

interface Subject {
  /** As the language spells it. */
  title: string;
  /** Such as `Resource` or `Field`. */
  label: string;
  href: string;
  type?: string;
  badges?: Badge[];
  milestones?: Link[];
  deprecation?: RootContent[];
  facts?: Fact[];
  description: Block[];
  signature?: Block[];
  lists?: FieldList[];
  example?: Snippet;
  /** How to adopt a resource that exists already. */
  importing?: Block[];
  history?: Block<'history'>;
}

interface Options {
  provider: string;
  origin: string;
  recursive?: boolean;
}

export function explainPlace(
  context: ReleaseContext,
  place: Meaning,
  options: Options,
): Explanation {
  const { owner, method, steps } = place;
  const page = new PageContext(context, context.routes.homeOf(owner));
  const fields = new Fields(page, options.recursive);
  const last = steps.at(-1);
  let subject: Subject;
  if (last) subject = aboutField(page, place, last, fields);
  else if (!('inputs' in owner)) subject = aboutType(page, owner, place.next, fields);
  else if (method && isResource(owner)) subject = aboutMethod(page, owner, method, place, fields);
  else subject = aboutSymbol(page, owner, place.next, fields);
  return explanationOf(context, fullNameOf(place), subject, options);
}

/** An overview, a module or an article is its whole page. */
export function explainPage(context: ReleaseContext, route: ReleasePage, options: Options) {
  const { heading, href, blocks } = pageDocument(context, route);
  const label = pageKindLabel(context, route);
  const own = route.kind === 'article' ? route.article.name : 'module' in route && route.module;
  const name = `${options.provider}/${own ? `${own}/` : ''}`;
  const subject = {
    title: wordsIn(heading),
    label,
    href,
    description: withTokens(context, blocks),
  };
  return explanationOf(context, name, subject, options);
}

/** Without its link, a name that several symbols share would not say which is meant. */
function withTokens({ release, routes }: ReleaseContext, blocks: Block[]): Block[] {
  const families = release.symbols.filter((it) => routes.families.get(it)?.preferred === it);
  const namesakes = [...groupBy(families, ({ name }) => name).values()].filter(
    (it) => it.length > 1,
  );
  const tokens = new Map(namesakes.flat().map((symbol) => [routes.href(symbol), symbol.token]));
  return blocks
    .flatMap((block) => (block.kind === 'part' ? block.blocks() : block))
    .map((block) => {
      if (block.kind !== 'index') return block;
      const entries = block.entries.map((it) => ({ ...it, text: tokens.get(it.href) ?? it.text }));
      return { ...block, entries };
    });
}

function explanationOf(
  { info, languages: [language = 'yaml'] }: ReleaseContext,
  name: string,
  subject: Subject,
  { provider, origin, recursive: isTree = false }: Options,
): Explanation {
  const url = origin + subject.href;
  return { ...subject, name, provider, version: info.version, language, isTree, url };
}

function aboutSymbol(
  page: PageContext,
  symbol: ApiSymbol,
  next: PathStep[],
  fields: Fields,
): Subject {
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
    deprecation: page.describe(symbol.deprecation)?.nodes(),
    facts: [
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
    ],
    description: authoredBlocks(page, authored.description),
    // A resource's example shows the call, whereas a function has several forms.
    signature: resource ? [] : signature,
    lists: sidesOf(page, symbol, next, fields),
    example: programWith(context, symbol, [], 'minimal'),
    importing: authoredBlocks(page, authored.import),
    history: historyOf(context, symbol, []),
  };
}

function aboutMethod(
  page: PageContext,
  owner: Resource,
  method: Method,
  place: Meaning,
  fields: Fields,
): Subject {
  const { context } = page;
  const authored = parseDocument(method, page, { headingDepth: 3 });
  return {
    title: titleOf(context, place),
    label: 'Method',
    href: context.routes.href(owner, method),
    badges: deprecationBadges(method),
    milestones: milestonesOf(context, owner.kind, owner.token, `${method.name}()`),
    deprecation: page.describe(method.deprecation)?.nodes(),
    description: authoredBlocks(page, Object.values(authored).flat()),
    signature: signatureBlocks(context, { owner: method, anchors: {} }, (spelling) =>
      spelling.methodSignature(owner, method),
    ),
    lists: sidesOf(page, method, place.next, fields),
    history: historyOf(context, owner, [`${method.name}()`]),
  };
}

function aboutType(page: PageContext, type: NamedType, next: PathStep[], fields: Fields): Subject {
  const { context } = page;
  const text = page.describe(type.description);
  const [side] = context.sidesOf(type);
  const steps = next.map((step) => ({ ...step, site: { ...step.site, side } }));
  return {
    title: wordsIn(context.nameOf(type)),
    label: type.kind === 'enum' ? `Enum of ${type.base}` : 'Type',
    href: context.routes.href(type),
    milestones: milestonesOf(context, 'type', type.token),
    facts: typeFacts(context, type).filter(({ kind }) => kind !== 'token'),
    description: text ? [{ kind: 'description', text }] : [],
    lists: type.kind === 'enum' ? [fields.members(type)] : fields.list('Fields', steps),
  };
}

function aboutField(page: PageContext, place: Meaning, last: PathStep, fields: Fields): Subject {
  const { context } = page;
  const { owner, method, steps } = place;
  const [field] = fields.one(last);
  const head = field?.head();
  const path = steps.map(({ property }) => property);
  const symbol = 'inputs' in owner ? owner : undefined;
  const names = [...(method ? [`${method.name}()`] : []), ...path.map(({ name }) => name)];
  const holder = steps.length > 1 ? (last.site.owner as NamedType) : owner;
  return {
    title: titleOf(context, place),
    label: last.site.side === 'input' ? 'Field' : 'Output',
    href: symbol
      ? context.routes.pathHref(symbol, path)
      : context.routes.href(holder, last.property),
    type: head?.type[0]?.value.map(({ text }) => text).join(''),
    badges: head?.badges,
    milestones: field?.milestones,
    deprecation: field?.deprecation?.nodes(),
    facts: head?.facts,
    description: field?.description ? [{ kind: 'description', text: field.description }] : [],
    lists: [...fields.below('Fields', last), ...fields.enumsOf(last)],
    example: symbol && !method ? programWith(context, symbol, [steps], 'minimal') : undefined,
    history: symbol && historyOf(context, symbol, names),
  };
}

/** The inputs, and the outputs that say more than that an input comes back. */
function sidesOf(page: PageContext, owner: ApiSymbol | Method, next: PathStep[], fields: Fields) {
  const resource = 'kind' in owner && isResource(owner) ? owner : undefined;
  const { inputs, outputs } = resource
    ? ecosystemOf(page.context.release).words
    : { inputs: 'Arguments', outputs: 'Result' };
  const { nodes, repeats } = page.anchors.list('outputs', 'kind' in owner ? undefined : owner);
  const own = new Set(nodes.map(({ property }) => property.name));
  const isOrdered = resource ? resource.kubernetes !== undefined : 'positional' in owner;
  const results = next.filter(
    ({ property, site }) => site.side === 'output' && own.has(property.name),
  );
  const again = next.filter(
    ({ property, site }) =>
      site.side === 'output' && repeats.some((it) => it.property === property),
  );
  return [
    ...fields.list(
      inputs,
      next.filter(({ site }) => site.side === 'input'),
      { isOrdered },
    ),
    ...fields.outputs(outputs, results, again),
  ];
}

function titleOf(
  context: ReleaseContext,
  { owner, method, steps }: Pick<Meaning, 'owner' | 'method' | 'steps'>,
) {
  return say(context, (spelling) =>
    [
      'inputs' in owner ? spelling.qualifiedName(owner) : context.nameIn(spelling, owner),
      ...(method ? [spelling.methodName(method)] : []),
      ...steps.map(({ property, site }) => spelling.propertyName(property, site)),
    ].join('.'),
  );
}

/** The changes at or below a path of wire names. */
function historyOf(context: ReleaseContext, symbol: ApiSymbol, path: string[]) {
  const entries = (context.history?.entriesOf(symbol.kind, symbol.token) ?? []).flatMap((entry) => {
    if (path.length === 0) return entry;
    const lines = entry.lines.filter(({ steps }) => path.every((name, at) => steps[at] === name));
    return lines.length > 0 ? { ...entry, lines, counts: countBySeverity(lines) } : [];
  });
  return entries.length > 0 ? historyBlock(context, symbol, entries) : undefined;
}

function say(context: ReleaseContext, write: (spelling: Spelling) => string): string {
  return wordsIn(context.spell(write));
}
