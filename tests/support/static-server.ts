import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import compression from 'compression';
import sirv from 'sirv';

/** No inline script or style, and no other host. Pagefind runs WebAssembly. */
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/** In milliseconds. Files that come late and in any order show the races of pages and tests. */
const longestDelay = Number(process.env.PROVDOC_DELAY ?? 0);

/** Serves files below `base` as a plain static host does, with none of provdoc's own server. */
export async function serveStatic(dir: string, base = '/', { gzip = false } = {}) {
  const compress = compression({ filter: () => gzip });
  // Without `etag` it sends `no-store`, which keeps pages out of the back-forward cache.
  const sendFile = sirv(dir, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const notFound = () => {
      response.writeHead(404, { 'Content-Type': 'text/html' });
      response.end(readFileSync(path.join(dir, '404.html')));
    };
    response.setHeader('Content-Security-Policy', policy);
    if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      const send = () => compress(request, response, () => sendFile(request, response, notFound));
      const timer = setTimeout(send, Math.random() * longestDelay);
      response.on('close', () => clearTimeout(timer));
    } else {
      notFound();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}${base}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
