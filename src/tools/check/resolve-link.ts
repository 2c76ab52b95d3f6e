import { percentDecoded } from '../../model/text.ts';

/** Stands in for wherever the site is served. Nothing is ever requested. */
const ORIGIN = 'https://site.invalid';

interface Destination {
  /** From the host's root, decoded. */
  path: string;
  /** Without the `#`, and not decoded. */
  fragment: string;
}

export function urlOfPath(path: string): string {
  return ORIGIN + path.split('/').map(encodeURIComponent).join('/');
}

/** Where a browser would go from the page at `pageUrl`, unless that is off this host. */
export function resolveLink(link: string, pageUrl: string): Destination | undefined {
  const url = URL.parse(link, pageUrl);
  if (url?.origin !== ORIGIN) return undefined;
  return { path: percentDecoded(url.pathname), fragment: url.hash.slice(1) };
}
