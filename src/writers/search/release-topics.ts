import type { Row } from '../../document/blocks.ts';
import { pageDocument } from '../../document/index.ts';
import { rowsIn } from '../../document/outline.ts';
import type { ReleaseContext } from '../../document/release-context.ts';
import { authoredSections, plainWords, type Section } from '../../document/sections.ts';
import type { Description } from '../../document/text.ts';
import { isAnonymous, leavesOf } from '../../model/lookup.ts';
import { memoize } from '../../model/maps.ts';
import type { Property } from '../../model/property.ts';
import { textsIn } from '../../model/sections.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { ObjectType, TypeRef } from '../../model/types.ts';
import { holdsSettings, type Member, type SearchSubject } from '../../query/entry.ts';
import type { ModulePage, ReleasePage, SymbolPage, TypesPage } from '../../routes/page-kinds.ts';
import { placeRows } from './members.ts';
import { providerIdOf, summaryFrom, type Topic } from './topic.ts';
import { variablesIn } from './variables.ts';

type Naming = Omit<SearchSubject, 'provider' | 'href'>;

/** Turns a release's documents into what is indexed. Whatever several share goes to the first. */
export class ReleaseTopics {
  readonly #context: ReleaseContext;
  readonly #provider: string;
  readonly #base: string;
  readonly #reached = new Set<ObjectType>();
  readonly #words = memoize(({ nodes }: Description) =>
    plainWords(nodes(), this.#context.languages[0]),
  );

  constructor(context: ReleaseContext, base: string) {
    this.#context = context;
    this.#provider = providerIdOf(context.info, base);
    this.#base = base;
  }

  *all(): Generator<Topic> {
    const { pages } = this.#context.routes;
    const turnOf = ({ symbol }: SymbolPage) =>
      (this.#isSuperseded(symbol) ? 2 : 0) + (/^(?:resource|component)$/.test(symbol.kind) ? 0 : 1);
    const symbols = pages.filter((page) => page.kind === 'symbol');
    for (const page of symbols.sort((a, b) => turnOf(a) - turnOf(b))) yield this.#ofSymbol(page);
    for (const page of pages) {
      if (page.kind === 'module' && !page.apiVersion) yield this.#ofModule(page);
      if (page.kind === 'article')
        yield this.#ofPage(page, {
          kind: 'guide',
          name: page.article.title,
          module: '',
          aliases: page.path.split('/').slice(-2, -1),
        });
    }
    for (const page of pages) if (page.kind === 'types') yield* this.#ofTypes(page);
  }

  ofSymbols(paths: Set<string>): Topic[] {
    const pages = this.#context.routes.pages.filter(({ path }) => paths.has(path));
    return pages.filter((page) => page.kind === 'symbol').map((page) => this.#ofSymbol(page));
  }

  #isSuperseded(symbol: ApiSymbol): boolean {
    return this.#context.routes.families.get(symbol)?.preferred !== symbol;
  }

  #ofSymbol(page: SymbolPage): Topic {
    const { symbol } = page;
    const { kind, name, module, token } = symbol;
    const topic = this.#ofPage(page, {
      kind,
      name,
      module,
      token,
      spellings: Object.fromEntries(this.#context.otherSpellingsOf(symbol)),
      aliases: aliasesOf(symbol, this.#context.release.name),
      superseded: this.#isSuperseded(symbol) || undefined,
      deprecated: symbol.deprecation !== undefined || undefined,
    });
    return { ...topic, category: symbol.category };
  }

  #ofModule(page: ModulePage): Topic {
    if (page.module) return this.#ofPage(page, { kind: 'module', name: page.module, module: '' });
    const name = this.#context.info.title;
    return this.#ofPage(page, { kind: 'overview', name, module: '', aliases: [this.#provider] });
  }

  #ofPage(page: ReleasePage, subject: Naming): Topic {
    const document = pageDocument(this.#context, page);
    const topic = this.#start(
      subject,
      document.href,
      authoredSections(document.blocks, document.languages[0]),
      document.lead.find((block) => block.kind === 'description')?.text,
    );
    for (const method of document.blocks.filter((block) => block.kind === 'member')) {
      const { name, anchor, authored, badges, deprecation } = method;
      const deprecated = badges.some(({ tone }) => tone === 'deprecated');
      const text = authoredSections(authored, document.languages[0])
        .map((part) => part.text)
        .join(' ');
      const facts = { path: [name], anchor, deprecated: deprecated || undefined };
      this.#add(topic, { kind: 'method', ...facts }, { text, deprecation });
    }
    const rows = [...document.blocks.flatMap(rowsIn), ...this.#laterRows(page)];
    this.#addRows(topic, rows, page.kind === 'symbol' ? inputsOf(page.symbol) : undefined);
    if (holdsSettings(topic.subject))
      topic.variables = textsIn(this.#context.release).flatMap(variablesIn);
    return topic;
  }

  *#ofTypes(page: TypesPage): Generator<Topic> {
    const members = pageDocument(this.#context, page).blocks.filter(
      (block) => block.kind === 'member',
    );
    for (const [at, type] of page.types.entries()) {
      const block = members[at];
      if (!block || isAnonymous(type)) continue;
      const { name, module, token } = type;
      const description = block.authored.find((each) => each.kind === 'description')?.text;
      const text = { anchor: block.anchor, title: '', text: this.#textOf(description) };
      const topic = this.#start(
        { kind: 'type', name, module, token },
        this.#context.routes.href(type),
        [text],
        block.deprecation,
      );
      if (type.kind === 'enum' || !this.#reached.has(type)) {
        if (type.kind === 'object') this.#reached.add(type);
        this.#addRows(topic, [...rowsIn(block), ...this.#laterRows(page)]);
      }
      yield topic;
    }
  }

  /** A result leads to the first part, which forwards its anchor. */
  #laterRows(page: ReleasePage): Row[] {
    return this.#context.routes
      .continuationsOf(page)
      .flatMap((part) => pageDocument(this.#context, part).blocks.flatMap(rowsIn));
  }

  #start(
    naming: Naming,
    href: string,
    [top, ...rest]: Section[],
    deprecation?: Description,
  ): Topic {
    const text = this.#withDeprecation(top?.text, deprecation);
    const sections = [{ anchor: '', title: '', ...top, text }, ...rest];
    const summary = summaryFrom(text);
    const place = { provider: this.#provider, href: href.slice(this.#base.length) };
    const subject = { ...naming, ...place, summary };
    return { subject, members: [], sections: sections.filter(({ text }) => text !== '') };
  }

  #addRows(topic: Topic, roots: Row[], inputs?: Set<Property>): void {
    for (const { row, path, parentType, isRepeat, ...place } of placeRows(
      roots,
      this.#reached,
      inputs,
    )) {
      const isOutput = place.isOutput || undefined;
      const { member, anchor } = row;
      const shared = { path, anchor, deprecated: member.deprecation !== undefined || undefined };
      const words = { text: this.#textOf(row.description), deprecation: row.deprecation };
      if (!('type' in member)) {
        this.#add(topic, { kind: 'value', ...shared, alias: member.name }, words);
        continue;
      }
      const type = parentType && !isAnonymous(parentType) ? parentType.name : undefined;
      const alias = member.csharpName;
      const variables = holdsSettings(topic.subject)
        ? [...new Set([...(member.environment ?? []), ...variablesIn(words.text)])]
        : undefined;
      this.#add(
        topic,
        { kind: 'property', ...shared, type, alias, isOutput },
        { ...words, variables },
        isRepeat,
      );
      for (const value of isRepeat ? [] : inlineValuesOf(member.type)) {
        topic.members.push({
          member: { kind: 'value', path: [...path, value], anchor, isOutput },
          isRepeat,
        });
      }
    }
  }

  #add(
    topic: Topic,
    facts: Member,
    words: { text: string; deprecation?: Description; variables?: string[] },
    isRepeat = false,
  ): void {
    const text = this.#withDeprecation(words.text, words.deprecation);
    const { kind, path, anchor = '' } = facts;
    const member: Member = {
      ...facts,
      anchor: anchor === path.join('.') ? undefined : anchor,
      summary: summaryFrom(text),
    };
    topic.members.push({ member, isRepeat, variables: words.variables });
    if (!isRepeat) topic.sections.push({ kind, anchor, title: path.at(-1) ?? '', text });
  }

  #withDeprecation(text = '', deprecation?: Description): string {
    const message = this.#textOf(deprecation);
    return text.includes(message) ? text : `${text} Deprecated: ${message}`.trim();
  }

  #textOf(description: Description | undefined): string {
    return description ? this.#words(description) : '';
  }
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
