import type { ReleasePage } from '../../routes/release-pages.ts';

/** A page's MDX file within its release's folder, without the extension. */
export function documentName(page: ReleasePage): string {
  return page.path.slice(0, -1) || 'index';
}
