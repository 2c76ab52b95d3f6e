import { createWriteStream } from 'node:fs';
import { unescape } from 'node:querystring';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../model/problem.ts';
import { withoutCredentials } from './credentials.ts';
import { isSystemError } from './refusals.ts';
import { checkSize, withinLimit } from './limits.ts';

/** The server gave no verdict on the file, so an earlier copy is the best there is. */
export class UnreachableError extends InputError {
  readonly reason: string;

  constructor(label: string, reason: string) {
    const hint = 'Check the address, the network, and HTTPS_PROXY and NO_PROXY if they are set.';
    super({ file: label, message: `The download failed: ${reason}`, hint });
    this.reason = reason;
  }
}

interface Download {
  url: URL;
  label: string;
  file: string;
  /** Of the copy at hand. */
  etag?: string;
}

const patienceInMilliseconds = 60_000;

/** Writes what a URL serves to a file, unless the server says that the copy at hand is current. */
export async function download(request: Download): Promise<{ etag?: string } | 'unchanged'> {
  const { url, label, file, etag } = request;
  // undici takes long to load, and most runs download nothing.
  const { EnvHttpProxyAgent, fetch } = await import('./http-client.ts');
  const address = Object.assign(new URL(url), { username: '', password: '' });
  let dispatcher;
  try {
    dispatcher = new EnvHttpProxyAgent({
      proxyTunnel: false,
      headersTimeout: patienceInMilliseconds,
      bodyTimeout: patienceInMilliseconds,
    });
    // fetch drops the authorization when a redirect leads to another origin.
    const headers = { ...authorization(url), ...(etag && { 'if-none-match': etag }) };
    const response = await fetch(address, { dispatcher, headers });
    if (etag && response.status === 304) return 'unchanged';
    if (!response.ok) throw statusError(label, response);
    checkSize('download', Number(response.headers.get('content-length') ?? 0), label);
    await pipeline(withinLimit('download', response.body ?? [], label), createWriteStream(file));
    return { etag: response.headers.get('etag') ?? undefined };
  } catch (error) {
    // fetch wraps the errors of the network, so a bare one is from the disk.
    if (error instanceof InputError || isSystemError(error)) throw error;
    throw new UnreachableError(label, `${withoutCredentials(rootCause(error as Error))}.`);
  } finally {
    await dispatcher?.destroy();
  }
}

function authorization({ username, password }: URL): { authorization?: string } {
  if (!username && !password) return {};
  const pair = Buffer.from(`${unescape(username)}:${unescape(password)}`);
  return { authorization: `Basic ${pair.toString('base64')}` };
}

function statusError(label: string, response: { status: number; statusText: string }): InputError {
  const answer = `the server answered ${`${response.status} ${response.statusText}`.trim()}.`;
  if (response.status >= 500 || response.status === 429) return new UnreachableError(label, answer);
  const hint =
    'Check the address. A private file needs credentials, as in https://user:token@host/.';
  return new InputError({ file: label, message: `The download failed: ${answer}`, hint });
}

function rootCause(error: Error): string {
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner instanceof Error ? rootCause(inner) : error.message;
}
