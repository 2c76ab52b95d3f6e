import type { LanguageId } from '../../../model/language.ts';
import type { Match } from '../../../query/entry.ts';
import { manifestFile } from '../../../query/name-rows.ts';
import { pagefindEntryFile } from '../../../query/pagefind.ts';
import { SearchIndex } from '../../../query/search-index.ts';
import { type Hit, hitOf } from '../../../writers/search/hit.ts';
import { root } from '../dom.ts';
import { recallLanguages } from '../preferences.ts';

export const base = root.dataset.base ?? '/';

let opened: Promise<SearchIndex> | undefined;
let failures = 0;

export function siteIndex(): Promise<SearchIndex> {
  return (opened ??= SearchIndex.open({
    read,
    // A browser remembers that a module failed, but not for another address.
    importScript: (path) => import(`${base}${path}${failures > 0 ? `?${failures}` : ''}`),
  }));
}

/** After a failure, the network may be back or the site built anew, so all is read again. */
export function forgetSiteIndex(): void {
  opened = undefined;
  failures++;
}

async function read(path: string): Promise<Response> {
  // These two name the other files, whose names change with their content.
  const isList = [manifestFile, pagefindEntryFile].some((file) => path.endsWith(file));
  const response = await fetch(base + path, { cache: isList ? 'no-cache' : 'default' });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

export function hitInSite(match: Match, { providers }: SearchIndex): Hit {
  const language = (root.dataset.language || recallLanguages()[0]) as LanguageId | undefined;
  return hitOf(match, { base, providers, language });
}
