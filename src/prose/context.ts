import type { LanguageId } from '../model/language.ts';

/** What a `ref` shortcode points at. */
export interface Reference {
  /** Set when the target lies in another provider. */
  provider?: string;
  kind: 'resource' | 'function' | 'type';
  token: string;
  property?: { name: string; side: 'input' | 'output' };
}

export interface ResolvedReference {
  href?: string;
  /** The target's name in each language of the page. */
  names: [LanguageId, string][];
}

/** What a description needs to know about the site around it. */
export interface ProseContext {
  /** The languages on offer. The first is shown until the reader chooses. */
  languages: LanguageId[];
  /** The author has chosen `languages`, so tabs in others are left out. */
  isNarrowed?: boolean;
  /**
   * The source calls the description plain text. Its backslashes, double underscores and line ends
   * then mean themselves. Backticks, links and lists are still read, as authors do write them.
   */
  isPlainText?: boolean;
  resolveReference(reference: Reference): ResolvedReference | undefined;
  /**
   * Where a link without a scheme (`#nestedblock--rule`, `../r/service.md`) leads on this site.
   * Its text stays plain when there is no such place.
   */
  resolveLink(url: string): string | undefined;
  /** Where a link to an absolute URL leads. Nothing when that is where the link itself stands. */
  followAddress?(url: string): string | undefined;
  /** Where the site has its copy of an image. Any other image becomes a link. */
  resolveImage?(url: string): string | undefined;
  warn(message: string): void;
}

/** For text that is read apart from any page: nothing resolves, and nothing is reported. */
export const withoutSite: ProseContext = {
  languages: [],
  resolveReference: () => undefined,
  resolveLink: () => undefined,
  warn: () => undefined,
};
