import type { Block, Row } from '../../document/blocks.ts';
import { pageDocument, type ReleaseDocument } from '../../document/index.ts';
import { rowsIn } from '../../document/outline.ts';
import { pageQuestion, type ReleaseContext } from '../../document/release-context.ts';
import { authoredSections, plainWords, type TextSection } from '../../document/plain-text.ts';
import type { Description } from '../../document/text.ts';
import { hasSdks } from '../../ecosystems/index.ts';
import type { LanguageId } from '../../model/language.ts';
import { isAnonymous, leavesOf } from '../../model/lookup.ts';
import { memoize } from '../../model/maps.ts';
import type { Property } from '../../model/property.ts';
import { textsIn } from '../../model/sections.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { TypeRef } from '../../model/types.ts';
import { type ReleasePage, type TypesPage, wholeOf } from '../../routes/page-kinds.ts';
import type { PageTopic, TopicRow } from './topic.ts';
import { variablesIn } from './variables.ts';

/** The topics of a release's pages, in the order of its routes. */
export function topicsOfPages(context: ReleaseContext, pages = context.routes.pages): PageTopic[] {
  return pages.flatMap((page) => pageTopics(context, pageDocument(context, page)));
}

/** What one page offers to search. It depends on nothing that the page does not. */
export function pageTopics(context: ReleaseContext, document: ReleaseDocument): PageTopic[] {
  const { route } = document;
  const whole = wholeOf(route);
  if (whole.kind === 'types') return typeTopics(context, document, whole);
  const naming = namingOf(context, whole);
  if (!naming) return [];

  const { release, languages } = context;
  const symbol = whole.kind === 'symbol' ? whole.symbol : undefined;
  const inputs = symbol && inputsOf(symbol);
  const deprecation = document.lead.find((block) => block.kind === 'description')?.text;
  const sections = route === whole ? ownSections(document.blocks, languages[0]) : undefined;
  const methods = membersIn(document).map((method) => methodRow(context, method));
  const rows = document.blocks.flatMap(rowsIn).map((row) => topicRow(context, row, inputs));
  return [
    {
      subject: { ...naming, href: whole.path },
      category: symbol?.category,
      sections: sections ? withTop(context, sections, deprecation) : [],
      rows: [...methods, ...rows],
      release:
        route.path === ''
          ? {
              name: release.name,
              recased: hasSdks(release),
              variables: textsIn(release).flatMap(variablesIn),
            }
          : undefined,
    },
  ];
}

/** A page's main headings say nothing by themselves, but an example's title does, above code alone. */
function ownSections(blocks: Block[], language: LanguageId | undefined): TextSection[] {
  const main = blocks.flatMap((it) => (it.kind === 'heading' && it.depth === 2 ? it.text : []));
  return authoredSections(blocks, language).filter(
    ({ title, text }) => text !== '' || !main.includes(title),
  );
}

const isSuperseded = pageQuestion(
  'superseded',
  ({ routes }, page) =>
    page.kind === 'symbol' && routes.families.get(page.symbol)?.preferred !== page.symbol,
);

function namingOf(
  context: ReleaseContext,
  page: ReleasePage,
): Omit<PageTopic['subject'], 'href'> | undefined {
  if (page.kind === 'symbol') {
    const { symbol } = page;
    const { kind, name, module, token } = symbol;
    return {
      kind,
      name,
      module,
      token,
      spellings: Object.fromEntries(context.otherSpellingsOf(symbol)),
      aliases: aliasesOf(symbol, context.release.name),
      superseded: isSuperseded(context, page) || undefined,
      deprecated: symbol.deprecation !== undefined || undefined,
    };
  }
  if (page.kind === 'article') {
    const aliases = page.path.split('/').slice(-2, -1);
    return { kind: 'guide', name: page.article.title, module: '', aliases };
  }
  if (page.kind !== 'module' || page.apiVersion) return undefined;
  if (!page.module) return { kind: 'overview', name: context.info.title, module: '' };
  // One without symbols only leads on to types or other modules, which are found themselves.
  return page.symbols.length > 0 ? { kind: 'module', name: page.module, module: '' } : undefined;
}

function typeTopics(
  context: ReleaseContext,
  document: ReleaseDocument,
  { types }: TypesPage,
): PageTopic[] {
  const blocks = membersIn(document);
  return types.flatMap((type, at): PageTopic[] => {
    const block = blocks[at];
    if (!block) return [];
    const { name, module, token } = type;
    const href = context.href(type).slice(context.info.root.length);
    const description = block.authored.find((each) => each.kind === 'description')?.text;
    const top = { anchor: block.anchor, title: '', text: textOf(context, description) };
    return [
      {
        subject: { kind: 'type', name, module, token, href },
        isAnonymous: isAnonymous(type) || undefined,
        sections: withTop(context, [top], block.deprecation),
        rows: rowsIn(block).map((row) => topicRow(context, row)),
      },
    ];
  });
}

function membersIn({ blocks }: ReleaseDocument): Block<'member'>[] {
  return blocks.filter((block) => block.kind === 'member');
}

/** The first section is the top of the page, even if it is empty. */
function withTop(
  context: ReleaseContext,
  [top, ...rest]: TextSection[],
  deprecation?: Description,
) {
  const text = withDeprecation(context, top?.text ?? '', deprecation);
  return [{ anchor: '', title: '', ...top, text }, ...rest];
}

function methodRow(context: ReleaseContext, method: Block<'member'>): TopicRow {
  const { name, anchor, authored, badges, deprecation } = method;
  const words = authoredSections(authored, context.languages[0]).map(({ text }) => text);
  return {
    kind: 'method',
    name,
    anchor,
    text: withDeprecation(context, words.join(' '), deprecation),
    deprecated: badges.some(({ tone }) => tone === 'deprecated') || undefined,
  };
}

/** On a symbol's page, the top rows that are not among its `inputs` are outputs. */
function topicRow(context: ReleaseContext, row: Row, inputs?: Set<unknown>): TopicRow {
  const { member, anchor, branches } = row;
  const text = withDeprecation(context, textOf(context, row.description), row.deprecation);
  const made: TopicRow =
    'type' in member
      ? { kind: 'property', name: member.name, anchor, text }
      : { kind: 'value', name: String(member.value), anchor, text, alias: member.name };
  // There are millions of rows to store, and most have none of these.
  if (member.deprecation !== undefined) made.deprecated = true;
  if (!('type' in member)) return made;
  // A template of another Kubernetes object has that one's `status` too.
  const isSetByProvider = member.readOnly ?? (member.name === 'status' && branches.length > 0);
  if (isSetByProvider || inputs?.has(member) === false) made.isOutput = true;
  if ('implicit' in member) made.isImplicit = true;
  if (member.csharpName) made.alias = member.csharpName;
  if (member.environment) made.environment = member.environment;
  const values = inlineValuesOf(member.type);
  if (values.length > 0) made.values = values;
  if (branches.length > 0) {
    made.branches = branches.map(({ type, elsewhere, rows }) => ({
      token: type.token,
      name: isAnonymous(type) ? undefined : type.name,
      rows: elsewhere ? undefined : rows().map((child) => topicRow(context, child)),
    }));
  }
  return made;
}

function withDeprecation(context: ReleaseContext, text: string, deprecation?: Description): string {
  const message = textOf(context, deprecation);
  return text.includes(message) ? text : `${text} Deprecated: ${message}`.trim();
}

const plainWordsFor = memoize(({ languages }: ReleaseContext) =>
  memoize(({ nodes }: Description) => plainWords(nodes(), languages[0])),
);

function textOf(context: ReleaseContext, description: Description | undefined): string {
  return description ? plainWordsFor(context.unwatched ?? context)(description) : '';
}

function inputsOf(symbol: ApiSymbol): Set<Property> {
  const { methods = [], listInputs = [] } = symbol.kind === 'function' ? {} : symbol;
  return new Set([...[symbol, ...methods].flatMap(({ inputs }) => inputs), ...listInputs]);
}

function aliasesOf(symbol: ApiSymbol, provider: string): string[] | undefined {
  // No part of `pulumi:providers:consul` is its name.
  if (symbol.kind === 'provider' && symbol.token.includes(':')) return [symbol.token];
  if (symbol.name.startsWith(`${provider}_`)) return [symbol.name.slice(provider.length + 1)];
  // In Terraform, and so in what people remember, a function's data source has no `get`.
  if (symbol.kind === 'function') return /(?<=^get)\p{Lu}.*/u.exec(symbol.name)?.slice();
  const kind = symbol.kubernetes;
  return kind && [kind.plural ?? [], kind.shortNames ?? []].flat();
}

/** The values of an enum that has no name. */
function inlineValuesOf(type: TypeRef): string[] {
  return leavesOf(type)
    .flatMap((leaf) => leaf.constraints?.values ?? [])
    .filter((value) => typeof value === 'string')
    .filter(Boolean);
}
