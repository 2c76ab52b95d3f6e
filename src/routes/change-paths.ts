import { providerPaths } from './site-routes.ts';

/** At the top of each release: what the compare page works from. */
export const modelFile = 'model.json.gz';

/** At the top of a split comparison: the words of all its parts. */
export const filterFile = 'filter.json';

/** Where the browser compares any two releases. */
export function compareHref(providerRoot: string, from: string, to: string): string {
  return `${providerRoot}${providerPaths.compare}?${String(new URLSearchParams({ from, to }))}`;
}
