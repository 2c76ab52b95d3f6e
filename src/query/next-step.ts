// What to offer after a search that found nothing. Each offer has been tried, so it has results.
import { looseName } from '../model/names.ts';
import { nearestName } from '../model/suggest.ts';
import { countOf } from '../model/text.ts';
import type { Filters } from './entry.ts';
import { withoutQuotes, wordsOf } from './query.ts';
import { Results } from './results.ts';
import type { SearchIndex } from './search-index.ts';
import { parseTask } from './task-words.ts';

export interface NextStep {
  query: string;
  clearsFilters: boolean;
  /** Such as `There are 3 results without the filters.` */
  text: string;
}

/** Each result of the full text costs a request. */
const mostCounted = 10;
const mostWords = 3;
/** A name with several typos is looked for among those that start as it does. */
const sharedLetters = 3;

export function nothingFound(query: string): string {
  return `Nothing was found for ${withoutQuotes(query) === query ? `"${query}"` : query}.`;
}

/** The search that is closest to this one and finds something. */
export async function nextStep(
  index: SearchIndex,
  typed: string,
  filters: Filters,
): Promise<NextStep | undefined> {
  const hasFilters = Object.values(filters).some(Boolean);
  for await (const [query, how] of queriesNear(index, typed.trim(), filters)) {
    for (const clearsFilters of hasFilters ? [false, true] : [false]) {
      // That is the search which found nothing.
      if (!how && !clearsFilters) continue;
      const results = new Results(index, query, clearsFilters ? {} : filters);
      const { length } = await results.take(mostCounted + 1, { stopsWhenStalled: true });
      if (length === 0) continue;
      const counted = `${results.hasMore ? 'at least ' : ''}${countOf(length, 'result')}`;
      const count = length > mostCounted ? `more than ${mostCounted} results` : counted;
      const ways = [how, clearsFilters && 'without the filters'].filter(Boolean).join(', ');
      return {
        query,
        clearsFilters,
        text: `There ${length === 1 ? 'is' : 'are'} ${count} ${ways}.`,
      };
    }
  }
  return undefined;
}

async function* queriesNear(
  index: SearchIndex,
  typed: string,
  filters: Filters,
): AsyncGenerator<[query: string, how?: string]> {
  yield [typed];
  const plain = withoutQuotes(typed);
  if (plain !== typed) yield [plain, 'without the quotes'];

  const start = looseName(plain).slice(0, sharedLetters);
  const names = (await index.findNames(start, filters)).map(
    ({ subject, member }) => member?.path.at(-1) ?? subject.name,
  );
  const nearest = nearestName(plain, names);
  if (nearest) yield [nearest, `for "${nearest}"`];

  // The longest word is likely to say the most.
  const words = parseTask(wordsOf(plain).join(' '))?.words ?? [];
  for (const word of words.toSorted((a, b) => b.length - a.length).slice(0, mostWords))
    yield [word, `for "${word}" alone`];
}
