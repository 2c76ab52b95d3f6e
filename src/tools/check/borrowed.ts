import { readFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { contentRange, swapped } from '../../routes/borrowing.ts';

const loanSchema = z.object({
  holder: z.string(),
  swaps: z.array(z.tuple([z.string(), z.string()])),
  checksum: z.number(),
});

/** What a browser would put into a borrowing page. `fileAt` gives the file of a URL, if it exists. */
export async function borrowedContent(
  written: string,
  fileAt: (url: string) => string | undefined,
): Promise<{ content: string; fault?: string }> {
  const loan = readLoan(written);
  if (!loan) return { content: '', fault: 'It cannot be read where this page borrows from.' };
  const faulty = (fault: string) => ({
    content: '',
    fault: `This page borrows its content from ${loan.holder}, which ${fault}.`,
  });
  const file = fileAt(loan.holder);
  if (!file) return faulty('is missing');
  const html = await readFile(file, 'utf8');
  const range = contentRange(html);
  const held = range && html.slice(...range);
  if (held === undefined || crc32(held) !== loan.checksum) return faulty('has other content');
  return { content: swapped(held, loan.swaps) };
}

function readLoan(written: string) {
  try {
    return loanSchema.parse(JSON.parse(written));
  } catch {
    return undefined;
  }
}
