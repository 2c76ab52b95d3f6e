import type { Row } from '../../document/blocks.ts';
import { pageDocument } from '../../document/index.ts';
import { rowsIn } from '../../document/outline.ts';
import type { ReleaseContext } from '../../document/release-context.ts';
import { isAnonymous, isResource, leavesOf } from '../../model/lookup.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { ObjectType, TypeRef } from '../../model/types.ts';
import type { Member, SearchSubject } from '../../query/entry.ts';
import type { ModulePage, ReleasePage, SymbolPage, TypesPage } from '../../routes/release-pages.ts';
import { placeRows } from './members.ts';
import { shorten, textSections } from './plain-text.ts';
import { authoredSections } from './prose-sections.ts';
import type { Section, Topic } from './topic.ts';

interface Described {
  description?: string;
  deprecation?: string;
}

type Naming = Omit<SearchSubject, 'provider' | 'href'>;

/** Turns a release's documents into what is indexed. Whatever several share goes to the first. */
export class ReleaseTopics {
  readonly #context: ReleaseContext;
  readonly #provider: string;
  readonly #base: string;
  readonly #reached = new Set<ObjectType>();
  readonly #texts = new Map<string, string>();

  constructor(context: ReleaseContext, provider: string, base: string) {
    this.#context = context;
    this.#provider = provider;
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
    }
    for (const page of pages) if (page.kind === 'types') yield* this.#ofTypes(page);
  }

  #isSuperseded(symbol: ApiSymbol): boolean {
    return this.#context.routes.families.get(symbol)?.preferred !== symbol;
  }

  #ofSymbol(page: SymbolPage): Topic {
    const { symbol } = page;
    const { kind, name, module, token } = symbol;
    return this.#ofPage(page, {
      kind,
      name,
      module,
      token,
      spellings: Object.fromEntries(this.#context.otherSpellingsOf(symbol)),
      aliases: aliasesOf(symbol, this.#context.release.name),
      superseded: this.#isSuperseded(symbol) || undefined,
      deprecated: symbol.deprecation !== undefined || undefined,
    });
  }

  #ofModule(page: ModulePage): Topic {
    if (page.module) return this.#ofPage(page, { kind: 'module', name: page.module, module: '' });
    const name = this.#context.info.title;
    return this.#ofPage(page, { kind: 'overview', name, module: '', aliases: [this.#provider] });
  }

  #ofPage(page: ReleasePage, subject: Naming): Topic {
    const document = pageDocument(this.#context, page);
    const topic = this.#start(subject, document.href, authoredSections(document));
    const methods = page.kind === 'symbol' && isResource(page.symbol) ? page.symbol.methods : [];
    for (const { name, anchor } of document.blocks.filter((block) => block.kind === 'member')) {
      const method = methods.find((each) => each.name === name) ?? {};
      this.#add(topic, method, { kind: 'method', path: [name], anchor });
    }
    this.#addRows(topic, document.blocks.flatMap(rowsIn));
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
      const text = { anchor: block.anchor, title: '', text: this.#textOf(type) };
      const topic = this.#start(
        { kind: 'type', name, module, token },
        this.#context.routes.href(type),
        [text],
      );
      if (type.kind === 'enum' || !this.#reached.has(type)) {
        if (type.kind === 'object') this.#reached.add(type);
        this.#addRows(topic, rowsIn(block));
      }
      yield topic;
    }
  }

  #start(naming: Naming, href: string, sections: Section[]): Topic {
    const summary = shorten(sections[0]?.text ?? '');
    const subject = {
      ...naming,
      provider: this.#provider,
      href: href.slice(this.#base.length),
      summary,
    };
    return { subject, members: [], sections: sections.filter(({ text }) => text !== '') };
  }

  #addRows(topic: Topic, roots: Row[]): void {
    for (const { row, path, parentType, isRepeat } of placeRows(roots, this.#reached)) {
      const { member, anchor } = row;
      if (!('type' in member)) {
        this.#add(topic, member, { kind: 'value', path, anchor, alias: member.name });
        continue;
      }
      const type = parentType && !isAnonymous(parentType) ? parentType.name : undefined;
      const alias = member.csharpName;
      this.#add(topic, member, { kind: 'property', path, anchor, type, alias }, isRepeat);
      for (const value of isRepeat ? [] : inlineValuesOf(member.type)) {
        topic.members.push({ member: { kind: 'value', path: [...path, value], anchor }, isRepeat });
      }
    }
  }

  #add(topic: Topic, source: Described, facts: Member, isRepeat = false): void {
    const { kind, path, anchor = '' } = facts;
    const text = this.#textOf(source);
    const member: Member = {
      ...facts,
      anchor: anchor === path.join('.') ? undefined : anchor,
      deprecated: source.deprecation !== undefined || undefined,
      summary: shorten(text),
    };
    topic.members.push({ member, isRepeat });
    if (!isRepeat) topic.sections.push({ kind, anchor, title: path.at(-1) ?? '', text });
  }

  #textOf({ description = '' }: Described): string {
    let text = this.#texts.get(description);
    if (text === undefined) {
      text = textSections(description)
        .flatMap((section) => section.text || [])
        .join(' ');
      this.#texts.set(description, text);
    }
    return text;
  }
}

function aliasesOf(symbol: ApiSymbol, provider: string): string[] | undefined {
  if (symbol.name.startsWith(`${provider}_`)) return [symbol.name.slice(provider.length + 1)];
  const kind = isResource(symbol) ? symbol.kubernetes : undefined;
  return kind && [kind.plural ?? [], kind.shortNames ?? []].flat();
}

/** The values of an enum that has no name. */
function inlineValuesOf(type: TypeRef): string[] {
  return leavesOf(type)
    .flatMap((leaf) => leaf.constraints?.values ?? [])
    .filter((value) => typeof value === 'string')
    .filter(Boolean);
}
