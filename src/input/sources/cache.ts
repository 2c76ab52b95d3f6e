import { hash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, rename, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import type { SourceContext } from './source.ts';

/** Where the cache keeps the one file that a key stands for. */
export function cachePath(key: string[], { cacheDir }: SourceContext): string {
  const digest = hash('sha256', JSON.stringify(key));
  return join(cacheDir, digest.slice(0, 32));
}

export async function newScratchFolder({ scratchDir }: SourceContext): Promise<string> {
  await mkdir(scratchDir, { recursive: true });
  return mkdtemp(join(scratchDir, 'source-'));
}

/** Another build may be reading the cache, so a file appears there whole or not at all. */
async function moveToCache(draft: string, path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await rename(draft, path);
}

export async function writeToCache(
  text: string,
  path: string,
  context: SourceContext,
): Promise<void> {
  const draft = join(await newScratchFolder(context), 'draft');
  await writeFile(draft, text);
  await moveToCache(draft, path);
}

/** Its size is kept too, as a cache that is copied or restored may hold a file that was cut short. */
export async function keepDownload(draft: string, path: string, context: SourceContext) {
  await writeToCache(String(statSync(draft).size), sizeFileOf(path, context), context);
  await moveToCache(draft, path);
}

export function hasDownload(path: string, context: SourceContext): boolean {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return false;
  const sizeFile = sizeFileOf(path, context);
  // An older provdoc kept no sizes.
  return !existsSync(sizeFile) || readFileSync(sizeFile, 'utf8') === String(size);
}

function sizeFileOf(path: string, context: SourceContext): string {
  return cachePath(['size', relative(context.cacheDir, path)], context);
}

/** A file that never changes. When it is not cached, `download` makes it in an empty folder. */
export async function downloadOnce(
  path: string,
  context: SourceContext,
  download: (folder: string) => Promise<string>,
): Promise<string> {
  if (hasDownload(path, context)) return path;
  const draft = await context.queue(async () => download(await newScratchFolder(context)));
  await keepDownload(draft, path, context);
  return path;
}
