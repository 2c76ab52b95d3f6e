import type { Fragment } from './excerpt.ts';

export interface PagefindResult {
  id: string;
  score: number;
  /** Where the words that matched stand in the document. */
  words: number[];
  data(): Promise<Fragment & { raw_url: string }>;
}

export type PagefindSearch = (
  text: string,
  filters: Record<string, string | undefined>,
) => Promise<{ results: PagefindResult[]; unfilteredResultCount: number }>;

/** Pagefind's script, with `pagefindAddition`. */
export interface PagefindScript {
  useFetch(fetch: (url: string) => Promise<Response>): void;
  createInstance(options: { basePath: string; noWorker: boolean }): {
    search(text: string, options: object): ReturnType<PagefindSearch>;
  };
}

export const pagefindScriptFile = 'pagefind.js';
export const pagefindEntryFile = 'pagefind-entry.json';

/**
 * Goes at the end of Pagefind's script, and lets us stand in for its `fetch`. By itself it reads only
 * over HTTP, and takes a piece that failed to load for one without results.
 */
export const pagefindAddition = `
let fetch = globalThis.fetch;
export function useFetch(own) { fetch = own; }
`;

/** Searches the index whose files `read` gives. After one of them has failed, every search does. */
export function startPagefind(
  script: PagefindScript,
  read: (file: string) => Promise<Response>,
): PagefindSearch {
  let failure: Error | undefined;
  script.useFetch(async (url) => {
    try {
      return new Response(await (await read(url.replace(/^\/|\?.*/g, ''))).arrayBuffer());
    } catch (cause) {
      throw (failure = new Error(`${url} could not be read.`, { cause }));
    }
  });
  // Its worker is a second copy of the same script.
  const pagefind = script.createInstance({ basePath: '/', noWorker: true });
  return async (text, filters) => {
    const found = await pagefind.search(text, { filters });
    if (failure) throw failure;
    return found;
  };
}
