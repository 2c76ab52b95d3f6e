import { ensure } from '../model/maps.ts';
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
  createInstance(options: { basePath: string; noWorker: boolean }): Instance;
}

interface Instance {
  search(text: string, options: object): ReturnType<PagefindSearch>;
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

/** Of a volume of the full text, below the first one's. */
export function volumeFolder(volume: number): string {
  return volume === 0 ? '' : `${volume}/`;
}

/** Only the first volume has these. */
export const engineFile = /^(?:wasm\.en\.pagefind|pagefind\.js)$/;

/** Searches the volumes whose files `read` gives. After one of them has failed, every search does. */
export function startPagefind(
  script: PagefindScript,
  read: (file: string) => Promise<Response>,
): (volumes: number[]) => PagefindSearch {
  let failure: Error | undefined;
  // Each volume asks for the engine, which is larger than all else that it needs.
  const engine = new Map<string, Promise<ArrayBuffer>>();
  const bytesOf = async (file: string) => (await read(file)).arrayBuffer();
  script.useFetch(async (url) => {
    const path = url.replace(/^\/|\?.*/g, '');
    const name = path.slice(path.lastIndexOf('/') + 1);
    try {
      return new Response(
        await (engineFile.test(name) ? ensure(engine, name, bytesOf) : bytesOf(path)),
      );
    } catch (cause) {
      throw (failure = new Error(`${url} could not be read.`, { cause }));
    }
  });
  const opened = new Map<number, Promise<Instance>>();
  async function open(volume: number): Promise<Instance> {
    // All share one engine, and two that started it at once would each replace the other's.
    const [first] = opened.values();
    await (await first)?.search('', {});
    // Its worker is a second copy of the same script.
    return script.createInstance({ basePath: `/${volumeFolder(volume)}`, noWorker: true });
  }
  return (volumes) => async (text, filters) => {
    const found = await Promise.all(
      volumes.map(async (volume) => (await ensure(opened, volume, open)).search(text, { filters })),
    );
    if (failure) throw failure;
    return {
      results: found.flatMap(({ results }) => results).sort((a, b) => b.score - a.score),
      unfilteredResultCount: found.reduce((sum, each) => sum + each.unfilteredResultCount, 0),
    };
  };
}
