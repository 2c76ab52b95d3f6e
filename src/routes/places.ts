// Where is this thing in that release? The build and the browser both ask here.
import { append } from '../model/maps.ts';

/** At the top of each release: a `Place` for each of its pages. */
export const placesFile = 'places.json';

/** A page, with what tells it apart from any other in any release. */
export interface Place {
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
export class PlaceFinder {
  readonly #sources: Map<string, Place>;
  /** By path and by name, in the order of the file. */
  readonly #targets = new Map<string, Place[]>();
  readonly #typesPages = new Map<string | undefined, Place[]>();

  constructor(from: Place[], to: Place[]) {
    this.#sources = new Map(from.map((place) => [place.path, place]));
    for (const place of to) {
      for (const key of keysOf(place)) append(this.#targets, key, place);
      if (place.types) append(this.#typesPages, place.parent, place);
    }
  }

  /** Nothing when the other release lacks the symbol, module or guide. */
  find({ path, anchor }: Position): Position | undefined {
    const place = this.#sources.get(path) ?? { path };
    const found = this.#findType(place, anchor);
    if (found) return found;
    const page = this.#findPage(place);
    return page && { path: page.path, anchor };
  }

  #findPage(place: Place): Place | undefined {
    const parent = this.#parentOf(place);
    const newParent = parent && this.#findPage(parent);
    const namesakes = keysOf(place).flatMap((key) => this.#targets.get(key) ?? []);
    // A page follows its symbol to another API version.
    const candidates = namesakes.filter((it) => !place.types || it.parent === newParent?.path);
    return (
      candidates.find((it) => place.isUnserved ?? !it.isUnserved) ??
      candidates[0] ??
      (place.types && newParent && this.#typesPages.get(newParent.path)?.[0]) ??
      newParent
    );
  }

  /** A type moves to another page when those before it grow, or when it gains a second user. */
  #findType(place: Place, anchor: string): Position | undefined {
    const holder = place.types ? place : this.#parentOf(place);
    const [type] = (holder?.types ?? [])
      .filter(([own]) => anchor === own || anchor.startsWith(`${stemOf(own)}.`))
      .sort(([left], [right]) => right.length - left.length);
    if (!holder || !type) return undefined;
    const [oldAnchor, token] = type;
    const owner = this.#parentOf(holder);
    const newOwner = owner && this.#findPage(owner);
    const searches: [Place[], (type: [string, string]) => boolean][] = [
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

  #parentOf({ parent }: Place): Place | undefined {
    return parent === undefined ? undefined : this.#sources.get(parent);
  }
}

/** A path is empty or ends with a slash, and a name starts with a word and a space. */
function keysOf({ path, names = [] }: Place): string[] {
  return [path, ...names];
}

/** What the anchors of a type's members start with. */
function stemOf(typeAnchor: string): string {
  return typeAnchor.replace(/:type$/, '');
}
