import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { version } from './version.ts';
import { openHoldings } from '../mcp/holdings.ts';
import { createServer } from '../mcp/server.ts';
import { lookUp, type LookUpFlags } from './look-up.ts';
import { formatProblem } from './terminal.ts';

/** Serves until standard input ends. Standard output carries only the protocol. */
export async function mcp(flags: LookUpFlags): Promise<void> {
  const holdings = await lookUp(flags, openHoldings);
  serveStdio(() => createServer(holdings, version), {
    onerror: ({ message }) => process.stderr.write(formatProblem('warning', { message })),
  });
  if (process.stdin.isTTY)
    process.stderr.write('This is a server for coding agents to start. Press Ctrl-C to stop it.\n');
}
