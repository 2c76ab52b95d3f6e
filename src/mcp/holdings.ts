import { setTimeout as sleep } from 'node:timers/promises';
import { changesIn } from '../build/look-up/changes.ts';
import { explain } from '../build/look-up/explain.ts';
import type { Library } from '../build/look-up/library.ts';
import { openSearch } from '../build/look-up/search.ts';
import { Shelf } from '../build/look-up/shelf.ts';
import { spellingsFor } from '../languages/index.ts';
import { readAll } from '../model/outline.ts';
import { answerMarkdown } from '../writers/markdown/plain.ts';
import type { Holdings } from './server.ts';

/** Clients give up on a server that is slow to start, and a first index can take a minute. */
const millisecondsForIndex = 5000;

/** Does at the start what would else make each tool's first call slow. */
export async function openHoldings(library: Library): Promise<Holdings> {
  const shelf = new Shelf(library);
  for (const { provider, release } of await shelf.releases()) {
    const symbol = readAll(release).symbols.find(({ languages }) => !languages);
    for (const { language } of spellingsFor(release)) {
      if (!symbol) break;
      // A language makes its tables of names on first use. A fault is for the call to report.
      await explain(shelf, symbol.token, { provider, language })
        .then(answerMarkdown)
        .catch(() => undefined);
    }
    await changesIn(shelf, { provider }).catch(() => undefined);
  }
  const opening = openSearch(library);
  const ready = opening.then((search) => search('a name')).catch(() => undefined);
  await Promise.race([ready, sleep(millisecondsForIndex, undefined, { ref: false })]);
  return { shelf, search: async (...query) => (await opening)(...query) };
}
