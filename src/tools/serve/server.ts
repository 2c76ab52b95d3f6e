import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { InputError } from '../../model/problem.ts';
import { type HandlerOptions, type ServedSite, siteHandler } from './site-handler.ts';

export interface ListenAddress {
  /** 0 for any free port. Default: the first free one from 4321. */
  port?: number;
  /** Default: loopback. */
  host?: string;
}

export interface SiteServer {
  /** Of the home page, base included. */
  url: string;
  close: () => Promise<void>;
}

const usualPorts = Array.from({ length: 20 }, (_, index) => 4321 + index);

/** Serves a site under the base that it was built for. */
export async function startServer(
  currentSite: () => ServedSite | Promise<ServedSite>,
  { port, host = '127.0.0.1', ...options }: ListenAddress & HandlerOptions,
): Promise<SiteServer> {
  const { base } = await currentSite();
  const server = createServer(siteHandler(currentSite, options));
  await listen(server, host, port === undefined ? [...usualPorts, 0] : [port]);
  const origin = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  return {
    url: origin + base,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function listen(server: Server, host: string, [port, ...others]: number[]): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const taken = code === 'EADDRINUSE';
    if (taken && others.length > 0) return listen(server, host, others);
    throw new InputError(
      {
        message: `Cannot listen on ${host}, port ${port ?? 0}: ${taken ? 'it is in use' : code}.`,
        hint:
          taken || code === 'EACCES'
            ? 'Choose another with --port.'
            : '--host takes an address of this machine.',
      },
      { cause: error },
    );
  }
}
