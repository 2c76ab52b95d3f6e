// A page of a superseded release that says the same as in a newer one borrows its content from
// there. The build, the browser and `check` agree here on how.

/** What the element that stands for the content has in `data-loan`. */
export interface Loan {
  /** The URL of the page that holds the content. */
  holder: string;
  /** What turns the holder's links into the borrower's. */
  swaps: Swap[];
  /** The CRC-32 of the holder's content. Hosts may rewrite HTML, so only `check` compares it. */
  checksum: number;
}

export type Swap = [from: string, to: string];

/** The content is a page's outline and its document. */
export const contentSelector = '.reference > :is(.outline, .document)';

/** Where that stands in a page's HTML. No text can hold both `<` and `"` as they are. */
export function contentRange(html: string): [start: number, end: number] | undefined {
  const start = html.search(/<(?:nav class="outline|div class="prose document)"/);
  return start < 0 ? undefined : [start, html.lastIndexOf('</article>')];
}

/** What one swap has written, no other changes. */
export function swapped(html: string, [first, ...others]: Swap[]): string {
  if (!first) return html;
  const pieces = html.split(first[0]);
  return pieces.map((piece) => swapped(piece, others)).join(first[1]);
}
