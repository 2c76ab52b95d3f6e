import { contentSelector, type Loan, swapped } from '../../routes/borrowing.ts';
import { all } from './dom.ts';
import { untilLoaded } from './load.ts';

/**
 * Puts a borrowing page's content in place, with the links of its own release. The holder may
 * have become a borrower since a cache kept this page, so it comes from the loader of all pages.
 */
export async function fillBorrowed(
  page: Document,
  loadPage: (path: string) => Promise<Document>,
): Promise<void> {
  const place = page.querySelector<HTMLElement>('.borrowed');
  if (!place) return;
  const { holder, swaps } = JSON.parse(place.dataset.loan ?? '') as Loan;
  // A reader who will not wait follows this link, and still wants the same place.
  for (const link of all<HTMLAnchorElement>('a', place)) link.hash = location.hash;
  const loadContent = async () => {
    const parts = all(contentSelector, await loadPage(holder));
    if (parts.length === 0) throw new Error(`${holder} has no content`);
    return swapped(parts.map((part) => part.outerHTML).join(''), swaps);
  };
  // Whoever fetched any other page says that it failed.
  place.outerHTML = await (page === document
    ? untilLoaded('The rest of this page', place, loadContent)
    : loadContent());
}
