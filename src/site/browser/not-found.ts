/** Fills the 404 page with what the address most likely meant. */
export async function startNotFound(): Promise<void> {
  const page = document.querySelector<HTMLElement>('.not-found');
  if (!page) return;
  const { suggestPages } = await import('./search/suggestions.ts');
  await suggestPages(page);
}
