import { percentDecoded } from '../../model/text.ts';

/** What the configuration says about a provider's Reference Page URLs. */
export interface ReferenceClaims {
  /** Every URL below one of these is answered by this site. */
  prefixes: string[];
  /** A URL, whole or relative to the first prefix, and the symbol or property that it means. */
  overrides: [url: string, target: string][];
}

/** A claimed prefix below the site's base, with no slash at either end, and its provider's folder. */
export interface ClaimedFolder {
  path: string;
  provider: string;
}

/** A claimed URL without what a static host ignores. Both parts are decoded. */
export interface ReferenceAddress {
  /** The path, with no slash at either end. */
  page: string;
  fragment: string;
}

export function claimedAddress(url: string, prefixes: string[]): ReferenceAddress | undefined {
  if (!URL.canParse(url)) return undefined;
  const { host, pathname, hash } = new URL(url);
  const page = pageOfPath(pathname);
  const isClaimed = prefixes.some((text) => {
    const prefix = new URL(text);
    return prefix.host === host && pathBelow(pageOfPath(prefix.pathname), page) !== undefined;
  });
  return isClaimed ? { page, fragment: percentDecoded(hash.slice(1)) } : undefined;
}

export function overriddenAddress(url: string, prefixes: string[]): ReferenceAddress | undefined {
  const folder = prefixes[0]?.replace(/\/?$/, '/');
  return URL.canParse(url, folder)
    ? claimedAddress(new URL(url, folder).href, prefixes)
    : undefined;
}

/** The claimed URLs in a description, found without parsing its Markdown. */
export function addressesIn(text: string, prefixes: string[]): ReferenceAddress[] {
  if (!text.includes('://')) return [];
  const urls = text.match(/https?:\/\/(?:[^\s<>()[\]{}"`|]|\([^\s()]*\))+\{?/gi) ?? [];
  // A brace opens a pattern for the reader to fill in.
  return urls
    .filter((url) => !url.endsWith('{'))
    .flatMap((url) => claimedAddress(withoutPunctuation(url), prefixes) ?? []);
}

function withoutPunctuation(url: string): string {
  let end = url.length;
  while (".,:;!?*'".includes(url.charAt(end - 1))) end--;
  return url.slice(0, end);
}

export function pageOfPath(pathname: string): string {
  const segments = pathname.split('/').filter(Boolean).map(percentDecoded);
  if (segments.at(-1) === 'index.html') segments.pop();
  return segments.join('/');
}

/** What follows `folder` in `page`; nothing when the page lies elsewhere. */
export function pathBelow(folder: string, page: string): string | undefined {
  if (folder === '') return page;
  return `${page}/`.startsWith(`${folder}/`) ? page.slice(folder.length + 1) : undefined;
}

export function addressKey({ page, fragment }: ReferenceAddress): string {
  return fragment === '' ? page : `${page}#${fragment}`;
}
