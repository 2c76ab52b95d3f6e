import { crc32 } from 'node:zlib';
import { escapeAttribute } from 'entities/escape';
import { contentRange, type Loan, type Swap, swapped } from '../routes/borrowing.ts';
import { element } from './html/markup.ts';
import { fillIn, type Fillings } from './placeholders.ts';

/** The page of a newer release that was rendered to the same bytes. */
export interface Holder {
  providerRoot: string;
  /** Below the release's root. */
  path: string;
  fillings: Fillings;
}

/** In bytes. Less is not worth a request. */
const leastContent = 1000;

/** The small page that stands for a rendered one. Nothing, where a browser could not restore it. */
export function borrowingPage(
  rendered: Uint8Array,
  own: Fillings,
  { providerRoot, path, fillings: held }: Holder,
): Buffer | undefined {
  const bytes = Buffer.from(rendered.buffer, rendered.byteOffset, rendered.length);
  // All that is looked for is ASCII, so the bytes need no decoding.
  const [start = 0, end = 0] = contentRange(bytes.toString('latin1')) ?? [];
  const content = bytes.subarray(start, end);
  // An author's script would not run when it is inserted.
  if (content.length < leastContent || content.includes('<script')) return undefined;

  const rootOf = ({ folder }: Fillings) => `${providerRoot}${folder}/`;
  const swaps: Swap[] = [[rootOf(held), rootOf(own)]];
  if (held.ref && own.ref) swaps.push([`/${held.ref}/`, `/${own.ref}/`]);
  const holding = fillIn(content, held, 'current');
  const wanted = fillIn(content, own, 'superseded').toString('latin1');
  // Such as when a description has a link to the holder's tag.
  if (swapped(holding.toString('latin1'), swaps) !== wanted) return undefined;

  const loan: Loan = { holder: rootOf(held) + path, swaps, checksum: crc32(holding) };
  const link = element('a', { href: loan.holder }, 'Read it there');
  const { html } = element(
    'div',
    { class: 'borrowed prose', 'data-loan': JSON.stringify(loan) },
    element('p', {}, `This page says the same as in version ${held.version}. `, link, '.'),
  );
  const preload = `<link rel="preload" href="${escapeAttribute(loan.holder)}" as="fetch" crossorigin>`;
  const page = [bytes.subarray(0, start), Buffer.from(preload + html), bytes.subarray(end)];
  return fillIn(Buffer.concat(page), own, 'superseded');
}
