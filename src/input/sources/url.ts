import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { InputError } from '../../model/problem.ts';
import { isVersion } from '../../model/version.ts';
import { cachePath, hasDownload, keepDownload, newScratchFolder, writeToCache } from './cache.ts';
import { download, UnreachableError } from './download.ts';
import { readText } from './files.ts';
import { openNamedFile } from './named-file.ts';
import type { ReleaseFiles, SourceContext, SourceRequest } from './source.ts';

export function isUrl({ source }: SourceRequest): boolean {
  return /^https?:\/\//i.test(source);
}

/** A file or archive on the web. */
export async function openUrl(
  request: SourceRequest,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const { url, location, label } = await fetchUrl(request, context);
  const folders = url.pathname.split('/').map((segment) => unescape(segment));
  const name = folders.pop() || 'download';
  // A tag in the address, as in /v1.2.0/provider/schema.json. A mere /v1/ is the server's API.
  const version = folders.findLast((folder) => isVersion(folder) && folder.includes('.'));
  return openNamedFile({ location, name, label }, { version }, context);
}

export async function fetchUrl(request: SourceRequest, context: SourceContext) {
  const url = URL.parse(request.source);
  if (!url) {
    // It is not quoted, since there is no telling which part is a password.
    const hint = 'Percent-encode any "/", "#" or "?" in a password.';
    throw new InputError({ ...request.origin, message: 'A source is not a valid URL.', hint });
  }
  const label = url.origin + url.pathname;
  return { url, label, location: await context.queue(() => currentCopy(url, label, context)) };
}

/** What a URL serves can change, so the server is asked on each run. */
async function currentCopy(url: URL, label: string, context: SourceContext): Promise<string> {
  const copy = cachePath(['url', label, url.search], context);
  const etagFile = `${copy}.etag`;
  const etag = hasDownload(copy, context) && existsSync(etagFile) ? readText(etagFile) : undefined;
  const file = join(await newScratchFolder(context), 'download');
  try {
    const result = await download({ url, label, file, etag });
    if (result === 'unchanged') return copy;
    await keepDownload(file, copy, context);
    await writeToCache(result.etag ?? '', etagFile, context);
  } catch (error) {
    if (!(error instanceof UnreachableError && hasDownload(copy, context))) throw error;
    const message = `An earlier copy is used, as the download failed: ${error.reason}`;
    context.warn({ file: label, message });
  }
  return copy;
}
