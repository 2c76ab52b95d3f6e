import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished, vi } from 'vitest';

/** Sets environment variables until the test ends. */
export function setEnvironment(variables: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A server on loopback, which is reached past any proxy and stops when the test ends. */
export async function serve(listener: RequestListener) {
  const requests: IncomingMessage[] = [];
  const server = createServer(listener).on('request', (request) => requests.push(request));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  setEnvironment({ no_proxy: '127.0.0.1', NO_PROXY: '127.0.0.1' });
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, url: `http://${host}`, requests, stop };
}

/** Serves these paths, and 404 for the rest. The map may change while it runs. */
export function serveFiles(files: Map<string, string | Buffer>, type = 'application/json') {
  return serve((request, response) => {
    const body = files.get(decodeURIComponent(request.url ?? ''));
    response.writeHead(body === undefined ? 404 : 200, { 'content-type': type }).end(body);
  });
}
