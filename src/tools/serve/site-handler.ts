import { readFile, stat } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join, posix } from 'node:path';
import sirv from 'sirv';
import { readSiteBase } from '../built-site.ts';
import type { LiveReload } from './live-reload.ts';

/** Answers as a plain static host does. The folder may be replaced between requests. */
export function siteHandler(dir: string, liveReload?: LiveReload): RequestListener {
  const serveAsset = sirv(dir, { dev: true, etag: true, extensions: [] });

  async function sendPage(response: ServerResponse, status: number, file: string): Promise<void> {
    const html = await readFile(join(dir, file), 'utf8').catch((error: unknown) => {
      if (status !== 404) throw error;
      return '<!doctype html><title>Not found</title><p>Not found</p>';
    });
    send(response, status, 'text/html', liveReload?.addTo(html) ?? html);
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, search } = new URL(`http://localhost${request.url ?? '/'}`);
    const internal = liveReload?.answer(pathname);
    const base = readSiteBase(dir);
    const path = pathWithin(base, pathname);
    const file =
      path !== undefined && pathname.endsWith('/') ? posix.join(path, 'index.html') : path;
    const stats =
      file === undefined ? undefined : await stat(join(dir, file)).catch(() => undefined);

    if (internal) send(response, 200, internal.type, internal.body);
    else if (pathname === '/' && base !== '/') redirect(response, base + search);
    else if (file === undefined || !stats) await sendPage(response, 404, '404.html');
    else if (stats.isDirectory()) redirect(response, `${pathname}/${search}`);
    else if (file.endsWith('.html')) await sendPage(response, 200, file);
    else serveAsset(Object.assign(request, { url: encodeURI(`/${file}`) }), response);
  }

  return (request, response) => {
    // sirv does not watch its file streams, and one fails when a rebuild removes its file.
    response.on('pipe', (stream) => stream.on('error', () => response.destroy()));
    respond(request, response).catch(() => {
      if (response.headersSent) response.destroy();
      else send(response, 500, 'text/plain', 'This file could not be read.');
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
  return rest.some((part) => /^$|^\.|[/\\]/.test(part)) ? undefined : rest.join('/');
}

function segmentsOf(pathname: string): string[] | undefined {
  try {
    return pathname.replace(/\/$/, '').split('/').slice(1).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, {
    'Content-Type': `${type};charset=utf-8`,
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-cache',
  });
  response.end(body);
}

/** Temporary, because the next site on this port may have another base. */
function redirect(response: ServerResponse, location: string): void {
  response.writeHead(302, { Location: location }).end();
}
