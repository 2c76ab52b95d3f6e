import { InputError } from '../../model/problem.ts';

const megabyte = 1_000_000;

const sizeLimits = {
  // Node cannot hold a much longer string.
  file: { bytes: 500 * megabyte, subject: 'This file is' },
  download: { bytes: 2000 * megabyte, subject: 'This download is' },
  unpacked: { bytes: 4000 * megabyte, subject: 'Unpacked, this archive is' },
};

const mostEntries = 500_000;
export const mostCompression = 1000;
const hint = 'Name only the files that hold the schema.';

export function checkSize(kind: keyof typeof sizeLimits, size: number, label: string): void {
  const { bytes, subject } = sizeLimits[kind];
  if (size <= bytes) return;
  const message = `${subject} larger than the limit of ${grouped(bytes / megabyte)} MB.`;
  throw new InputError({ file: label, message, hint });
}

export async function* withinLimit(
  kind: keyof typeof sizeLimits,
  chunks: AsyncIterable<Uint8Array> | [],
  label: string,
) {
  let size = 0;
  for await (const chunk of chunks) {
    checkSize(kind, (size += chunk.length), label);
    yield chunk;
  }
}

export function checkEntryCount(count: number, label: string): void {
  if (count <= mostEntries) return;
  const message = `This archive has more than the limit of ${grouped(mostEntries)} entries.`;
  throw new InputError({ file: label, message, hint });
}

export function compressionError(label: string): InputError {
  return new InputError({
    file: label,
    message: `This archive is compressed by more than the limit of ${grouped(mostCompression)} to 1.`,
    hint: 'If you trust it, unpack it yourself and name the folder.',
  });
}

function grouped(count: number): string {
  return count.toLocaleString('en-US');
}
