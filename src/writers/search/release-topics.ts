import { isAnonymous, isResource, leavesOf } from '../../model/lookup.ts';
import type { ApiSymbol } from '../../model/symbol.ts';
import type { NamedType, ObjectType, TypeRef } from '../../model/types.ts';
import { PageAnchors } from '../../routes/page-anchors.ts';
import type { PropertyNode } from '../../routes/property-tree.ts';
import type { ModulePage, SymbolPage } from '../../routes/release-pages.ts';
import type { ReleaseContext } from '../../document/release-context.ts';
import type { Member, SearchSubject } from '../../query/entry.ts';
import { placeProperties } from './members.ts';
import { shorten, textSections } from './plain-text.ts';
import { descriptionSections } from './prose-sections.ts';
import type { Topic } from './topic.ts';

interface Described {
  description?: string;
  deprecation?: string;
}

/** Turns one release into what is indexed of it. Whatever several pages share goes to the first. */
export class ReleaseTopics {
  readonly #view: ReleaseContext;
  readonly #provider: string;
  readonly #base: string;
  readonly #reached = new Set<ObjectType>();
  readonly #texts = new Map<string, string>();

  constructor(view: ReleaseContext, provider: string, base: string) {
    this.#view = view;
    this.#provider = provider;
    this.#base = base;
  }

  *all(): Generator<Topic> {
    const { pages } = this.#view.routes;
    const turnOf = ({ symbol }: SymbolPage) =>
      (this.#isSuperseded(symbol) ? 2 : 0) + (/^(?:resource|component)$/.test(symbol.kind) ? 0 : 1);
    const symbols = pages.filter((page) => page.kind === 'symbol');
    for (const page of symbols.sort((a, b) => turnOf(a) - turnOf(b))) yield this.#ofSymbol(page);
    for (const page of pages) {
      if (page.kind === 'module' && !page.apiVersion) yield this.#ofModule(page);
    }
    for (const page of pages) {
      if (page.kind !== 'types' || page.types.every(isAnonymous)) continue;
      const anchors = new PageAnchors(this.#view.release, page);
      for (const type of page.types) if (!isAnonymous(type)) yield this.#ofType(type, anchors);
    }
  }

  #isSuperseded(symbol: ApiSymbol): boolean {
    return this.#view.routes.families.get(symbol)?.preferred !== symbol;
  }

  #ofSymbol(page: SymbolPage): Topic {
    const { symbol } = page;
    const { kind, name, module, token } = symbol;
    const { release, routes } = this.#view;
    const spellings = this.#view
      .spellEach((spelling) => spelling.symbolName(symbol))
      .filter(([, spelled]) => spelled !== name);
    const topic = this.#start(symbol, routes.pageHref(page), {
      kind,
      name,
      module,
      token,
      spellings: Object.fromEntries(spellings),
      aliases: aliasesOf(symbol, release.name),
      superseded: this.#isSuperseded(symbol) || undefined,
    });
    const anchors = new PageAnchors(release, page);
    for (const method of isResource(symbol) ? symbol.methods : []) {
      this.#add(topic, method, { kind: 'method', path: [method.name], anchor: anchors.of(method) });
    }
    this.#addProperties(topic, anchors.roots());
    return topic;
  }

  #ofModule(page: ModulePage): Topic {
    const { release, routes, subject } = this.#view;
    const href = routes.pageHref(page);
    if (page.module)
      return this.#start({}, href, { kind: 'module', name: page.module, module: '' });
    const topic = this.#start(release, href, {
      kind: 'overview',
      name: subject.title,
      module: '',
      aliases: [this.#provider],
    });
    this.#addProperties(topic, new PageAnchors(release, page).roots());
    return topic;
  }

  #ofType(type: NamedType, anchors: PageAnchors): Topic {
    const { name, module, token } = type;
    const href = this.#view.routes.href(type);
    const topic = this.#start({}, href, { kind: 'type', name, module, token });
    const text = this.#textOf(type);
    topic.subject.summary = shorten(text);
    if (text) topic.sections.push({ anchor: anchors.of(type) ?? '', title: '', text });
    if (type.kind === 'enum') {
      for (const member of type.members) {
        const [path, anchor] = [[String(member.value)], anchors.of(member)];
        this.#add(topic, member, { kind: 'value', path, anchor, alias: member.name });
      }
    } else if (!this.#reached.has(type)) {
      this.#reached.add(type);
      this.#addProperties(topic, anchors.rowsOf(type));
    }
    return topic;
  }

  #start(source: Described, href: string, facts: Omit<SearchSubject, 'provider' | 'href'>): Topic {
    const sections = descriptionSections(source.description ?? '');
    const subject: SearchSubject = {
      ...facts,
      provider: this.#provider,
      href: href.slice(this.#base.length),
      deprecated: source.deprecation !== undefined || undefined,
      summary: shorten(sections[0]?.text ?? ''),
    };
    return { subject, members: [], sections: sections.filter(({ text }) => text !== '') };
  }

  #addProperties(topic: Topic, roots: PropertyNode[]): void {
    for (const placed of placeProperties(this.#view.release, roots, this.#reached)) {
      const { property, path, anchor, parentType, isRepeat } = placed;
      const type = parentType && !isAnonymous(parentType) ? parentType.name : undefined;
      const alias = property.csharpName;
      this.#add(topic, property, { kind: 'property', path, anchor, type, alias }, isRepeat);
      for (const value of isRepeat ? [] : inlineValuesOf(property.type)) {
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
