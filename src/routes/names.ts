const maxSegmentLength = 120;

/** A name as one path segment that means the same in a URL and on every file system. */
export function toSegment(name: string): string {
  const safe = name
    .slice(0, maxSegmentLength)
    // A dot at either end hides or climbs, and `index.html` is every folder's own page.
    .replace(/^\.|\.$|\.(?=(?:html|json|mdx?)$)|[^\w.+-]/giu, escapeCharacter);
  return safe.slice(0, maxSegmentLength).replace(/\.$/, '_') || '_';
}

function escapeCharacter(character: string): string {
  return character === ' ' ? '-' : `_${(character.codePointAt(0) ?? 0).toString(16)}`;
}

/** A name as part of an element's id, which may hold anything but white space. */
export function toAnchorPart(name: string): string {
  return name.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '_') || '_';
}

export function withAnchor(href: string, anchor: string): string {
  if (/^[\w.:-]*$/.test(anchor)) return `${href}#${anchor}`;
  return `${href}#${encodeURI(anchor).replaceAll('#', '%23')}`;
}

/** Hands out each name once; later takers get a numbered one. */
export class Claims {
  readonly #takers = new Map<string, number>();
  readonly #separator: string;
  readonly #fold: (name: string) => string;

  /** Paths that differ only in case are one file on macOS and Windows. */
  static ofPaths(reserved: string[] = []): Claims {
    return new Claims('-', (path) => path.toLowerCase(), reserved);
  }

  static ofAnchors(reserved: string[] = []): Claims {
    return new Claims(':', (anchor) => anchor, reserved);
  }

  private constructor(separator: string, fold: (name: string) => string, reserved: string[]) {
    this.#separator = separator;
    this.#fold = fold;
    for (const name of reserved) this.claim(name);
  }

  has(name: string): boolean {
    return this.#takers.has(this.#fold(name));
  }

  claim(name: string): string {
    const earlier = this.#takers.get(this.#fold(name)) ?? 0;
    this.#takers.set(this.#fold(name), earlier + 1);
    return earlier === 0 ? name : this.claim(`${name}${this.#separator}${earlier + 1}`);
  }
}

export function isWebUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** On an overview: the name of the page that the reader wanted, which this release lacks. */
export const missingParameter = 'missing';

/** On an overview: the address, below the provider, of a page to find in this release. */
export const fromParameter = 'from';

/** Opens an anchor that is only a name, which may be that of a property at any depth. */
export const anyDepthMark = '*.';
