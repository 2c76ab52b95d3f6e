// Where is this thing in that release? The build and the browser both ask here.
import { append } from '../model/maps.ts';

/** At the top of each release: a `PageIdentity` for each of its pages. */
export const identitiesFile = 'places.json';

/** A page, with what tells it apart from any other in any release. */
export interface PageIdentity {
  /** Below its release. */
  path: string;
  /** What its symbol is known by, the most exact first. */
  names?: string[];
  /** The path of the page that stands in for it. */
  parent?: string;
  /** The anchor and token of each type on it. */
  types?: [anchor: string, token: string][];
  isUnserved?: true;
}

/** A page below its release, and an anchor on it that may be empty. */
export interface Position {
  path: string;
  anchor: string;
}

/** Follows positions from one release to another. */
export class CounterpartFinder {
  readonly #sources: Map<string, PageIdentity>;
  /** By path and by name, in the order of the file. */
  readonly #targets = new Map<string, PageIdentity[]>();
  readonly #typesPages = new Map<string | undefined, PageIdentity[]>();

  constructor(from: PageIdentity[], to: PageIdentity[]) {
    this.#sources = new Map(from.map((page) => [page.path, page]));
    for (const page of to) {
      for (const key of keysOf(page)) append(this.#targets, key, page);
      if (page.types) append(this.#typesPages, page.parent, page);
    }
  }

  /** Nothing when the other release lacks the symbol, module or guide. */
  find({ path, anchor }: Position): Position | undefined {
    const page = this.#sources.get(path) ?? { path };
    const found = this.#findType(page, anchor);
    if (found) return found;
    const counterpart = this.#findPage(page);
    return counterpart && { path: counterpart.path, anchor };
  }

  #findPage(page: PageIdentity): PageIdentity | undefined {
    const parent = this.#parentOf(page);
    const newParent = parent && this.#findPage(parent);
    const namesakes = keysOf(page).flatMap((key) => this.#targets.get(key) ?? []);
    // A page follows its symbol to another API version.
    const candidates = namesakes.filter((it) => !page.types || it.parent === newParent?.path);
    return (
      candidates.find((it) => page.isUnserved ?? !it.isUnserved) ??
      candidates[0] ??
      (page.types && newParent && this.#typesPages.get(newParent.path)?.[0]) ??
      newParent
    );
  }

  /** A type moves to another page when those before it grow, or when it gains a second user. */
  #findType(page: PageIdentity, anchor: string): Position | undefined {
    const holder = page.types ? page : this.#parentOf(page);
    const [type] = (holder?.types ?? [])
      .filter(([own]) => anchor === own || anchor.startsWith(`${stemOf(own)}.`))
      .sort(([left], [right]) => right.length - left.length);
    if (!holder || !type) return undefined;
    const [oldAnchor, token] = type;
    const owner = this.#parentOf(holder);
    const newOwner = owner && this.#findPage(owner);
    const searches: [PageIdentity[], (type: [string, string]) => boolean][] = [
      [this.#typesPages.get(newOwner?.path) ?? [], ([own]) => own === oldAnchor],
      [[...this.#typesPages.values()].flat(), ([, own]) => own === token],
    ];
    for (const [pages, isMeant] of searches) {
      for (const { path, types } of pages) {
        const [own] = types?.find(isMeant) ?? [];
        if (own === undefined) continue;
        const member = stemOf(own) + anchor.slice(stemOf(oldAnchor).length);
        return { path, anchor: anchor === oldAnchor ? own : member };
      }
    }
    // An anonymous type is a row of its symbol's page while that has room.
    const isAnonymous = oldAnchor !== stemOf(oldAnchor);
    return isAnonymous && newOwner ? { path: newOwner.path, anchor: stemOf(anchor) } : undefined;
  }

  #parentOf({ parent }: PageIdentity): PageIdentity | undefined {
    return parent === undefined ? undefined : this.#sources.get(parent);
  }
}

/** A path is empty or ends with a slash, and a name starts with a word and a space. */
function keysOf({ path, names = [] }: PageIdentity): string[] {
  return [path, ...names];
}

/** What the anchors of a type's members start with. */
function stemOf(typeAnchor: string): string {
  return typeAnchor.replace(/:type$/, '');
}
