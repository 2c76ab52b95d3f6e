import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { ReadEntry } from 'tar';
import type Yauzl from 'yauzl';
import { checkEntryCount, compressionError, mostCompression } from '../limits.ts';

export interface ArchiveEntry {
  /** As the archive has it, so it may lead anywhere. */
  path: string;
  size: number;
  kind: 'file' | 'link' | 'other';
  /** That of the whole archive. */
  comment?: string;
}

/** Is shown each entry, and returns a function to take its content if it wants that. */
export type Visitor = (entry: ArchiveEntry) => ((content: Buffer) => void) | undefined;

const tarKinds = new Map<string, ArchiveEntry['kind']>([
  ['File', 'file'],
  ['OldFile', 'file'],
  ['ContiguousFile', 'file'],
  ['Link', 'link'],
  ['SymbolicLink', 'link'],
]);

/** The parser also undoes gzip. */
export async function visitTar(file: string, label: string, visit: Visitor): Promise<void> {
  // Loaded on first use, here and below, as most runs open no archive.
  const { Parser } = await import('tar');
  const parser = new Parser({ strict: true, maxDecompressionRatio: mostCompression });
  const failures: Error[] = [];
  parser.on('error', (error: Error) =>
    failures.push(
      error.message.startsWith('max decompression ratio') ? compressionError(label) : error,
    ),
  );

  // The parser calls back from inside its streams, which an exception must not unwind.
  function guarded(step: () => void): void {
    try {
      step();
    } catch (error) {
      parser.abort(error as Error);
    }
  }

  let count = 0;
  parser.on('entry', (entry: ReadEntry) =>
    guarded(() => {
      checkEntryCount(++count, label);
      const { path, size, type, globalExtended } = entry;
      const kind = tarKinds.get(type) ?? 'other';
      const take = visit({ path, size, kind, comment: globalExtended?.comment });
      const chunks: Buffer[] = [];
      if (take) {
        entry.on('end', () => guarded(() => take(Buffer.concat(chunks))));
        entry.on('data', (chunk) => chunks.push(chunk));
      }
      entry.resume();
    }),
  );

  for await (const chunk of createReadStream(file)) {
    parser.write(chunk as Buffer);
    if (failures[0]) throw failures[0];
  }
  parser.end();
  if (failures[0]) throw failures[0];
}

/** yauzl checks each size against the content, and refuses paths that lead outside. */
export async function visitZip(file: string, label: string, visit: Visitor): Promise<void> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.openPromise(file);
  for await (const entry of zip.eachEntry()) {
    // Inside the loop, which closes the file when it is left.
    checkEntryCount(zip.entryCount, label);
    const { fileName: path, uncompressedSize: size } = entry;
    const take = visit({ path, size, kind: kindOf(entry), comment: zip.comment });
    if (take) take(await buffer(await zip.openReadStreamPromise(entry)));
  }
}

function kindOf({ fileName, externalFileAttributes }: Yauzl.Entry): ArchiveEntry['kind'] {
  const unixFileType = (externalFileAttributes >>> 16) & 0o170000;
  if (unixFileType === 0o120000) return 'link';
  return fileName.endsWith('/') ? 'other' : 'file';
}
