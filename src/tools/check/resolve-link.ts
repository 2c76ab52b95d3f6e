import { unescape } from 'node:querystring';

/** Stands in for wherever the site is served. Nothing is ever requested. */
const ORIGIN = 'https://site.invalid';

interface Destination {
  /** From the host's root, decoded. */
  path: string;
  /** Without the `#`, and not decoded. */
  fragment: string;
}

/** `unescape` leaves a stray `%` alone, as a browser does, where `decodeURIComponent` throws. */
export function percentDecode(text: string): string {
  return text.includes('%') ? unescape(text) : text;
}

export function urlOfPath(path: string): string {
  return ORIGIN + path.split('/').map(encodeURIComponent).join('/');
}

/** Where a browser would go from the page at `pageUrl`, unless that is off this host. */
export function resolveLink(link: string, pageUrl: string): Destination | undefined {
  const url = URL.parse(link, pageUrl);
  if (url?.origin !== ORIGIN) return undefined;
  return { path: percentDecode(url.pathname), fragment: url.hash.slice(1) };
}
