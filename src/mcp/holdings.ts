import { setTimeout as sleep } from 'node:timers/promises';
import { changesIn } from '../build/look-up/changes.ts';
import { explain } from '../build/look-up/explain.ts';
import type { Library } from '../build/look-up/library.ts';
import { openSearch } from '../build/look-up/search.ts';
import { Shelf } from '../build/look-up/shelf.ts';
import { spellingsFor } from '../languages/index.ts';
import type { LanguageId } from '../model/language.ts';
import { isAnonymous } from '../model/lookup.ts';
import { readAll } from '../model/skeleton.ts';
import type { Release } from '../model/release.ts';
import type { ApiSymbol } from '../model/symbol.ts';
import { answerMarkdown } from '../writers/markdown/plain.ts';
import type { Holdings } from './server.ts';

/** Clients give up on a server that is slow to start, and a first index can take a minute. */
const millisecondsForIndex = 5000;

/** Does at the start what would else make each tool's first call slow. */
export async function openHoldings(library: Library): Promise<Holdings> {
  const shelf = new Shelf(library);
  const latest = await shelf.ask(async () =>
    (await shelf.releases()).map((open) => ({ ...open, release: readAll(open.release) })),
  );
  for (const { provider, release } of latest) {
    for (const [name, language] of firstQuestions(release)) {
      // A fault is for the call to report.
      await explain(shelf, name, { provider, language })
        .then(answerMarkdown)
        .catch(() => undefined);
    }
    await changesIn(shelf, { provider }).catch(() => undefined);
  }
  const opening = openSearch(shelf.library);
  const ready = opening.then((search) => search('a name')).catch(() => undefined);
  await Promise.race([ready, sleep(millisecondsForIndex, undefined, { ref: false })]);
  return { shelf, search: async (...query) => (await opening)(...query) };
}

/** Each language, an example with values, and the users of a type make their tables on first use. */
function firstQuestions(release: Release): [name: string, language?: LanguageId][] {
  const required = ({ inputs }: ApiSymbol) => inputs.filter((it) => it.required).length;
  const symbols = release.symbols.filter(({ languages }) => !languages);
  const [symbol] = symbols.sort((left, right) => required(right) - required(left));
  const type = release.types.find((it) => !isAnonymous(it));
  const languages = spellingsFor(release).map(({ language }) => language);
  return [
    ...(symbol ? languages.map((it): [string, LanguageId] => [symbol.token, it]) : []),
    ...(type ? [[type.token] as [string]] : []),
  ];
}
