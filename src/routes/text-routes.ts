import type { ReleasePage } from './release-pages.ts';

/** Beside a page's `index.html`. */
export const twinFile = 'index.md';

/** At the top of the site, and of each `latest`. */
export const llmsFile = 'llms.txt';

/** At the top of each release. */
export const inventoryFile = 'inventory.json';

export function hasTwin(page: ReleasePage): boolean {
  return page.kind !== 'apiChanges';
}

/** Whether a release's file is left out of its versioned addresses. */
export function isOnlyBelowLatest(file: string): boolean {
  return file === llmsFile || `/${file}`.endsWith(`/${twinFile}`);
}
