import { compareApiVersions, familiesOf, type SymbolFamily } from '../ecosystems/api-version.ts';
import { indexOf, objectTypesIn } from '../model/lookup.ts';
import { append, ensure, lazy, memoize } from '../model/maps.ts';
import type { Property } from '../model/property.ts';
import type { Article, Release } from '../model/release.ts';
import type { ApiSymbol, Method } from '../model/symbol.ts';
import { findTypeUses } from '../model/type-uses.ts';
import type { EnumMember, ExternalRef, NamedType } from '../model/types.ts';
import { withAnchor } from './names.ts';
import { PageAnchors } from './page-anchors.ts';
import { parentModule, planPages } from './release-pages.ts';
import type { ModulePage, PageAbove, ReleasePage, TypesPage } from './page-kinds.ts';

/** The sidebar's data, which all of a release's pages share. */
export const navigationPath = 'navigation.json';

/** A string is the name of a module. */
type Documented = string | Article | ApiSymbol | NamedType;

// These take long and do not depend on the root, so all routes of a release share them.
const typeUsesOf = memoize(findTypeUses);
export const pagesOf = memoize((release: Release) =>
  planPages(release, familiesOf(release), typeUsesOf(release)),
);

/** Every URL and anchor of one release. */
export class ReleaseRoutes {
  readonly pages: ReleasePage[];
  readonly typeUses = () => typeUsesOf(this.release);
  readonly families: Map<ApiSymbol, SymbolFamily>;
  readonly release: Release;
  /** The release's URL path, base included, with a slash at both ends. */
  readonly root: string;
  readonly #homes = new Map<Documented, ReleasePage>();
  readonly #modules: ModulePage[];
  /** The modules that have API versions. */
  readonly #services: Set<string>;
  readonly #typesPages = new Map<ReleasePage | PageAbove, TypesPage[]>();
  readonly #apiChanges = new Map<ApiSymbol, ReleasePage>();
  readonly #continuations = new Map<ReleasePage, ReleasePage[]>();
  readonly #byPath = lazy(() => new Map(this.pages.map((page) => [page.path, page])));
  readonly #linkAnchors = new Map<ReleasePage, PageAnchors>();

  /** `pages` are those of earlier routes of the same release, as planning them takes time. */
  constructor(release: Release, root: string, pages?: ReleasePage[]) {
    this.release = release;
    this.root = root;
    this.families = familiesOf(release);
    this.pages = pages ?? pagesOf(release);
    this.#modules = this.pages.filter((page) => page.kind === 'module');
    this.#services = new Set(
      this.#modules.flatMap((page) => (page.apiVersion ? parentModule(page.module) : [])),
    );
    for (const page of this.pages) {
      if (page.kind === 'module') this.#homes.set(page.module, page);
      else if (page.kind === 'symbol') this.#homes.set(page.symbol, page);
      else if (page.kind === 'article') this.#homes.set(page.article, page);
      else if (page.kind === 'apiChanges') this.#apiChanges.set(page.parent.symbol, page);
      else if (page.kind === 'continuation') append(this.#continuations, page.parent, page);
      else if (page.kind === 'types') {
        for (const type of page.types) this.#homes.set(type, page);
        this.#typesPages.set(page.parent, page.series);
      }
    }
  }

  pageHref(page: ReleasePage): string {
    return this.root + page.path;
  }

  pageAt(path: string): ReleasePage | undefined {
    return this.#byPath().get(path);
  }

  /** The one place where a module (by name), article, symbol or type is documented, or its member. */
  href(target: Documented, member?: Property | Method): string {
    const page = this.homeOf(target);
    const anchored = member ?? (page.kind === 'types' ? (target as NamedType) : undefined);
    const anchor = anchored && this.anchorsOf(page).of(anchored);
    const href = this.pageHref(member && 'type' in member ? this.partWith(page, member) : page);
    return anchor === undefined ? href : withAnchor(href, anchor);
  }

  continuationsOf(page: ReleasePage): ReleasePage[] {
    return this.#continuations.get(page) ?? [];
  }

  /** The page itself, or the continuation that holds one of its top rows. */
  partWith(page: ReleasePage, member: Property | EnumMember): ReleasePage {
    const continuations = this.#continuations.get(page);
    return continuations?.[this.anchorsOf(page).parts().of(member) - 1] ?? page;
  }

  /** The row at the end of a path: on the symbol's page if that has room, else on its type's. */
  pathHref(symbol: ApiSymbol, path: Property[]): string {
    const [parent, last] = [path.at(-2), path.at(-1)];
    if (!parent || !last) return this.href(symbol, last);
    const page = this.homeOf(symbol);
    const anchor = this.anchorsOf(page).ofPath(path);
    if (anchor !== undefined)
      return withAnchor(this.pageHref(this.partWith(page, path[0] ?? last)), anchor);
    const types = objectTypesIn(this.release, parent.type);
    return this.href(types.find(({ properties }) => properties.includes(last)) ?? symbol, last);
  }

  /** Where this release documents what another provider refers to, if it has it. */
  hrefOfExternal({ target, token }: Pick<ExternalRef, 'target' | 'token'>): string | undefined {
    const { types, resources } = indexOf(this.release);
    const member = (target === 'type' ? types : resources).get(token);
    return member && this.href(member);
  }

  /** Absent for the preferred API version, which the others are compared with. */
  apiChangesHref(symbol: ApiSymbol): string | undefined {
    const page = this.#apiChanges.get(symbol);
    return page && this.pageHref(page);
  }

  modules(): ModulePage[] {
    return this.#modules;
  }

  /** Those at any depth that hold something themselves, or in an API version. */
  modulesBelow({ module }: ModulePage): ModulePage[] {
    return this.modules().filter(
      (page) =>
        page.module !== module &&
        !page.apiVersion &&
        (module === '' || page.module.startsWith(`${module}/`)) &&
        (page.symbols.length > 0 || this.#typesPages.has(page) || this.#services.has(page.module)),
    );
  }

  /** In priority order. */
  apiVersionsOf({ module }: ModulePage): ModulePage[] {
    return this.#modules
      .filter((page) => page.apiVersion && parentModule(page.module) === module)
      .sort((left, right) => compareApiVersions(left.apiVersion, right.apiVersion));
  }

  typesPagesOf(page: ReleasePage): TypesPage[] {
    return this.#typesPages.get(page) ?? [];
  }

  parentOf({ parent }: { parent: { path: string } }): ReleasePage {
    return this.pageAt(parent.path) as ReleasePage;
  }

  /** The pages above this one, the overview first. */
  ancestorsOf(page: ReleasePage): ReleasePage[] {
    if (page.path === '') return [];
    // The list of guides follows the overview.
    if (page.kind === 'article') return [this.homeOf(''), ...this.pages.slice(1, 2)];
    const parent =
      'parent' in page
        ? this.parentOf(page)
        : this.homeOf(page.kind === 'symbol' ? page.symbol.module : parentModule(page.module));
    return [...this.ancestorsOf(parent), parent];
  }

  /** False for an anonymous type that is shown only on its symbol's page. */
  has(target: Documented): boolean {
    return this.#homes.has(target);
  }

  homeOf(target: Documented): ReleasePage {
    const page = this.#homes.get(target);
    if (!page) throw new Error(`${JSON.stringify(target)} is no member of ${this.release.name}`);
    return page;
  }

  /** Kept, as many links lead to the same page. */
  anchorsOf(page: ReleasePage): PageAnchors {
    return ensure(this.#linkAnchors, page, () => new PageAnchors(this.release, page));
  }
}
