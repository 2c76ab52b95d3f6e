import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { posix } from 'node:path';
import { lookup } from 'mrmime';
import type { LiveReload } from './live-reload.ts';

export interface ServedSite {
  base: string;
  /** By its path below the base. Nothing, where there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
}

export interface HandlerOptions {
  liveReload?: LiveReload;
  /** A file could not be read or made. */
  onError?: (error: unknown) => void;
}

const plainNotFound = '<!doctype html><title>Not found</title><p>Not found</p>';

/** Answers as a plain static host does. Each request gets the site as it is at that moment. */
export function siteHandler(
  currentSite: () => ServedSite | Promise<ServedSite>,
  { liveReload, onError }: HandlerOptions,
): RequestListener {
  async function respond(request: IncomingMessage, response: ServerResponse) {
    const { pathname, search } = new URL(`http://localhost${request.url ?? '/'}`);
    const internal = liveReload?.answer(pathname);
    if (internal) return send(response, 200, internal.type, internal.body);

    const site = await currentSite();
    // Taken now: a page that is made while the next site is read belongs to this one.
    const reloader = liveReload?.scriptTag() ?? '';
    const sendPage = (status: number, html: Uint8Array | string) =>
      send(response, status, 'text/html', Buffer.from(html).toString() + reloader);
    if (pathname === '/' && site.base !== '/') return redirect(response, site.base + search);

    const path = pathWithin(site.base, pathname);
    if (path !== undefined) {
      const index = posix.join(path, 'index.html');
      const file = pathname.endsWith('/') ? index : path;
      const content = await site.read(file);
      if (content && file.endsWith('.html')) return sendPage(200, content);
      if (content) return send(response, 200, lookup(file) ?? 'application/octet-stream', content);
      if (file !== index && (await site.read(index)))
        return redirect(response, `${pathname}/${search}`);
    }
    return sendPage(404, (await site.read('404.html')) ?? plainNotFound);
  }

  return (request, response) => {
    respond(request, response).catch((error: unknown) => {
      onError?.(error);
      send(response, 500, 'text/plain', 'This file could not be served. The terminal says why.');
    });
  };
}

/** The decoded path below the base, unless it is elsewhere, hidden or malformed. */
function pathWithin(base: string, pathname: string): string | undefined {
  const [prefix, segments] = [segmentsOf(base), segmentsOf(pathname)];
  if (!prefix || !segments || prefix.some((part, index) => part !== segments[index])) {
    return undefined;
  }
  const rest = segments.slice(prefix.length);
  return rest.some((part) => /^$|^\.|[/\\\0]/.test(part)) ? undefined : rest.join('/');
}

function segmentsOf(pathname: string): string[] | undefined {
  try {
    return pathname.replace(/\/$/, '').split('/').slice(1).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array) {
  return response
    .writeHead(status, {
      'Content-Type': type.startsWith('text/') ? `${type};charset=utf-8` : type,
      'Content-Length': Buffer.byteLength(body),
      'Cache-Control': 'no-cache',
    })
    .end(body);
}

/** Temporary, because the next site on this port may have another base. */
function redirect(response: ServerResponse, location: string) {
  return response.writeHead(302, { Location: location }).end();
}
