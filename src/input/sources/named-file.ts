import { createReadStream, createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, type Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { InputError } from '../../model/problem.ts';
import { archiveFormat, isArchiveName, openArchive } from './archive/index.ts';
import { newScratchFolder } from './cache.ts';
import { decodeText, firstBytes } from './files.ts';
import { isSystemError } from './refusals.ts';
import type { PathHints } from './layout.ts';
import { withinLimit } from './limits.ts';
import { sourceFile } from './source-files.ts';
import type { ReleaseFiles, SourceContext } from './source.ts';

interface NamedFile {
  /** Where it is on this machine. */
  location: string;
  name: string;
  label: string;
}

/** Dotted, as a bare number is more often something else. What follows may be a platform. */
const versionInName =
  /(?<=^|[-_@]|[a-z]\.)v?\d+(?:\.\d+)+(?:[-.]?(?:alpha|beta|rc|dev|post|a|b)(?:\.?\d+)*)?(?=$|[-_+]|\.[a-z])/i;

/** A file that a source names: an archive, or a schema that may be gzipped. */
export async function openNamedFile(
  file: NamedFile,
  hints: PathHints,
  context: SourceContext,
): Promise<ReleaseFiles[]> {
  const { location, name, label } = file;
  const likelyVersion = versionInName.exec(name)?.[0];
  const isGzipped = !isArchiveName(name) && isGzippedText(location);
  if (isArchiveName(name) || (!isGzipped && archiveFormat(location))) {
    const releases = await openArchive(location, label, hints, context);
    // The version of a collection is not that of its providers.
    return releases.length > 1 ? releases : releases.map((it) => ({ ...it, likelyVersion }));
  }
  const plain = isGzipped ? await gunzip(file, context) : location;
  const files = [sourceFile(plain, name.replace(/\.gz$/i, ''), label)];
  return [{ label, files, ...hints, likelyVersion }];
}

/** Text has no null characters, and the header of a tar file is padded with them. */
function isGzippedText(location: string): boolean {
  const start = firstBytes(location, 4096);
  try {
    const text = decodeText(gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }));
    return text.length > 0 && !text.includes('\0');
  } catch {
    return false;
  }
}

async function gunzip(file: NamedFile, context: SourceContext): Promise<string> {
  try {
    return await saveToScratch(file, context, createGunzip());
  } catch (cause) {
    if (cause instanceof InputError || isSystemError(cause)) throw cause;
    const message = `This file cannot be unpacked: ${(cause as Error).message}.`;
    throw new InputError({ file: file.label, message, hint: 'Download it again.' }, { cause });
  }
}

/** Copies a file whose size is not known beforehand, and gives the copy's path. */
export async function saveToScratch(
  { location, label }: NamedFile,
  context: SourceContext,
  transform: Transform = new PassThrough(),
): Promise<string> {
  const copy = join(await newScratchFolder(context), 'plain');
  await pipeline(
    createReadStream(location),
    transform,
    (chunks: AsyncIterable<Uint8Array>) => withinLimit('file', chunks, label),
    createWriteStream(copy),
  );
  return copy;
}
