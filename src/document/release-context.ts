import { LRUCache } from 'lru-cache';
import { spellingsFor } from '../languages/index.ts';
import type { Spelling } from '../languages/spelling.ts';
import { coreRefOf, coreTypeUrl } from '../model/core-types.ts';
import { groupByValue, type LanguageId, type Spelled } from '../model/language.ts';
import { indexOf, isAnonymous, isSymbol } from '../model/lookup.ts';
import { lazy } from '../model/maps.ts';
import type { Warn } from '../model/problem.ts';
import type { Property } from '../model/property.ts';
import { QuestionKinds } from '../model/questions.ts';
import type { Member, Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { type SideList, sidesOf } from '../model/type-uses.ts';
import type { ExternalRef, NamedType, TypeRef } from '../model/types.ts';
import { type Shared, watchOf } from '../model/watch.ts';
import { AuthoredLinks } from '../routes/authored-links.ts';
import type { ReferenceClaims } from '../routes/reference-pages/claims.ts';
import { ReferenceTargets } from '../routes/reference-pages/targets.ts';
import {
  hrefOfLocator,
  hrefsBelowLocator,
  type Locator,
  locatorOf,
  stepsFrom,
} from '../routes/locators.ts';
import type { ReleasePage } from '../routes/page-kinds.ts';
import { ReleaseRoutes } from '../routes/release-routes.ts';
import { RepositoryLinks } from '../routes/repository-links.ts';
import type { RowHead } from './blocks.ts';
import type { History } from './history.ts';
import type { Template } from './templates/template.ts';
import type { Description } from './text.ts';

/** What a release's pages need to know of the site around them. */
export interface ReleaseInfo {
  /** The provider's title. */
  title: string;
  version: string;
  /** What links to its files have for the tag or commit. Without this, the release's own. */
  ref?: string;
  /** The URL that the release's links start with. */
  root: string;
  providerRoot: string;
  /** Where other providers on the site document what this release refers to, by `externalKey`. */
  externalLinks?: [key: string, href: string][];
  referenceClaims?: ReferenceClaims;
  /** The URL of the release's logo. */
  logo?: string;
  /** The base of the site that holds its pictures. Without one they are links. */
  picturesBase?: string;
}

export interface ReleaseOptions {
  /** Up to this release. The first has none. */
  history?: History;
  /** Takes the faults of descriptions. Only the release's own pages report them. */
  warn?: Warn;
  /** Further languages of the page, such as a later release's. The release's first stands in for them. */
  offered?: LanguageId[];
  /** Spell in this one of the release's languages alone. */
  only?: LanguageId;
  /** The release's pages, if they have been planned before. */
  pages?: ReleasePage[];
  /** Set where JSON Schemas are published beside the pages. Empty when the host is unknown. */
  schemaOrigin?: string;
  /** The author's pages that fit this release, by their paths. */
  templates?: Map<string, Template>;
}

export function externalKey(ref: Pick<ExternalRef, 'provider' | 'target' | 'token'>): string {
  return `${ref.provider} ${ref.target} ${ref.token}`;
}

/** Enough for the pages of one symbol, which repeat each other's rows the most. */
const rememberedRows = 5000;

/** Noted for a page that reads routes, links or history itself, and so may depend on anything. */
export const everythingQuestion = 'everything';

/** What the contexts of all a release's pages have in common. */
function commonTo(
  release: Release,
  info: ReleaseInfo,
  options: ReleaseOptions,
  languages: LanguageId[],
) {
  const routes = lazy(() => new ReleaseRoutes(release, info.root, options.pages));
  const { referenceClaims: claims } = info;
  const heads = () => new LRUCache<Property, Shared<RowHead>>({ max: rememberedRows });
  return {
    options,
    routes,
    externalLinks: new Map(info.externalLinks),
    authoredLinks: lazy(() => new AuthoredLinks(routes(), languages)),
    repositoryLinks: lazy(() => new RepositoryLinks(release, info.ref)),
    referenceTargets: lazy(() => claims && new ReferenceTargets(release, claims)),
    descriptions: new LRUCache<string, Description>({ max: 2 * rememberedRows }),
    rowHeads: { input: heads(), output: heads(), state: heads() },
    primitiveTypes: new Map<string, Shared<RowHead['type']>>(),
  };
}

/** What all pages of a release share. */
export class ReleaseContext {
  readonly release: Release;
  readonly info: ReleaseInfo;
  readonly warn?: Warn;
  readonly schemaOrigin?: string;
  readonly spellings: Spelling[];
  readonly languages: LanguageId[];
  /** In the context of one page, whose `release` is watched: the release's own context. */
  readonly unwatched?: ReleaseContext;
  readonly #common: ReturnType<typeof commonTo>;

  constructor(
    release: Release,
    info: ReleaseInfo,
    options: ReleaseOptions = {},
    unwatched?: ReleaseContext,
  ) {
    this.release = release;
    this.info = info;
    this.unwatched = unwatched;
    this.warn = options.warn;
    this.schemaOrigin = options.schemaOrigin;
    const own = spellingsFor(release).filter(
      ({ language }) => language === (options.only ?? language),
    );
    this.spellings = withStandIns(own, options.offered ?? []);
    this.languages = this.spellings.map((spelling) => spelling.language);
    this.#common = unwatched ? unwatched.#common : commonTo(release, info, options, this.languages);
  }

  /** A page that reads these outside a question of `contextQuestions` is made anew for any change. */
  get #everything() {
    watchOf(this.release)?.asked.note(everythingQuestion);
    return this.#common;
  }

  get options(): ReleaseOptions {
    return this.#everything.options;
  }

  get history(): History | undefined {
    return this.options.history;
  }

  get routes(): ReleaseRoutes {
    return this.#everything.routes();
  }

  get authoredLinks(): AuthoredLinks {
    return this.#everything.authoredLinks();
  }

  get repositoryLinks(): RepositoryLinks {
    return this.#everything.repositoryLinks();
  }

  get referenceTargets(): ReferenceTargets | undefined {
    return this.#everything.referenceTargets();
  }

  /** Those that depend on no page, by their text. Over half of a provider's descriptions are repeats. */
  get descriptions() {
    return this.#common.descriptions;
  }

  /** A type's rows stand on the page of each symbol that uses it, and on its own. */
  get rowHeads() {
    return this.#common.rowHeads;
  }

  get primitiveTypes() {
    return this.#common.primitiveTypes;
  }

  spellEach<Value>(write: (spelling: Spelling) => Value): [LanguageId, Value][] {
    return this.spellings.map((spelling) => [spelling.language, write(spelling)]);
  }

  spell<Value>(write: (spelling: Spelling) => Value): Spelled<Value> {
    return groupByValue(this.spellEach(write));
  }

  /** The name of a symbol, or of a type on the side where programs meet it first. */
  nameIn(spelling: Spelling, member: Member): string {
    return isSymbol(member)
      ? spelling.symbolName(member)
      : spelling.typeName(member, this.sidesOf(member)[0]);
  }

  nameOf(member: Member): Spelled {
    return this.spell((spelling) => this.nameIn(spelling, member));
  }

  /** The languages that write a symbol's name differently from its source. */
  otherSpellingsOf(symbol: ApiSymbol): [LanguageId, string][] {
    const spelled = this.spellEach((spelling) => spelling.symbolName(symbol));
    return spelled.filter(([, name]) => name !== symbol.name);
  }

  /** Where the type or resource that a reference names is documented, if that is known. */
  hrefOf(ref: TypeRef): string | undefined {
    if (ref.kind === 'external') return this.#common.externalLinks.get(externalKey(ref));
    if (ref.kind !== 'named' && ref.kind !== 'resource') return undefined;
    const { types, resources } = indexOf(this.release);
    const target = (ref.kind === 'named' ? types : resources).get(ref.token);
    const core = target && !isSymbol(target) ? coreRefOf(target) : undefined;
    if (core) return this.hrefOf(core) ?? coreTypeUrl(core.token);
    return target && (isSymbol(target) || !isAnonymous(target)) ? this.href(target) : undefined;
  }

  pageHref(page: ReleasePage): string {
    return this.info.root + page.path;
  }

  /** Where a symbol or type is documented, or the row that a path leads to. Of a type, a top row. */
  href(member: Member, path: Property[] = []): string {
    const href = hrefAt(this, locatorOf(this.release, member, path));
    return (
      href ??
      (isSymbol(member) ? this.routes.pathHref(member, path) : this.routes.href(member, path[0]))
    );
  }

  /** As `href`, for each row right below a path. One question is cheaper than one for each. */
  hrefsBelow(member: Member, path: Property[]): (row: Property) => string {
    const hrefs = hrefsAt(this, locatorOf(this.release, member, path));
    const rows = stepsFrom(this.release, member, path.at(-1));
    return (row) => hrefs[rows.indexOf(row)] ?? this.href(member, [...path, row]);
  }

  sidesOf(type: NamedType): SideList {
    return sidesOf(this.release, type);
  }
}

/** What a page may ask about its release's routes, links, history and templates. */
export const contextQuestions = new QuestionKinds(({ unwatched, release }: ReleaseContext) => {
  const asked = watchOf(release)?.asked;
  return unwatched && asked && { unwatched, asked };
});

/** A question about a page, which goes by its path. */
export function pageQuestion<Answer>(
  kind: string,
  answer: (context: ReleaseContext, route: ReleasePage, about: string) => Answer,
) {
  const ask = contextQuestions.define(kind, (context, [path, about]: [string, string]) => {
    const route = context.routes.pageAt(path);
    return route && answer(context, route, about);
  });
  return (context: ReleaseContext, route: ReleasePage, about = '') =>
    ask(context, [route.path, about]) as Answer;
}

const hrefAt = contextQuestions.define('href', ({ routes }, locator: Locator) =>
  hrefOfLocator(routes, locator),
);

const hrefsAt = contextQuestions.define('hrefs below', ({ routes }, locator: Locator) =>
  hrefsBelowLocator(routes, locator),
);

function withStandIns(own: Spelling[], offered: LanguageId[]): Spelling[] {
  const [first] = own;
  const lacking = offered.filter((id) => own.every(({ language }) => language !== id));
  return first ? [...own, ...lacking.map((language) => ({ ...first, language }))] : own;
}
